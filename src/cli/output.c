#include "cli/output.h"

#include "base/fail.h"
#include "cli/destination.h"
#include "play/infer.h"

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
        fail("--to: %s", error.text);
}

static bool is_film(const Output *output)
{
    return output->format != NULL && output->format->is_film;
}

void output_open(Output *output, const Options *options, const char *input, const char *usual)
{
    destination_open(&output->store, options, input);
    const char *path = output->store.state.path;
    const bool is_watched = !options_have(options, OPTION_QUIET) && isatty(STDOUT_FILENO);
    output->options = options;
    output->template = NULL;
    output->flipbook = (Flipbook){.delay = options_number(options, OPTION_DELAY, 0)};
    const int64_t delay = options_number(options, OPTION_DELAY, FILM_USUAL_DELAY);
    output->film = (Film){.delay = delay > 0 ? delay : 1};
    output->unshown = output->tells_moves = output->move.is_played = false;
    output->move.direction = NO_DIRECTION;
    output->move.tile = (Text){0};
    output->transcript = (Transcript){0};
    output->count = output->film_count = 0;
    output->style = terminal_style(options, is_watched && path == NULL);
    choose_format(output, options_have(options, OPTION_TO) ? options->values[OPTION_TO]
                          : path != NULL                   ? "state"
                          : usual != NULL                  ? usual
                          : is_watched                     ? "box"
                                                           : "state");
    output->tells_moves |= is_film(output);
    output->traces = options_have(options, OPTION_TRACE) || is_film(output);
    output->flips = is_watched && options_have(options, OPTION_DELAY) && !is_film(output) &&
                    (path != NULL || !output_is_log(output));
    output->echoes = is_watched && path != NULL && !output->flips;
    output->draws = is_watched && (path != NULL || !options_have(options, OPTION_TO));
}

bool output_follows_turns(const Output *output)
{
    return output->traces || output->flips || output->tells_moves || output_is_log(output) ||
           output->store.log_path != NULL;
}

static void add_state(Output *output, Text *text, const Game *game)
{
    Error error;
    if (output->template != NULL) {
        template_expand(text, output->template, TEMPLATE_LINES,
                        &(Subject){game, &output->move, NULL}, &error);
        return;
    }
    if (!format_check(output->format, &game->board, &error)) {
        store_flush(&output->store);
        fail("%s", error.text);
    }
    if (output->format->between != NULL && output->count > 0 && text == output_text(output))
        text_add(text, output->format->between);
    output->format->write(text, game, output->style);
}

static void draw_picture(Output *output, const Game *game)
{
    Text picture = {0};
    if (output->store.state.path == NULL)
        add_state(output, &picture, game);
    else
        box_write(&picture, game, terminal_style(output->options, true));
    flipbook_draw(&output->flipbook, text_span(&picture));
    text_free(&picture);
}

static void write_state(Output *output, const Game *game)
{
    Sink *sink = &output->store.state;
    const bool is_on_screen = output->flips && sink->path == NULL;
    sink_claim(sink, false);
    if (output_is_log(output))
        transcript_drain(&output->transcript, &sink->text);
    else if (is_film(output))
        film_add(&output->film, &sink->text, game, output->move.direction);
    else if (!is_on_screen)
        add_state(output, &sink->text, game);
    if (output->echoes)
        game_copy(&output->last, game);
    output->count++;
    store_wrote(&output->store, game);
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
    if (is_film(output) && ++output->film_count == 2)
        remark("warning: each game is an SVG document of its own, and a viewer takes only one; "
               "part them at each line that starts with <svg");
    output->move.direction = NO_DIRECTION;
    output->move.is_played = false;
    if (output->tells_moves)
        board_copy(&output->board, &game->board);
    store_begin(&output->store, game);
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
    store_turn(&output->store, player);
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
    store_close(&output->store);
    text_free(&output->move.tile);
    transcript_close(&output->transcript);
    if (output->echoes) {
        Sink screen;
        sink_open(&screen, NULL, false);
        box_write(&screen.text, &output->last, terminal_style(output->options, true));
        sink_close(&screen);
    }
}
