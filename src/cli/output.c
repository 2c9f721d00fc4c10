#include "cli/cli.h"

/* Opens the sink as -o and -i say. A file that is both read and replaced is locked at once, before
 * it is read. Any other is locked only when there is a state for it, so a pipeline cannot deadlock.
 */
static void open_sink(Sink *sink, const Options *options, const char *input)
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
    sink_open(sink, path, options_have(options, OPTION_QUIET));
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
    for (const Format *format = formats; format->name != NULL; format++)
        if (span_is_any_case(ending, format->name))
            return format->name;
    return "state";
}

static void choose_format(Output *output, const char *name)
{
    output->format = format_find(name);
    if (output->format != NULL)
        return;
    if (!span_has(span_of(name), '{')) {
        Guess guess = {.word = span_of(name)};
        for (const Format *format = formats; format->name != NULL; format++)
            guess_consider(&guess, format->name);
        fail("--to: %s is not a format; %s", quote(guess.word).text,
             guess_cure(&guess, "", "--help lists them, and a template has a {field}").text);
    }
    Text trial = {0};
    Error error;
    output->template = name;
    output->tells_moves = template_uses_move(name);
    game_reset(&output->last);
    board_clear(&output->last.board, BOARD_USUAL_SIDE, BOARD_USUAL_SIDE);
    const bool valid = template_expand(&trial, name, TEMPLATE_LINES,
                                       &(Subject){&output->last, &output->move, NULL}, &error);
    text_free(&trial);
    if (!valid)
        fail_in("--to", &error, span_of(""));
}

static bool is_film(const Output *output)
{
    return output->format != NULL && output->format->is_film;
}

void output_open(Output *output, const Options *options, const char *input, const char *usual)
{
    open_sink(&output->sink, options, input);
    const char *path = output->sink.path;
    const bool is_watched = !options_have(options, OPTION_QUIET) && isatty(STDOUT_FILENO);
    output->options = options;
    output->template = NULL;
    output->flipbook = (Flipbook){.delay = options_number(options, OPTION_DELAY, 0)};
    const int64_t delay = options_number(options, OPTION_DELAY, FILM_USUAL_DELAY);
    output->film = (Film){.delay = delay > 0 ? delay : 1};
    output->hints = output->unshown = output->tells_moves = output->move.is_played = false;
    output->move.direction = NO_DIRECTION;
    output->move.tile = (Text){0};
    output->transcript = (Transcript){0};
    output->count = 0;
    output->style = terminal_style(options, is_watched && path == NULL);
    choose_format(output, options_have(options, OPTION_TO) ? options->values[OPTION_TO]
                          : path != NULL                   ? format_by_name(options)
                          : usual != NULL                  ? usual
                          : is_watched                     ? "box"
                                                           : "state");
    if (is_film(output) && !options->plays_games)
        fail("'animation' shows a whole game, so give it to replay or auto; a picture of one board "
             "is svg");
    output->tells_moves |= is_film(output);
    output->traces = options_have(options, OPTION_TRACE) || is_film(output);
    output->flips = is_watched && options_have(options, OPTION_DELAY) && !is_film(output) &&
                    (path != NULL || !output_is_log(output));
    output->echoes = is_watched && path != NULL && !output->flips;
    output->draws = is_watched && (path != NULL || !options_have(options, OPTION_TO));
}

bool output_follows_turns(const Output *output)
{
    return output->traces || output->flips || output->tells_moves || output_is_log(output);
}

static void add_state(Output *output, Text *text, const Game *game)
{
    Error error;
    if (output->format == NULL) {
        template_expand(text, output->template, TEMPLATE_LINES,
                        &(Subject){game, &output->move, NULL}, &error);
        return;
    }
    if (!format_check(output->format, &game->board, &error)) {
        sink_flush(&output->sink);
        fail_in(NULL, &error, span_of(""));
    }
    if (output->format->between != NULL && output->count > 0 && text == output_text(output))
        text_add(text, output->format->between);
    if (output->hints && output->format->write == json_write)
        json_write_hint(text, game, output->move.direction);
    else
        output->format->write(text, game, output->style);
}

static void draw_picture(Output *output, const Game *game)
{
    Text picture = {0};
    if (output->sink.path == NULL)
        add_state(output, &picture, game);
    else
        box_write(&picture, game, terminal_style(output->options, true));
    flipbook_draw(&output->flipbook, text_span(&picture));
    text_free(&picture);
}

static void write_state(Output *output, const Game *game)
{
    Sink *sink = &output->sink;
    const bool is_on_screen = output->flips && sink->path == NULL;
    sink_claim(sink, false);
    if (output->count > 0 && output->format != NULL && output->format->is_document &&
        output->film.steps == 0) {
        sink_flush(sink);
        fail("an SVG document shows one %s, and there is a second; give each a call and a file of "
             "its own",
             is_film(output) ? "game" : "board");
    }
    if (output_is_log(output))
        transcript_drain(&output->transcript, &sink->text);
    else if (is_film(output))
        film_add(&output->film, &sink->text, game, output->move.direction);
    else if (!is_on_screen)
        add_state(output, &sink->text, game);
    if (output->echoes)
        game_copy(&output->last, game);
    output->count++;
    sink_wrote(sink);
}

static void show(Output *output, const Game *game)
{
    if (output->flips)
        draw_picture(output, game);
    if (output->traces)
        write_state(output, game);
    output->unshown = false;
}

void output_begin(Output *output, const Game *game)
{
    output->move.direction = NO_DIRECTION;
    output->move.is_played = false;
    if (output->tells_moves)
        board_copy(&output->board, &game->board);
    sink_claim(&output->sink, false);
    if (output_is_log(output))
        transcript_begin(&output->transcript, game);
    show(output, game);
}

static void note_move(LastMove *move, const Board *before, const Player *player)
{
    Placement tiles[BOARD_MAX_CELLS];
    move->direction = player->turn.direction;
    move->is_played = true;
    move->points = player->slide.points;
    move->tile.length = 0;
    board_copy(&move->before, before);
    const int count = infer_placements(before, move->direction, &player->game->board, tiles);
    for (int index = 0; index < count; index++) {
        text_repeat(&move->tile, " ", index > 0);
        text_add(&move->tile, placement_name(&tiles[index]).text);
    }
}

void output_turn(Output *output, const Player *player)
{
    if (output->tells_moves && player->turn.direction != NO_DIRECTION)
        note_move(&output->move, &output->board, player);
    if (output->tells_moves)
        board_copy(&output->board, &player->game->board);
    if (output_is_log(output))
        transcript_turn(&output->transcript, player);
    if (output->transcript.text.length >= WRITE_SIZE)
        write_state(output, player->game);
    /* A tile that belongs to no move is shown with the next one. */
    output->unshown = true;
    if (player->turn.direction != NO_DIRECTION)
        show(output, player->game);
}

void output_end(Output *output, const Game *game)
{
    /* A game that had no turn still needs its start line. */
    if (output_is_log(output))
        transcript_begin(&output->transcript, game);
    if (output->unshown)
        show(output, game);
    flipbook_end(&output->flipbook);
    if (!output->traces)
        write_state(output, game);
    if (is_film(output))
        film_end(&output->film, output_text(output), game, output->move.direction);
    transcript_end(&output->transcript);
}

void output_close(Output *output)
{
    sink_close(&output->sink);
    text_free(&output->move.tile);
    transcript_close(&output->transcript);
    if (output->echoes) {
        Sink screen;
        sink_open(&screen, NULL, false);
        box_write(&screen.text, &output->last, terminal_style(output->options, true));
        sink_close(&screen);
    }
}
