/* Reads boards in every form: decode, classify each line, assemble. */
#ifndef READ_READER_H
#define READ_READER_H

#include "read/lines.h"
#include "read/rows.h"

typedef struct {
    Reading reading;
    Lines lines;
    bool has_line;     /* the current line is still to be classified */
    int64_t text_line; /* the first with a comment, text or key that no board holds, or 0 */
    int64_t rule_line; /* the first rule, or 0 */
    Rows rows;
} Reader;

void reader_open(Reader *reader, Input *input, const Reading *reading);
void reader_close(Reader *reader);

/* Reads the next board. After a failure it must not be called again; a lenient one never fails. */
Next reader_next(Reader *reader, Found *found, Error *error);

#endif
