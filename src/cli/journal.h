/* --log: appends what is played. If the program ends early, the log is cut back to the last state
 * that was delivered, so the two never disagree. */
#ifndef CLI_JOURNAL_H
#define CLI_JOURNAL_H

#include "log/record.h"
#include "os/guard.h"

/* The guard reads `kept`, so change that only with signals held. */
typedef struct {
    const char *path;
    int descriptor;
    bool is_regular, created, has_game;
    int64_t written; /* the size of the file */
    int64_t marked;  /* its size, once all is written, at the last state */
    int64_t kept;    /* what it is cut back to */
    Guard guard;
    Record record; /* not yet written */
    Game game;     /* the last state in the log */
} Journal;

/* Waits for the log's lock, and holds it until the journal is closed. */
void journal_open(Journal *journal, const char *path);

/* Starts a game in the log, unless the log ends at this state. */
void journal_begin(Journal *journal, const Game *game);

void journal_step(Journal *journal, const Step *step, bool placement_follows);

/* Notes that all that was recorded leads to this state, which is about to be written. */
void journal_mark(Journal *journal, const Game *game);

/* Writes whole lines only, so that not even a kill leaves half a word. */
void journal_write(Journal *journal);
void journal_sync(const Journal *journal);

/* The last marked state has been delivered. */
void journal_keep(Journal *journal);

void journal_close(Journal *journal);

#endif
