/* Gives the turns of a log, whatever its format, to a player:
 *
 *     while (replay_start(...) == NEXT_FOUND)
 *         while (replay_turn(...) == NEXT_FOUND)        or: replay_finish(...)
 *             ...
 *
 * After a failure, only `detail` may be used. */
#ifndef LOG_REPLAY_H
#define LOG_REPLAY_H

#include "base/error.h"
#include "base/input.h"
#include "base/text.h"
#include "game/fields.h"
#include "game/game.h"
#include "log/format.h"
#include "play/player.h"

#include <stdbool.h>

/* Who gets the turns of the current game. */
typedef enum {
    GAME_PLAYED,        /* The player gets the turns, until --until stops it. */
    GAME_PLAYED_UNSEEN, /* A copy gets them, until one of them fails. */
    GAME_PASSED_OVER,   /* They are only read, until the next start line. */
} Progression;

typedef struct {
    LogReader log;
    Player player;
    bool is_given;  /* The game came from replay_give, and not from the log. */
    bool is_empty;  /* Nothing has been found in the log yet. */
    bool has_entry; /* `entry` has been read, and not yet acted on. */
    Text detail;    /* Lines of detail that go with an error. */
    LogEntry entry; /* The entry that was read last. */
    Game game;      /* The game that the player plays, unless one was given. */
    Fields started; /* What the game's last start line said, whatever the options made of it. */

    /* Once --until has stopped the player, a copy of the game is played on, unseen. Only that tells
     * whether a later start line goes on with this game or begins another. */
    Progression progression;
    Player unseen_player;
    Game unseen_game;
} Replay;

void replay_open(Replay *replay, Input *input, const LogOptions *log, const PlayOptions *play);
void replay_close(Replay *replay);

/* Begins the log's next game. Gives NEXT_NONE at the end, and for a log that has no start. */
Next replay_start(Replay *replay, Error *error);

/* After replay_start gave NEXT_NONE: true if the log has moves but no start line. */
static inline bool replay_needs_game(const Replay *replay)
{
    return replay->has_entry;
}

/* Begins this game in place of a start line. A start line in the log is then an error. */
void replay_give(Replay *replay, Game *game);

/* Makes the error for a start line, the entry last read, in a log that was given its game. */
void replay_refuse_given(const Replay *replay, Error *error);

/* Plays the next turn, and checks what is expected before it. NEXT_NONE ends the game. A start line
 * that only changes the game's fields is a turn too. */
Next replay_turn(Replay *replay, Error *error);

/* Plays the rest of the game, as fast as it can. */
bool replay_finish(Replay *replay, Error *error);

#endif
