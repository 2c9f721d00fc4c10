#include "cli/output.h"

#include "base/span.h"
#include "base/text.h"
#include "cli/boards.h"
#include "game/turn.h"
#include "log/transcript.h"
#include "os/fail.h"
#include "os/file.h"
#include "play/infer.h"
#include "store/source.h"
#include "write/formats.h"
#include "write/style.h"
#include "write/svg.h"

#include <string.h>
#include <unistd.h>

/* Opens the sink of -o or -i; its path is NULL if there is none. A file that is both read and
 * replaced is locked at once, before it is read. Any other is locked only when there is a state for
 * it, so a pipeline cannot deadlock. */
static void open_file(Sink *sink, const Options *options, const char *input)
{
    const char *path = options->values[OPTION_OUTPUT];
    const FileInfo read = means_stdin(input) ? file_info_of(STDIN_FILENO) : file_info(input);
    const bool is_in_place = options_have(options, OPTION_IN_PLACE);
    if (is_in_place && path != NULL)
        fail("'-i' and '-o' both say where to write; give one");
    if (is_in_place && means_stdin(input))
        fail("'-i' needs a FILE to write back to; name the one that holds the board");
    if (is_in_place && read.kind == FILE_MISSING)
        boards_refuse_file(input);
    path = is_in_place ? input : means_stdin(path) ? NULL : path;
    sink_open(sink, path, true);
    if (is_in_place || (path != NULL && file_is_same(file_info(path), read)))
        sink_claim(sink, true);
}

/* The format that the ending of -o's file names, or else "state". */
static const char *format_by_name(const Options *options)
{
    static const char pictures[][5] = {"png", "apng", "jpg", "jpeg", "gif",  "webp", "avif", "heic",
                                       "bmp", "ico",  "tif", "tiff", "svgz", "eps",  "pdf",  "mp4"};
    const char *path = options->values[OPTION_OUTPUT];
    const char *dot = path != NULL ? strrchr(path, '.') : NULL;
    const Span ending = span_of(dot != NULL ? dot + 1 : "");
    for (size_t index = 0; index < sizeof pictures / sizeof *pictures; index++)
        if (span_is_any_case(ending, pictures[index]))
            fail("%s: the only kind of picture that can be written is svg; end the name in .svg",
                 path);
    if (span_is_any_case(ending, "svg") && options_have(options, OPTION_DELAY))
        return "animation";
    if (span_is_any_case(ending, "jsonl"))
        return "json";
    for (const Format *format = formats; format->name != NULL; format++)
        if (span_is_any_case(ending, format->name))
            return format->name;
    return "state";
}

static void reset_stream(Stream *stream, const Options *options, Style style)
{
    const int64_t delay = options_number(options, OPTION_DELAY, FILM_USUAL_DELAY);
    stream->style = style;
    stream->is_trace = false;
    stream->count = stream->games = 0;
    stream->is_holding = false;
    stream->lists_outcomes = options_have(options, OPTION_ALL);
    stream->keys = options_have(options, OPTION_KEYS) ? &options->keys : NULL;
    stream->transcript = (Transcript){0};
    stream->film = (Film){.delay = delay > 0 ? delay : 1};
    stream_choose_format(stream, "box");
}

/* Gives a stream what --to and --trace ask for. */
static void apply_format_options(Stream *stream, const Options *options, const char *usual)
{
    stream_choose_format(stream,
                         options_have(options, OPTION_TO) ? options->values[OPTION_TO] : usual);
    if (stream_is_film(stream) && !options->plays_games)
        fail("'animation' shows a whole game, so give it to replay or auto; a picture of one board "
             "is svg");
    stream->is_trace = options_have(options, OPTION_TRACE) || stream_is_film(stream);
}

void output_open(Output *output, const Options *options, const char *input, const char *usual)
{
    Stream *file = &output->file, *printed = &output->printed;
    const bool is_quiet = options_have(options, OPTION_QUIET);
    const bool is_terminal = !is_quiet && isatty(STDOUT_FILENO);
    open_file(&file->sink, options, input);
    sink_open(&printed->sink, NULL, is_quiet);
    reset_stream(file, options, terminal_style(options, false));
    reset_stream(printed, options, terminal_style(options, is_terminal));

    /* With -o, --to and --trace apply to the file. With -i the file keeps its format, so they apply
     * to stdout instead. */
    const bool has_file = file->sink.path != NULL;
    const bool is_in_place = options_have(options, OPTION_IN_PLACE);
    const bool prints =
        !has_file || (is_in_place && (options->given & (TAKES(TO) | TAKES(TRACE))) != 0);
    if (prints)
        apply_format_options(printed, options,
                             usual != NULL ? usual
                             : is_terminal ? "box"
                                           : "state");
    else if (!is_in_place)
        apply_format_options(file, options,
                             options_have(options, OPTION_TO) ? NULL : format_by_name(options));

    const bool animates = is_terminal && options_have(options, OPTION_DELAY) &&
                          !stream_is_film(file) && !stream_is_film(printed) &&
                          !stream_is_log(printed);
    output->stdout_use = animates      ? STDOUT_FLIPBOOK
                         : prints      ? STDOUT_STATES
                         : is_terminal ? STDOUT_PREVIEW
                                       : STDOUT_UNUSED;
    output->written_count = 0;
    if (has_file)
        output->written[output->written_count++] = file;
    if (output->stdout_use == STDOUT_STATES)
        output->written[output->written_count++] = printed;
    output->options = options;
    output->is_shown_on_terminal = is_terminal && !(prints && options_have(options, OPTION_TO));
    output->needs_move = stream_holds_move(file) || stream_holds_move(printed);
    output->has_unshown_tile = false;
    output->flipbook = (Flipbook){.delay = options_number(options, OPTION_DELAY, 0)};
    output->move.tile = (Text){0};
    output->move.chance = 0;
    output_name_move(output, NO_DIRECTION, MOVE_STATED);
}

bool output_holds_score(const Output *output)
{
    return stream_holds_score(&output->file) ||
           (output->stdout_use != STDOUT_UNUSED && stream_holds_score(&output->printed));
}

bool output_follows_turns(const Output *output)
{
    bool follows = output->needs_move || output->stdout_use == STDOUT_FLIPBOOK;
    for (int index = 0; index < output->written_count; index++)
        follows |= output->written[index]->is_trace || stream_is_log(output->written[index]);
    return follows;
}

static void draw_picture(Output *output, const Game *game)
{
    Text picture = {0};
    stream_format_state(&output->printed, &picture, game, &output->move);
    flipbook_draw(&output->flipbook, text_span(&picture));
    text_free(&picture);
}

/* Gives a state to the flipbook, and to each stream that --trace applies to. */
static void show_step(Output *output, const Game *game)
{
    if (output->stdout_use == STDOUT_FLIPBOOK)
        draw_picture(output, game);
    for (int index = 0; index < output->written_count; index++)
        if (output->written[index]->is_trace)
            stream_write_state(output->written[index], game, &output->move);
    output->has_unshown_tile = false;
}

static void begin_logs(Output *output, const Game *game)
{
    for (int index = 0; index < output->written_count; index++)
        if (stream_is_log(output->written[index]))
            transcript_begin(&output->written[index]->transcript, game);
}

void output_begin(Output *output, const Game *game)
{
    output_name_move(output, NO_DIRECTION, MOVE_STATED);
    if (output->needs_move)
        board_copy(&output->last.board, &game->board);
    sink_claim(&output->file.sink, false);
    begin_logs(output, game);
    show_step(output, game);
}

static void note_move(LastMove *move, const Board *before, const Player *player)
{
    Placement tiles[BOARD_MAX_CELLS];
    move->direction = player->turn.direction;
    move->role = MOVE_PLAYED;
    move->points = player->slide.points;
    move->tile.length = 0;
    board_copy(&move->before, before);
    const int count = infer_placements(before, move->direction, &player->game->board, tiles);
    for (int index = 0; index < count; index++) {
        if (index > 0)
            text_add(&move->tile, " ");
        text_add(&move->tile, placement_name(&tiles[index]).text);
    }
}

void output_turn(Output *output, const Player *player)
{
    const bool is_move = player->turn.direction != NO_DIRECTION;
    if (output->needs_move && is_move)
        note_move(&output->move, &output->last.board, player);
    if (output->needs_move)
        board_copy(&output->last.board, &player->game->board);
    for (int index = 0; index < output->written_count; index++) {
        Stream *stream = output->written[index];
        if (stream_is_log(stream))
            transcript_turn(&stream->transcript, player);
        if (stream->transcript.text.length >= WRITE_SIZE)
            stream_write_state(stream, player->game, &output->move);
    }
    /* A tile that belongs to no move is shown with the next move. */
    output->has_unshown_tile |= player->turn.placement_count > 0;
    if (is_move)
        show_step(output, player->game);
}

void output_end(Output *output, const Game *game)
{
    /* A game that had no turn still needs its start line. */
    begin_logs(output, game);
    if (output->has_unshown_tile) {
        /* No move led to this state, so a table must not label the row before it with one. */
        const Direction last = output->move.direction;
        if (stream_is_table(&output->file) || stream_is_table(&output->printed))
            output->move.direction = NO_DIRECTION;
        show_step(output, game);
        output->move.direction = last;
    }
    flipbook_end(&output->flipbook);
    for (int index = 0; index < output->written_count; index++) {
        Stream *stream = output->written[index];
        if (!stream->is_trace || stream_is_log(stream))
            stream_write_state(stream, game, &output->move);
        stream_end_game(stream, game, &output->move);
    }
    if (output->stdout_use == STDOUT_PREVIEW)
        game_copy(&output->last, game);
}

void output_close(Output *output)
{
    stream_close(&output->file);
    if (output->stdout_use == STDOUT_PREVIEW)
        stream_write_state(&output->printed, &output->last, &output->move);
    stream_close(&output->printed);
    text_free(&output->move.tile);
}
