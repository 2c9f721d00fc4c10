/* A log, in any of its formats, as entries: a game starts, a turn is played, a state is expected.
 * A new format is a file that defines a LogFormat, and a row in the table in log.c. */
#ifndef LOG_LOG_H
#define LOG_LOG_H

#include "base/input.h"
#include "game/keys.h"
#include "play/run.h"
#include "read/read.h"

typedef enum {
    ENTRY_START,
    ENTRY_TURN,
    ENTRY_EXPECT,
    ENTRY_FAULT, /* a move that cannot be played: an error if the game gets that far */
} EntryKind;

typedef struct {
    EntryKind kind;
    int64_t line;
    int64_t offset; /* in the input, for a turn in our own format */
    Turn turn;
    bool has_board; /* a start or an expect may give only fields */
    Error fault;
    Frame frame;
    Placement placements[BOARD_MAX_CELLS]; /* those of the turn */
} LogEntry;

typedef struct {
    ReadOptions read; /* with the keys */
    Fields overrides; /* of each game's own */
    bool no_spawn;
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
    const char *name;
    size_t state_size;
    bool (*detect)(const LogReader *log);                        /* what it takes is put back */
    Next (*next)(LogReader *log, LogEntry *entry, Error *error); /* sets the entry's line */
    void (*next_run)(LogReader *log, Run *run);                  /* may be NULL */
    void (*close)(LogReader *log);                               /* may be NULL */
};

extern const LogFormat own_format, listed_format, verse_format, episode_format, series_format;

void log_open(LogReader *log, Input *input, const LogOptions *options);
void log_close(LogReader *log);

/* For a caller that knows the format, before anything is read. */
void log_choose(LogReader *log, const LogFormat *format);

/* Looks ahead to tell the format, unless that is known. */
const LogFormat *log_format(LogReader *log);

Next log_next(LogReader *log, LogEntry *entry, Error *error);

/* Takes the turns that come next, if they can be a run. Otherwise log_next gives what does. */
bool log_next_run(LogReader *log, Run *run);

/* For the formats: steps over white space, but only so far while a format is being detected. */
void log_skip_space(Input *input);

/* Makes the entry a start on an empty board, or a turn with no tile yet. */
void entry_start_empty(LogEntry *entry, Size size);
void entry_begin_turn(LogEntry *entry, Direction direction);

#endif
