/* A log that this call will change, replayed to learn where it ends. */
#ifndef CLI_HISTORY_H
#define CLI_HISTORY_H

#include "cli/source.h"
#include "log/replay.h"

typedef struct {
    Source source;
    Keys keys;
    Replay replay;
} History;

/* Starts to replay a locked log from its top, with no regard to the options. */
void history_open(History *history, const char *path, int descriptor);

/* Gives the next stage of the replay. A log that cannot be changed safely ends the program. */
ReplayStage history_next(History *history);

void history_close(History *history);

#endif
