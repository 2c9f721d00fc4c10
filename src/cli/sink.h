/* Where a command's text goes: stdout, a device, or a file that is replaced whole at the end.
 * A journal, if there is one, is always written first. A failed write ends the program. */
#ifndef CLI_SINK_H
#define CLI_SINK_H

#include "cli/journal.h"
#include "cli/options.h"
#include "os/replace.h"

typedef enum {
    SINK_DIRECT,    /* stdout or a device */
    SINK_UNCLAIMED, /* a path that has not been opened yet */
    SINK_REPLACED,
    SINK_AT_END, /* a FIFO or device that is being read, for -i */
    SINK_QUIET,
} SinkKind;

typedef struct {
    Text text; /* add to it, then call sink_wrote */
    SinkKind kind;
    const char *path; /* NULL for stdout */
    int descriptor, lock;
    Journal *journal; /* or NULL */
    Replacement replacement;
} Sink;

/* Goes to the path, or if that is NULL to stdout, unless --quiet was given. */
void sink_open(Sink *sink, const Options *options, const char *path);

/* Opens the path, and waits for its lock. Call it before reading a file that will be replaced. */
void sink_claim(Sink *sink, bool is_being_read);

void sink_wrote(Sink *sink);

/* Delivers what someone may be waiting for. It takes a Sink, and serves as a Source's flush. */
void sink_flush(void *data);

/* Delivers everything. */
void sink_close(Sink *sink);

#endif
