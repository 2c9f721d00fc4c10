/* Plays the events of a log, whatever its format, and stops wherever a caller has work to do. */
#ifndef LOG_REPLAY_H
#define LOG_REPLAY_H

#include "log/log.h"

typedef enum {
    REPLAY_FAILED,
    REPLAY_NEEDS_BOARD, /* the log has no start: call replay_give */
    REPLAY_BEGAN,
    REPLAY_STEPPED, /* not given for moves that were played in runs */
    REPLAY_ENDED,
    REPLAY_DONE,
} ReplayStage;

typedef struct {
    /* To be set after replay_open. */
    Fields overrides;
    bool no_spawn, strict;
    int64_t until; /* or -1 */

    /* To be read. The step that was last played is the event's. */
    Log log;
    int64_t games;
    bool is_empty; /* no event has been read */
    bool changed, step_changed;
    Text detail; /* lines that go with the error */

    bool given, in_game, stopped, has_event;
    int64_t steps;  /* the moves of this game in the log, with those that changed nothing */
    int64_t played; /* the moves of all games, which says when the fast path pays */
    int tiles;      /* that the last move got */
    Event event;
    Game game;
} Replay;

void replay_open(Replay *replay, Input *input, const Keys *keys);
void replay_close(Replay *replay);

/* Gives the board for a log that has no start. A start in it is then an error. */
void replay_give(Replay *replay, const Game *game);

/* Plays on to the next stage. After REPLAY_FAILED or REPLAY_DONE it must not be called again. */
ReplayStage replay_next(Replay *replay, Error *error);

#endif
