#include "cli/stream.h"

#include "base/error.h"
#include "base/guess.h"
#include "base/span.h"
#include "game/board.h"
#include "os/fail.h"
#include "write/json.h"

static void check_template(const char *template)
{
    Text trial = {0};
    Game game;
    LastMove move;
    Error error;
    game_reset(&game);
    game_begin(&game, USUAL_SIZE, 0);
    move.direction = NO_DIRECTION;
    move.role = MOVE_STATED;
    const bool is_valid =
        template_expand(&trial, template, TEMPLATE_LINES, &(Subject){&game, &move, NULL}, &error);
    text_free(&trial);
    if (!is_valid)
        fail_in("--to", &error, span_of(""));
}

void stream_choose_format(Stream *stream, const char *name)
{
    stream->format = format_find(name);
    stream->template = stream->format == NULL ? name : NULL;
    if (stream->format != NULL)
        return;
    if (!span_has(span_of(name), '{')) {
        Guess guess = {.word = span_of(name)};
        for (const Format *format = formats; format->name != NULL; format++)
            guess_consider(&guess, format->name);
        fail("--to: %s is not a format; %s", quote(guess.word).text,
             guess_cure(&guess, "", "--help lists them, and a template has a {field}").text);
    }
    check_template(name);
}

bool stream_holds_score(const Stream *stream)
{
    return stream->sink.kind != SINK_QUIET &&
           (stream->format != NULL ? !stream->format->is_board_only
                                   : template_has_field(stream->template, "score"));
}

bool stream_holds_move(const Stream *stream)
{
    return stream->format != NULL ? stream->format->is_film : template_uses_move(stream->template);
}

void stream_format_state(Stream *stream, Text *text, const Game *game, const LastMove *move)
{
    const Format *format = stream->format;
    Error error;
    if (format == NULL) {
        template_expand(text, stream->template, TEMPLATE_LINES, &(Subject){game, move, NULL},
                        &error);
        return;
    }
    if (!format_check(format, &game->board, &error)) {
        sink_flush(&stream->sink);
        fail_in(NULL, &error, span_of(""));
    }
    if (format->between != NULL && stream->count > 0)
        text_add(text, format->between);
    if (move->role == MOVE_ADVISED && format->write == json_write)
        json_write_hint(text, game, move->direction);
    else
        format->write(text, game, stream->style);
}

void stream_write_state(Stream *stream, const Game *game, const LastMove *move)
{
    Sink *sink = &stream->sink;
    sink_claim(sink, false);
    if (stream->count > 0 && stream->format != NULL && stream->format->is_document &&
        stream->film.steps == 0) {
        sink_flush(sink);
        fail("an SVG document shows one %s, and there is a second; give each a call and a file of "
             "its own",
             stream_is_film(stream) ? "game" : "board");
    }
    if (stream_is_log(stream))
        transcript_drain(&stream->transcript, &sink->text);
    else if (stream_is_film(stream))
        film_add(&stream->film, &sink->text, game, move->direction);
    else
        stream_format_state(stream, &sink->text, game, move);
    stream->count++;
    sink_wrote(sink);
}

void stream_end_game(Stream *stream, const Game *game, const LastMove *move)
{
    if (stream_is_film(stream))
        film_end(&stream->film, &stream->sink.text, game, move->direction);
    transcript_end(&stream->transcript);
}

void stream_close(Stream *stream)
{
    sink_close(&stream->sink);
    transcript_close(&stream->transcript);
}
