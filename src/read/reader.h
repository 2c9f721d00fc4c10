/* Reads the boards of an input, in every form. Nothing is guessed: any fault is an error. */
#ifndef READ_READER_H
#define READ_READER_H

#include "read/group.h"

typedef struct {
    ReadOptions options;
    Scanner scanner;
    Group group;
} Reader;

/* The reader must stay where it is until it is closed. */
void reader_open(Reader *reader, Input *input, const ReadOptions *options);
void reader_close(Reader *reader);

/* Reads the next board. After a failure it must not be called again. */
Next reader_next(Reader *reader, Frame *frame, Error *error);

#endif
