/* A log in any of its formats, as a series of events. */
#ifndef LOG_LOG_H
#define LOG_LOG_H

#include "base/input.h"
#include "game/keys.h"
#include "read/found.h"

enum { RUN_MAX = 2048 };

typedef enum { EVENT_START, EVENT_EXPECT, EVENT_STEP, EVENT_RUN } EventKind;

typedef struct {
    EventKind kind;
    int64_t line, offset; /* where it starts; the offset is only set for moves in our format */

    Step step;
    bool placement_follows; /* the next event belongs to this step's move */
    int64_t points;         /* what the record says that the step scores, or -1 */

    /* A run is moves that each get a random tile. They come in bulk only for speed. */
    int count, line_count;
    uint8_t directions[RUN_MAX];
    struct {
        int64_t number;
        int first; /* the index of its first move */
    } lines[RUN_MAX];

    bool has_board; /* a start or an expect may give only fields */
    Found found;
} Event;

typedef struct Log Log;
typedef Next LogFunction(Log *log, Event *event, Error *error);

struct Log {
    Input *input;
    const Keys *keys;
    Reading reading;
    bool is_arguments; /* it has no comments or keywords */
    bool is_probe;     /* a word that is no move need not be explained */
    bool wants_runs;   /* otherwise each move is a step */
    LogFunction *next; /* the format's reader; NULL until it is detected */

    /* What the readers keep between events. */
    bool begun;    /* a game of an outside format */
    bool in_run;   /* part of a run of keys has been taken */
    int text_form; /* of a 2048verse file */
    bool is_holding;
    Step held; /* read already, and the next to be given */
};

/* The caller may then set `reading`, `wants_runs` and `next`. */
void log_open(Log *log, Input *input, const Keys *keys);

/* Reads the next event, and sets the error's line to it. */
Next log_next(Log *log, Event *event, Error *error);

/* The formats. Each may look ahead to the end of the first word to detect itself. */
LogFunction moves_next, verse_next, episode_next;
bool verse_detect(Input *input);
bool episode_detect(Input *input);

/* Makes the event a start on an empty board, for an outside format to place its tiles on. */
void event_start_empty(Event *event, Size size);

/* Says why a step could not be played. Returns false. */
bool step_refuse(StepResult result, const Step *step, const Board *board, Error *error);

#endif
