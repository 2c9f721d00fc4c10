#include "cli/boards.h"

#include "base/fail.h"

void boards_open(Boards *boards, const Options *options, const char *path, Store *store,
                 const char *advice)
{
    const ReadOptions read = options_for_reading(options);
    boards->options = options;
    boards->advice = advice != NULL ? advice : "";
    boards->count = 0;
    if (path == NULL && file_is_terminal(STANDARD_INPUT))
        fail("there is no board to read; name a FILE or pipe one in ('2048 new -o game' starts "
             "one), or give - to type it%s",
             boards->advice);
    source_open(&boards->source, path);
    boards->source.store = store;
    reader_open(&boards->reader, &boards->source.input, &read);
}

Game *boards_next(Boards *boards)
{
    Error error;
    const Next next = reader_next(&boards->reader, &boards->frame, &error);
    if (next == NEXT_FOUND) {
        boards->count++;
        fields_apply(&boards->options->fields, &boards->frame.game);
        return &boards->frame.game;
    }
    if (next == NEXT_NONE && boards->count > 0)
        return NULL;
    if (next == NEXT_NONE)
        error_set(&error, "%s%s",
                  input_offset(&boards->source.input) == 0
                      ? "there is no board, as it is empty; to update a file use -i, because > "
                        "empties it before it is read"
                      : "there is no board in it; write rows of numbers, or see man 5 2048 for the "
                        "other forms and --from",
                  boards->advice);
    source_fail(&boards->source, &error, span_of(""));
}

void boards_fail(const Boards *boards, Error *error)
{
    error->line = boards->frame.line;
    source_fail(&boards->source, error, span_of(""));
}

void boards_close(Boards *boards)
{
    reader_close(&boards->reader);
    source_close(&boards->source);
}
