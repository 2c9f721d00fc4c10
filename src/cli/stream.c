#include "cli/stream.h"

#include "base/error.h"
#include "base/guess.h"
#include "base/span.h"
#include "game/board.h"
#include "os/fail.h"
#include "write/template.h"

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
    move.chance = 0;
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
    const Format *format = stream->format;
    if (format == NULL)
        return template_uses_move(stream->template);
    return format->is_film ||
           (format->write_step != NULL && (stream->is_trace || stream->lists_outcomes));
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
    if (format->write_step != NULL)
        format->write_step(text,
                           &(Step){game, move, stream->keys, stream->games + 1,
                                   .is_first = stream->count == 0,
                                   .is_one_of_many = stream->is_trace || stream->lists_outcomes});
    else
        format->write(text, game, stream->style);
}

/* Writes the row that has waited for the move that is played on its board. */
static void release_row(Stream *stream, Direction direction)
{
    LastMove next;
    if (!stream->is_holding)
        return;
    next.direction = direction;
    next.role = MOVE_STATED;
    next.chance = 0;
    stream_format_state(stream, &stream->sink.text, &stream->held, &next);
    stream->count++;
    stream->is_holding = false;
}

static void write_row(Stream *stream, const Game *game, const LastMove *move)
{
    const Size size = board_size(&game->board);
    if (stream->count > 0 && !size_equal(size, board_size(&stream->held.board))) {
        sink_flush(&stream->sink);
        fail("a table holds boards of one size, and a %dx%d one follows %dx%d; give each size a "
             "call of its own, or use --to json",
             size.rows, size.columns, stream->held.board.rows, stream->held.board.columns);
    }
    release_row(stream, move->direction);
    if (stream->is_trace || stream->count == 0)
        game_copy(&stream->held, game);
    stream->is_holding = stream->is_trace;
    if (!stream->is_trace) {
        stream_format_state(stream, &stream->sink.text, game, move);
        stream->count++;
    }
    sink_wrote(&stream->sink);
}

void stream_write_state(Stream *stream, const Game *game, const LastMove *move)
{
    Sink *sink = &stream->sink;
    sink_claim(sink, false);
    if (stream_is_table(stream)) {
        write_row(stream, game, move);
        return;
    }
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
    release_row(stream, NO_DIRECTION);
    stream->games++;
    transcript_end(&stream->transcript);
}

void stream_close(Stream *stream)
{
    sink_close(&stream->sink);
    transcript_close(&stream->transcript);
}
