/* Text on its way to stdout, a device, or a file that is replaced whole at the end.
 * A failed write ends the program. */
#ifndef STORE_SINK_H
#define STORE_SINK_H

#include "base/text.h"
#include "os/replace.h"

/* How much text is gathered for one write. */
enum { WRITE_SIZE = 1 << 16 };

typedef enum {
    SINK_DIRECT,    /* stdout, a device, or a file that is open already */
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
    Replacement replacement;
} Sink;

/* Goes to the path or, if that is NULL, to stdout unless `is_quiet`. */
void sink_open(Sink *sink, const char *path, bool is_quiet);

/* Opens the path, and waits for its lock. Call it before reading a file that will be replaced. */
void sink_claim(Sink *sink, bool is_being_read);

/* Whether enough text has gathered to write it, and whether someone may be waiting for any. */
bool sink_is_full(const Sink *sink);
bool sink_is_awaited(const Sink *sink);

/* Write the text: now, if the sink is full, and if it is awaited. */
void sink_write(Sink *sink);
void sink_wrote(Sink *sink);
void sink_flush(Sink *sink);

/* Closing has two halves. After the first only a rename is left to fail. */
void sink_prepare(Sink *sink);
void sink_commit(Sink *sink);
void sink_close(Sink *sink);

#endif
