/* The log that undo --log takes moves out of. A shorter one replaces it before the state is
 * delivered. If the program then ends early the moves are put back, unless another call has gone on
 * from there. */
#ifndef STORE_SHORTENING_H
#define STORE_SHORTENING_H

#include "base/text.h"
#include "game/game.h"
#include "os/replace.h"

typedef struct {
    const char *path;
    int64_t count; /* of the moves that are taken out */
    Text text;     /* the shorter log */
    int old;       /* the descriptor of the log as it was */
    Replacement replacement;
    FileInfo left; /* the shorter log, as this call wrote it */
    Guard guard;
} Shortening;

/* Locks the log, and returns whether it ends at the game. If it does, takes the game back by up to
 * `count` moves, and has the shorter log ready on the disk. */
bool shortening_prepare(Shortening *log, const char *path, Game *game, int64_t count);

/* Puts the shorter log in place, and lets other calls have it. */
void shortening_commit(Shortening *log);

/* The state has been delivered. */
void shortening_close(Shortening *log);

#endif
