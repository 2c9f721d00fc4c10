/* Reads the boards of an input, in every form. Nothing is guessed: any fault is an error. */
#ifndef READ_READER_H
#define READ_READER_H

#include "read/advice.h"
#include "read/group.h"
#include "read/records.h"

typedef struct {
    ReadOptions options;
    int64_t count; /* of the boards that have been read */
    Adviser adviser;
    Records records;
    Scanner scanner;
    Group group;

    /* What comes after the board that was last given, if the options want moves. */
    Next ahead;
    Error ahead_error;
    Frame ahead_frame;
} Reader;

/* The reader must stay where it is until it is closed. */
void reader_open(Reader *reader, Input *input, const ReadOptions *options);
void reader_close(Reader *reader);

/* Reads the next board. After a failure it must not be called again. */
Next reader_next(Reader *reader, Frame *frame, Error *error);

/* Says why an input has no board, with a cure. Returns false. */
bool reader_refuse_empty(Reader *reader, Error *error);

#endif
