#include "cli/boards.h"

#include "base/fail.h"
#include "read/layout.h"

void boards_open_source(Source *source, const ReadOptions *read, const char *path, Store *store,
                        const char *advice)
{
    if (read->template != NULL && !layout_has_board(read->template))
        fail("--from: the template reads no board, and only replay takes a list of moves; give it "
             "{cells}, {exponents} or {grid}");
    if (path == NULL && file_is_terminal(STANDARD_INPUT))
        fail("there is no board to read; name a FILE or pipe one in ('2048 new -o game' starts "
             "one), or give - to type it%s",
             advice);
    source_open(source, path);
    source->store = store;
}

void boards_open(Boards *boards, const Options *options, ReadOptions read, const char *path,
                 Store *store, const char *advice)
{
    boards->options = options;
    boards->advice = advice;
    boards->count = 0;
    read.context = &boards->source;
    boards_open_source(&boards->source, &read, path, store, advice);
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
    if (next == NEXT_NONE) {
        reader_refuse_empty(&boards->reader, &error);
        error_append(&error, "%s", boards->advice);
    }
    source_fail(&boards->source, &error, span_of(""));
}

void boards_fail(const Boards *boards, Error *error)
{
    frame_refuse(&boards->frame, boards->frame.line, error);
    source_fail(&boards->source, error, span_of(""));
}

void boards_close(Boards *boards)
{
    reader_close(&boards->reader);
    source_close(&boards->source);
}
