/* Where states go, and the log of --log, changed as one transaction.
 *
 * The log is changed first, and changed back if its state cannot be delivered. So after a kill it
 * is the log that is right. A state's file is locked before the log, always. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/logfile.h"
#include "store/shortening.h"
#include "store/sink.h"

typedef struct {
    Sink state;           /* add a state to its text, then call store_wrote */
    const char *log_path; /* or NULL */
    bool is_appending, is_shortening;
    LogFile log;        /* while appending */
    Shortening shorter; /* while shortening */
} Store;

/* The path of the state is NULL for stdout. Nothing is opened until it is needed. */
void store_open(Store *store, const char *path, bool is_quiet, const char *log_path);

/* Fails if the file is the one that the state goes to. */
void store_refuse_alias(const Store *store, const char *name, FileInfo log);

/* A game is about to be played from this state. */
void store_begin(Store *store, const Game *game);

void store_turn(Store *store, const Player *player);

/* In place of those two: as shortening_prepare. One state follows, and then the close. */
bool store_undo(Store *store, Game *game, int64_t count);

void store_wrote(Store *store, const Game *game);

/* Delivers what someone may be waiting for. */
void store_flush(Store *store);

/* Delivers everything. */
void store_close(Store *store);

#endif
