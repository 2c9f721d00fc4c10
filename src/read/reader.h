/* Reads the boards of an input, in every form. This is the folder's face to the rest of the
 * program, and reader.c explains the method. */
#ifndef READ_READER_H
#define READ_READER_H

#include "base/error.h"
#include "base/input.h"
#include "read/frame.h"
#include "read/options.h"

typedef struct Reader Reader;

Reader *reader_open(Input *input, const ReadOptions *options);
void reader_close(Reader *reader);

/* Reads the next board; a template with no board gives only `line` and `move`. Unless the reader
 * is lenient, an input with none is a failure. After a failure it must not be called again. */
Next reader_next(Reader *reader, Frame *frame, Error *error);

const ReadNotes *reader_notes(const Reader *reader);

#endif
