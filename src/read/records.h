/* Reads the records that a --from template describes. */
#ifndef READ_RECORDS_H
#define READ_RECORDS_H

#include "read/frame.h"
#include "read/lines.h"

/* A zeroed one is ready. */
typedef struct {
    bool is_past_header;
    int64_t count;
    bool has_odd_move; /* the last record's move was none, which only the first and last may have */
    Error odd_move;
} Records;

/* The frame is not yet finished. If the template has no board, only its line and move are set. */
Next records_next(Records *records, Lines *lines, const ReadOptions *options, Frame *frame,
                  Error *error);

#endif
