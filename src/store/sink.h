/* A sink takes text to the standard output, to a device, or to a file that is replaced whole at
 * the end. A write that fails ends the program. */
#ifndef STORE_SINK_H
#define STORE_SINK_H

#include "base/text.h"
#include "os/replace.h"

#include <stdbool.h>

/* How much text is gathered for one write. */
enum { WRITE_SIZE = 1 << 16 };

typedef enum {
    SINK_DIRECT,    /* stdout, a device, or a file that is open already */
    SINK_UNCLAIMED, /* a path that has not been opened yet */
    SINK_REPLACED,  /* a temporary file, which takes the path's place at the end */
    SINK_AT_END,    /* a FIFO or device that -i is reading, and can write only afterwards */
    SINK_QUIET,     /* nowhere */
} SinkKind;

typedef struct {
    Text text; /* not yet written; add to it, then call sink_wrote */
    SinkKind kind;
    const char *path; /* NULL for stdout */
    int descriptor;   /* that the text is written to */
    int lock;         /* the descriptor of the file that will be replaced, or -1 */
    Replacement replacement;
} Sink;

/* Goes to the path or, if that is NULL, to stdout unless `is_quiet`. */
void sink_open(Sink *sink, const char *path, bool is_quiet);

/* Opens the path, and waits for its lock. Call it before reading a file that will be replaced. */
void sink_claim(Sink *sink, bool is_being_read);

/* Writes the text if enough has gathered. */
void sink_wrote(Sink *sink);

/* Writes the text if another program may be waiting for it. */
void sink_flush(Sink *sink);

/* Writes the rest, and puts a replacement in its file's place. */
void sink_close(Sink *sink);

#endif
