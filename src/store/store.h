/* A state and its log, changed as one transaction.
 *
 * The state is locked first and the log second, always, so two calls cannot deadlock. Turns reach
 * the log before their state is written, and are cut from it again if that fails. An undo changes
 * the state first. So whatever stops the program, the log is never behind the state. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/logfile.h"
#include "store/undo.h"

typedef struct {
    Sink state;           /* add a state to its text, then call store_wrote */
    const char *log_path; /* or NULL */
    bool is_appending, is_shortening;
    LogFile log;  /* while appending */
    Sink shorter; /* while shortening */
} Store;

/* The path of the state is NULL for stdout. Nothing is opened until it is needed. */
void store_open(Store *store, const char *path, bool is_quiet, const char *log_path);

/* Fails if the file is the one that the state goes to. */
void store_refuse_alias(const Store *store, const char *name, FileInfo log);

/* A game is about to be played from this state. */
void store_begin(Store *store, const Game *game);

void store_turn(Store *store, const Player *player);

/* In place of those two: takes moves back, in the game and in the log. */
UndoResult store_undo(Store *store, Game *game, int64_t count);

void store_wrote(Store *store, const Game *game);

/* Delivers what someone may be waiting for. */
void store_flush(Store *store);

/* Delivers everything. */
void store_close(Store *store);

#endif
