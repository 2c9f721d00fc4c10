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
    ENTRY_FAULT, /* A move that cannot be played. It is an error if the game gets that far. */
} EntryKind;

typedef struct {
    EntryKind kind;
    int64_t line;
    int64_t offset; /* Where the entry starts in the input; only our own format sets this. */
    Turn turn;      /* The turn of an ENTRY_TURN. */
    bool has_board; /* False for a start or an expect that gives only fields. */
    Error fault;    /* The error of an ENTRY_FAULT. */
    Frame frame;    /* The board and fields of a start or an expect. */
    Placement placements[BOARD_MAX_CELLS]; /* The storage for the turn's placements. */
} LogEntry;

typedef struct {
    ReadOptions read;  /* How boards are read, and which keys stand for moves. */
    Fields overrides;  /* Fields from the options, which override each game's own. */
    bool no_spawn;     /* No move of a series of boards adds a tile. */
    bool needs_start;  /* Text with no start line is taken for a series of boards. */
    bool is_arguments; /* The text is a command line, which has no comments or keywords. */
    bool is_probe;     /* A word that is no move fails without an explanation. */
} LogOptions;

typedef struct LogFormat LogFormat;

typedef struct {
    Input *input;
    LogOptions options;
    const LogFormat *format; /* The log's format, or NULL until it is detected or chosen. */
    void *state;             /* The format's own state, which starts as zeros. */
} LogReader;

struct LogFormat {
    const char *name;  /* The format's name, for messages. */
    size_t state_size; /* The size of a LogReader's `state`. */
    /* Whether the log is in this format. The caller puts back whatever this takes from the
     * input. */
    bool (*detect)(const LogReader *log);
    /* Reads the next entry, and sets the entry's line whatever its kind is. */
    Next (*next)(LogReader *log, LogEntry *entry, Error *error);
    /* Adds the turns that come next to a run. This is NULL if the format has no fast path. */
    void (*next_run)(LogReader *log, Run *run);
    void (*close)(LogReader *log); /* Frees what `state` holds, or is NULL. */
};

/* Steps over white space. While a format is being detected, it stops at the limit on looking
 * ahead. */
void log_skip_space(Input *input);

/* Makes the entry a start on an empty board, or a turn with no tile yet. */
void entry_start_empty(LogEntry *entry, Size size);
void entry_begin_turn(LogEntry *entry, Direction direction);

#endif
