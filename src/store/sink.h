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
    SINK_DIRECT,    /* Text goes straight to stdout, a device, or a file that is open already. */
    SINK_UNCLAIMED, /* The path is not open yet. sink_claim chooses one of the other kinds. */
    SINK_REPLACED,  /* Text goes to a temporary file, which replaces the path at the end. */
    SINK_AT_END, /* The path is a FIFO or device that is being read, so text waits for the end. */
    SINK_QUIET,  /* Text is thrown away. */
} SinkKind;

typedef struct {
    Text text; /* The text that is not yet written. Add to it, then call sink_wrote. */
    SinkKind kind;
    const char *path; /* The path to write to, or NULL for stdout. */
    int descriptor;   /* The descriptor that the text is written to. */
    int lock;         /* The descriptor that locks the file to be replaced, or -1. */
    Replacement replacement;
} Sink;

/* Prepares a sink for the path, without opening it yet. A NULL path means stdout, or nowhere if
 * `is_quiet`. */
void sink_open(Sink *sink, const char *path, bool is_quiet);

/* Opens the path and waits for its lock, unless that has been done. Call this before the first
 * write, and before reading a file that will be replaced. */
void sink_claim(Sink *sink, bool is_being_read);

/* Writes the text if enough has gathered. */
void sink_wrote(Sink *sink);

/* Writes the text if another program may be waiting for it. */
void sink_flush(Sink *sink);

/* Writes the rest, and puts a replacement in its file's place. */
void sink_close(Sink *sink);

#endif
