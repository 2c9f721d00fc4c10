/* A locked log that this call will change, replayed from its top with no regard to the options.
 * A log that cannot be changed safely ends the program. */
#ifndef STORE_REVIEW_H
#define STORE_REVIEW_H

#include "log/replay.h"
#include "store/source.h"

typedef struct {
    Source source;
    Keys keys;
    Replay replay;
} Review;

void review_open(Review *review, const char *path, int descriptor);
void review_close(Review *review);

/* As those of a replay. The first two return whether there was a game, or a turn. */
bool review_start(Review *review);
bool review_turn(Review *review);
void review_finish(Review *review);

#endif
