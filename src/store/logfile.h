/* The log that --log adds to. Turns gather in memory, and go to the file in batches. It is locked
 * only while it is read or a batch is written, never while this call waits for another, so calls on
 * one log cannot deadlock. If another call wrote to it in between, a batch begins with a start
 * line.
 *
 * If the program ends early, the log is cut back to the last state that was delivered, unless
 * another call has gone on from there. */
#ifndef STORE_LOGFILE_H
#define STORE_LOGFILE_H

#include "log/history.h"
#include "log/writer.h"
#include "os/file.h"
#include "os/system.h"

typedef struct {
    const char *path;
    int descriptor;
    bool is_regular, has_game;
    LogWriter writer;
    Text batch;    /* not yet written */
    size_t marked; /* its length at the last mark */
    Game game;     /* at the last mark, or else the last in the file, if it `has_game` */
    Game written;  /* the state from which the batch goes on */

    /* The guard uses these, so they change only while signals are held. */
    Guard guard;
    FileInfo left;           /* the file as this call last saw it */
    int64_t kept;            /* the size that it is cut back to */
    char created[PATH_SIZE]; /* its real path if this call made it, or else empty */
} LogFile;

/* Reads the log, or creates it. One that cannot be added to ends the program. */
void logfile_open(LogFile *log, const char *path);

/* Whether the log ends at a state, and that is not this one. */
bool logfile_ends_elsewhere(const LogFile *log, const Game *game);

/* Starts a game in the log, unless the log ends at this state. */
void logfile_begin(LogFile *log, const Game *game);

void logfile_turn(LogFile *log, const Player *player);

/* Notes that all the turns so far lead to this state. */
void logfile_mark(LogFile *log, const Game *game);

/* Write all that was marked: to the file, and on to the disk. */
void logfile_write(LogFile *log);
void logfile_sync(LogFile *log);

/* The state of the last mark has been delivered. */
void logfile_keep(LogFile *log);

void logclose(LogFile *log);

#endif
