/* Reads the boards of an input, in every form. The rest of the program reads boards through this
 * module, and reader.c explains the method. */
#ifndef READ_READER_H
#define READ_READER_H

#include "base/error.h"
#include "base/input.h"
#include "read/frame.h"
#include "read/options.h"

typedef struct Reader Reader;

Reader *reader_open(Input *input, const ReadOptions *options);
void reader_close(Reader *reader);

/* Reads the next board. With a template that has no board, only the frame's `line` and `move` are
 * set. An input with no board is a failure, unless the reader is lenient. Do not call this again
 * after a failure. */
Next reader_next(Reader *reader, Frame *frame, Error *error);

const ReadNotes *reader_notes(const Reader *reader);

#endif
