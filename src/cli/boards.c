#include "cli/boards.h"

#include "base/fail.h"

Reading boards_reading(const Options *options)
{
    return (Reading){.size = options->fields.size,
                     .from = (From)(FROM_HEX + options_number(options, OPTION_FROM, -FROM_HEX))};
}

void boards_open(Boards *boards, const Options *options, const char *path, Sink *sink,
                 const char *advice)
{
    const Reading reading = boards_reading(options);
    boards->options = options;
    boards->advice = advice != NULL ? advice : "";
    boards->count = 0;
    if (path == NULL && file_is_terminal(STANDARD_INPUT))
        fail("there is no board to read; name a FILE or pipe one in ('2048 new -o game' starts "
             "one), or give - to type it%s",
             boards->advice);
    source_open(&boards->source, path);
    boards->source.flush = sink_flush;
    boards->source.context = sink;
    reader_open(&boards->reader, &boards->source.input, &reading);
}

Game *boards_next(Boards *boards)
{
    Error error;
    error.line = 0;
    const Next next = reader_next(&boards->reader, &boards->found, &error);
    if (next == NEXT_FOUND) {
        boards->count++;
        fields_apply(&boards->options->fields, &boards->found.game);
        return &boards->found.game;
    }
    if (next == NEXT_NONE && boards->count > 0)
        return NULL;
    if (next == NEXT_NONE) {
        error.line = 0;
        error_set(&error, "%s%s",
                  input_offset(&boards->source.input) == 0
                      ? "there is no board, as it is empty; to update a file use -i, because > "
                        "empties it before it is read"
                      : "there is no board in it; write rows of numbers, or see man 5 2048 for the "
                        "other forms and --from",
                  boards->advice);
    }
    source_fail(&boards->source, &error, span_of(""));
}

void boards_fail(const Boards *boards, Error *error)
{
    error->line = boards->found.line;
    source_fail(&boards->source, error, span_of(""));
}

void boards_close(Boards *boards)
{
    reader_close(&boards->reader);
    source_close(&boards->source);
}
