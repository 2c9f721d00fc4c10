#include "base/fail.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "cli/history.h"

enum { WRITE_SIZE = 1 << 16 };

typedef struct {
    const char *path;
    int lock;
    int64_t games; /* in the log */
    int64_t moves; /* what the last game goes back to */
    Replacement shorter;
} Undo;

/* Checks that the log ends at the game, and decides how far back to go. */
static void plan(Undo *undo, const Filter *filter, const Game *game)
{
    History history;
    const Replay *replay = &history.replay;
    int64_t first = 0;
    history_open(&history, undo->path, undo->lock);
    for (ReplayStage stage; (stage = history_next(&history)) != REPLAY_DONE;)
        first = stage == REPLAY_BEGAN ? replay->game.moves : first;
    if (replay->games == 0 || !game_equal(&replay->game, game))
        fail("%s: the log does not end at the state in %s%s; '2048 replay %s -o FILE' writes the "
             "state that it does end at",
             undo->path, filter->boards.source.name,
             filter->output.options->fields.given != 0 ? " as the options change it" : "",
             undo->path);
    const int64_t count = options_number(filter->output.options, OPTION_COUNT, 1);
    undo->games = replay->games;
    undo->moves = game->moves - first > count ? game->moves - count : first;
    history_close(&history);
}

/* Takes the game back, and returns the offset in the log of the first move that is undone. */
static int64_t go_back(const Undo *undo, Game *game)
{
    History history;
    Replay *replay = &history.replay;
    history_open(&history, undo->path, undo->lock);
    for (bool in_last = false; !in_last || replay->game.moves <= undo->moves;) {
        if (in_last)
            game_copy(game, &replay->game);
        if (history_next(&history) == REPLAY_DONE)
            fail("%s: the log changed while it was being read; try again", undo->path);
        in_last = replay->games == undo->games;
        replay->log.wants_runs = !in_last;
    }
    const int64_t offset = replay->event.offset;
    history_close(&history);
    return offset;
}

static void write_out(const Undo *undo, Text *text)
{
    if (!file_write(undo->shorter.descriptor, text->bytes, text->length))
        fail_to("write", undo->path);
    text->length = 0;
}

/* Prepares a copy of the log up to the offset. Of what comes after, only comments are kept. */
static void shorten(Undo *undo, int64_t offset)
{
    Source source;
    Text text = {0};
    bool in_comment = false, line_is_open = false;
    if (!replace_begin(&undo->shorter, undo->path))
        fail_to("write", undo->path);
    source_borrow(&source, undo->path, undo->lock);
    for (int byte; (byte = input_take(&source.input)) != INPUT_END; offset--) {
        in_comment = byte == '#' || (in_comment && byte != '\n');
        if (offset > 0 || in_comment || (byte == '\n' && line_is_open)) {
            text_add_byte(&text, byte);
            line_is_open = byte != '\n';
        }
        if (text.length >= WRITE_SIZE)
            write_out(undo, &text);
    }
    text_repeat(&text, "\n", line_is_open);
    write_out(undo, &text);
    text_free(&text);
    source_close(&source);
    if (!replace_prepare(&undo->shorter))
        fail_to("write", undo->path);
}

static int take_back(Filter *filter, Game *game, void *context)
{
    Undo *undo = context;
    Game given;
    game_copy(&given, game);
    if (boards_next(&filter->boards) != NULL) {
        Error error;
        error_set(
            &error,
            "undo takes one board, and this is a second; give only the state that the log ends at");
        boards_fail(&filter->boards, &error);
    }
    game_copy(game, &given);
    sink_claim(&filter->output.sink, false);
    if (file_info(undo->path).kind == FILE_SPECIAL)
        fail("%s: the log is not a regular file, so no move can be taken out of it", undo->path);
    undo->lock = file_lock(undo->path, NULL);
    if (undo->lock < 0)
        fail_to("change", undo->path);
    plan(undo, filter, game);
    if (undo->moves == game->moves)
        return OUTCOME_UNCHANGED;
    shorten(undo, go_back(undo, game));
    return OUTCOME_CHANGED;
}

static int run(const Options *options)
{
    const char *path = options_operand(options, 0);
    Undo undo = {.path = options->values[OPTION_LOG]};
    if (undo.path == NULL)
        fail("'undo' needs the log that the moves were recorded in; give --log LOG");
    Filter filter;
    output_open(&filter.output, options, path, "state");
    const int status = filter_each(&filter, path, NULL, take_back, &undo);
    /* The state goes first: a kill in between leaves the longer log, from which nothing is lost. */
    sink_flush(&filter.output.sink);
    guard_hold();
    output_close(&filter.output);
    if (status == OUTCOME_CHANGED && !replace_commit(&undo.shorter))
        fail_to("write", undo.path);
    guard_release();
    return status;
}

const Command undo_command = {
    .name = "undo",
    .operands = "--log LOG [FILE]",
    .summary = "take back logged moves",
    .details = "Remove the last move, or up to --count of them, from LOG, and write the state\n"
               "before it. LOG must end at the given state. Exit with 1 if there is no move.\n",
    .example = "2048 move -i --log game.log down game; 2048 undo -i --log game.log game",
    .most_operands = 1,
    .options = TAKES_MOVING | TAKES(COUNT),
    .run = run,
};
