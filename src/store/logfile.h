/* The log that --log adds to. If the program ends early, the log is cut back to the last state that
 * was delivered, so the two never disagree. */
#ifndef STORE_LOGFILE_H
#define STORE_LOGFILE_H

#include "log/writer.h"
#include "store/sink.h"

typedef struct {
    bool is_regular, is_created, has_game;
    int64_t first_size; /* of the file, before this call */
    int64_t marked;     /* its size, once all is written, at the last state */
    int64_t kept;       /* what the guard cuts it back to; it changes only with signals held */
    Guard guard;
    LogWriter writer;
    Sink sink;
    Game game; /* the last state in the log */
} LogFile;

/* Waits for the log's lock, and holds it until the file is closed. */
void logfile_open(LogFile *log, const char *path);

/* Starts a game in the log, unless the log ends at this state. */
void logfile_begin(LogFile *log, const Game *game);

void logfile_turn(LogFile *log, const Player *player);

/* Notes that all the turns so far lead to this state, which is about to be written. */
void logfile_mark(LogFile *log, const Game *game);

/* Puts all that was marked on the disk. */
void logfile_sync(LogFile *log);

/* The last marked state has been delivered. */
void logfile_keep(LogFile *log);

void logfile_close(LogFile *log);

#endif
