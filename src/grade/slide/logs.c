/* Each log is replayed as it stands, so that its own faults and `expect` lines are checked. Only
 * each game's start and moves are kept, so a game that needs more than those is refused. */
#include "grade/slide/logs.h"

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "game/turn.h"
#include "grade/check.h"
#include "grade/run/directory.h"
#include "grade/run/path.h"
#include "grade/slide/suite.h"
#include "log/log.h"
#include "log/replay.h"
#include "log/series.h"
#include "os/fail.h"
#include "os/file.h"
#include "play/infer.h"
#include "play/player.h"
#include "store/source.h"
#include "write/formats.h"

#include <stdlib.h>
#include <string.h>

#define CASE_CURE                                                   \
    "begin each case with a line such as 'start seed=7' or 'start " \
    "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,4', and write its move below"

/* One log, while it is being read. */
typedef struct {
    Task *task;
    Source source;
    Replay replay;
} CaseLog;

static _Noreturn void refuse_entry(const CaseLog *log, int64_t line, const char *cause,
                                   const char *cure)
{
    Error error;
    refuse(&error, cause, cure);
    error.line = line;
    source_fail(&log->source, &error, span_of(""));
}

static bool is_found(const CaseLog *log, Next next, const Error *error)
{
    if (next == NEXT_FAILED)
        source_fail(&log->source, error, text_span(&log->replay.detail));
    return next == NEXT_FOUND;
}

/* Whether the turn that was just played did something that a program could not know of. */
static bool is_untold(const CaseLog *log, const Game *before)
{
    const Turn *turn = &log->replay.player.turn;
    if (turn->direction == NO_DIRECTION)
        return true;
    if (!log->task->checks[CHECK_SEED])
        return !log->replay.entry.turn.is_random && log->replay.entry.turn.placement_count > 0;
    return !log->replay.entry.turn.is_random &&
           !(before->has_seed && infer_is_seeded(before, turn->direction, &log->replay.game.board));
}

static void add_game(CaseLog *log)
{
    Replay *replay = &log->replay;
    const bool *checks = log->task->checks;
    const int64_t first_line = replay->entry.line;
    int64_t untold_line = 0;
    Direction *moves = NULL;
    int count = 0;
    Game start = replay->game, before = start;
    Error error;
    replay->player.options.no_spawn = !start.has_seed;
    for (; is_found(log, replay_turn(replay, &error), &error); game_copy(&before, &replay->game)) {
        const Direction direction = replay->player.turn.direction;
        if (direction == NO_DIRECTION && count == 0) {
            game_copy(&start, &replay->game);
            continue;
        }
        if (untold_line != 0)
            refuse_entry(log, untold_line,
                         "a program is told only the start and the moves, so it cannot know of "
                         "this tile or change",
                         "remove it, or begin a new game there");
        if (is_untold(log, &before))
            untold_line = replay->entry.line;
        if (direction == NO_DIRECTION)
            continue;
        moves = reallocate(moves, (size_t)++count * sizeof *moves);
        moves[count - 1] = direction;
    }
    if (count == 0)
        refuse_entry(log, first_line, "this game has no move", "write its moves on the next line");
    const Size size = board_size(&start.board);
    if (log->task->has_usual_input && !size_equal(size, log->task->suite.size))
        refuse_entry(
            log, first_line,
            PHRASE("this case is %dx%d, but the task's boards are not", size.rows, size.columns),
            "correct the board or --size, or say with --input how the program learns the size");
    if (count > 1 && log->task->has_usual_input)
        refuse_entry(log, first_line,
                     "this case has several moves, but the task asks a program for one",
                     "give each case one move, or say with --input how the program reads several");
    if (count > 1 && checks[CHECK_SPAWN] && !checks[CHECK_SEED])
        refuse_entry(log, first_line,
                     "this game has several moves, and its answer depends on the new tiles",
                     "give --check seed in place of spawn, or give each game one move");
    if (log->task->input_format != NULL &&
        !format_check(log->task->input_format, &start.board, &error))
        refuse_entry(log, first_line, error.cause, "choose another format with --input");
    suite_add_case(&log->task->suite, &start, moves, count);
    free(moves);
}

/* The file's name, less its folder and its ending. */
static Span group_name_of(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot > name ? (Span){name, dot} : span_of(name);
}

static void add_log(Task *task, const char *path, const LogOptions *options)
{
    Suite *suite = &task->suite;
    const Span name = group_name_of(path);
    CaseLog log = {.task = task};
    Error error;
    for (int index = 0; index < suite->group_count; index++)
        if (span_is(name, suite->groups[index].name.bytes))
            fail("%s: there is already a group named %s; rename the file", path, quote(name).text);
    if (!source_open(&log.source, path))
        fail_to("open", path);
    suite_add_group(suite, name);
    replay_open(&log.replay, &log.source.input, options, &(PlayOptions){0});
    Next next = replay_start(&log.replay, &error);
    if (next == NEXT_NONE)
        refuse_entry(&log, 0, "it has no game to make a case of", CASE_CURE);
    if (next == NEXT_FAILED && log_format(&log.replay.log) == &series_format)
        error_set_cure(&error, CASE_CURE);
    for (; is_found(&log, next, &error); next = replay_start(&log.replay, &error))
        add_game(&log);
    replay_close(&log.replay);
    source_close(&log.source);
}

void logs_add_cases(Task *task, const char *path, const LogOptions *options)
{
    const int groups_before = task->suite.group_count;
    Text names = {0};
    if (file_info(path).kind != FILE_DIRECTORY) {
        add_log(task, path, options);
        return;
    }
    if (!directory_list(path, &names))
        fail_to("read", path);
    for (Span rest = text_span(&names); !span_is_empty(rest);) {
        const Span name = span_cut(&rest, '\0');
        const bool is_backup = name.end[-1] == '~';
        if (span_first(name) != '.' && !is_backup)
            logs_add_cases(task, path_of("%s/%s", path, name.start).text, options);
    }
    text_free(&names);
    if (task->suite.group_count == groups_before)
        fail("--cases: '%s' has no log in it; put one there, or name another folder", path);
}
