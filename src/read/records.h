/* Reads the records that a template for --from describes. */
#ifndef READ_RECORDS_H
#define READ_RECORDS_H

#include "base/error.h"
#include "read/frame.h"
#include "read/lines.h"
#include "read/options.h"

#include <stdbool.h>
#include <stdint.h>

/* How a line is divided. */
typedef struct {
    int words;      /* How many words it has, up to the last that is not blank. */
    char separator; /* The first separator. */
} LineShape;

/* A zeroed one is ready. */
typedef struct {
    int64_t count;       /* How many records have been read. */
    bool has_first_line; /* A line has been seen that is not blank. */
    bool is_line_unread; /* The current line turned out to start the next record. */

    /* Only the first and the last record may have another word in place of a move. */
    bool has_odd_move; /* The latest record had such a word, and was not the first. */
    Error odd_move;    /* The error to give if another record follows it. */

    /* A line that was passed over as a header. If it has the words of the first record, and a
     * number among them, it was a record with a mistake. */
    LineShape header;
    Error header_fault; /* Why the header did not fit the template. */
} Records;

Next records_next(Records *records, Lines *lines, const ReadOptions *options, Frame *frame,
                  Error *error);

#endif
