/* Gives the turns of a log, whatever its format, to a player:
 *
 *     while (replay_start(...) == NEXT_FOUND)
 *         while (replay_turn(...) == NEXT_FOUND)        or: replay_finish(...)
 *             ...
 *
 * After a failure, only `detail` may be used. */
#ifndef LOG_REPLAY_H
#define LOG_REPLAY_H

#include "log/log.h"
#include "play/player.h"

typedef struct {
    LogReader log;
    Player player;
    bool is_given;  /* the game did not come from the log */
    bool is_empty;  /* nothing has been found in the log yet */
    bool has_entry; /* the entry has been read, and not yet acted on */
    Text detail;    /* lines that go with the error */
    LogEntry entry; /* the last that was read */
    Game game;      /* the player's, unless one was given */
} Replay;

void replay_open(Replay *replay, Input *input, const LogOptions *log, const PlayOptions *play);
void replay_close(Replay *replay);

/* Begins the log's next game. Gives NEXT_NONE at the end, and for a log that has no start. */
Next replay_start(Replay *replay, Error *error);

/* Tells those two apart. */
static inline bool replay_needs_game(const Replay *replay)
{
    return replay->has_entry;
}

/* Begins this game in place of a start, which is then an error. */
void replay_give(Replay *replay, Game *game);

/* That error, for the start that was last read. */
void replay_refuse_given(const Replay *replay, Error *error);

/* Plays the next turn, and checks what is expected before it. NEXT_NONE ends the game. */
Next replay_turn(Replay *replay, Error *error);

/* Plays the rest of the game, as fast as it can. */
bool replay_finish(Replay *replay, Error *error);

#endif
