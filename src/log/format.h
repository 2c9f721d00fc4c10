/* What every format of log has in common. A log is read as entries: a game starts, a turn is
 * played, or a state is expected. A new format is a module that defines a LogFormat, and a row
 * in the table in log.c. */
#ifndef LOG_FORMAT_H
#define LOG_FORMAT_H

#include "base/error.h"
#include "base/input.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/turn.h"
#include "play/run.h"
#include "read/frame.h"
#include "read/options.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    ENTRY_START,
    ENTRY_TURN,
    ENTRY_EXPECT,
    ENTRY_FAULT, /* a move that cannot be played: an error if the game gets that far */
} EntryKind;

typedef struct {
    EntryKind kind;
    int64_t line;
    int64_t offset;                        /* in the input, for a turn in our own format */
    Turn turn;                             /* for ENTRY_TURN */
    bool has_board;                        /* a start or an expect may give only fields */
    Error fault;                           /* for ENTRY_FAULT */
    Frame frame;                           /* for a start or an expect */
    Placement placements[BOARD_MAX_CELLS]; /* those of the turn */
} LogEntry;

typedef struct {
    ReadOptions read;  /* with the keys */
    Fields overrides;  /* of each game's own */
    bool no_spawn;     /* no move of a series adds a tile */
    bool needs_start;  /* to be a log of ours, and not a series of boards */
    bool is_arguments; /* a command line: it has no comments or keywords */
    bool is_probe;     /* a word that is no move need not be explained */
} LogOptions;

typedef struct LogFormat LogFormat;

typedef struct {
    Input *input;
    LogOptions options;
    const LogFormat *format; /* NULL until something is read */
    void *state;             /* the format's own; it starts as zeros */
} LogReader;

struct LogFormat {
    const char *name;                                            /* for messages */
    size_t state_size;                                           /* of a LogReader's `state` */
    bool (*detect)(const LogReader *log);                        /* what it takes is put back */
    Next (*next)(LogReader *log, LogEntry *entry, Error *error); /* sets the entry's line */
    void (*next_run)(LogReader *log, Run *run);                  /* may be NULL */
    void (*close)(LogReader *log);                               /* may be NULL */
};

/* For the formats: steps over white space, but only so far while a format is being detected. */
void log_skip_space(Input *input);

/* Makes the entry a start on an empty board, or a turn with no tile yet. */
void entry_start_empty(LogEntry *entry, Size size);
void entry_begin_turn(LogEntry *entry, Direction direction);

#endif
