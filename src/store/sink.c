#include "store/sink.h"

#include "base/fail.h"

enum { WRITE_SIZE = 1 << 16 };

void sink_open(Sink *sink, const char *path, bool is_quiet)
{
    sink->text = (Text){0};
    sink->kind = path != NULL ? SINK_UNCLAIMED : is_quiet ? SINK_QUIET : SINK_DIRECT;
    sink->path = path;
    sink->descriptor = STANDARD_OUTPUT;
    sink->lock = -1;
    sink->written = 0;
}

static void check(const Sink *sink, bool succeeded)
{
    if (!succeeded)
        fail_to("write", sink->path != NULL ? sink->path : "stdout");
}

void sink_append(Sink *sink, int descriptor)
{
    check(sink, descriptor >= 0);
    sink->kind = SINK_DIRECT;
    sink->descriptor = descriptor;
}

void sink_replace(Sink *sink)
{
    check(sink, replace_begin(&sink->replacement, sink->path));
    sink->kind = SINK_REPLACED;
    sink->descriptor = sink->replacement.descriptor;
}

void sink_claim(Sink *sink, bool is_being_read)
{
    if (sink->kind != SINK_UNCLAIMED)
        return;
    const FileInfo info = file_info(sink->path);
    if (info.kind == FILE_SPECIAL && is_being_read) {
        sink->kind = SINK_AT_END;
    } else if (info.kind == FILE_SPECIAL || info.kind == FILE_DIRECTORY) {
        sink_append(sink, file_create(sink->path));
    } else if (!is_being_read && file_is_same(info, file_info_of(STANDARD_OUTPUT))) {
        sink->kind = SINK_DIRECT; /* -o /dev/stdout must not replace the file that >> adds to */
    } else {
        check(sink, info.kind == FILE_MISSING || (sink->lock = file_lock(sink->path, NULL)) >= 0);
        sink_replace(sink);
    }
}

bool sink_is_full(const Sink *sink)
{
    return sink->text.length >= WRITE_SIZE && sink->kind != SINK_AT_END;
}

bool sink_is_awaited(const Sink *sink)
{
    return sink->text.length > 0 && (sink->kind == SINK_DIRECT || sink->kind == SINK_QUIET);
}

void sink_write(Sink *sink)
{
    check(sink, sink->kind == SINK_QUIET ||
                    file_write(sink->descriptor, sink->text.bytes, sink->text.length));
    sink->written += (int64_t)sink->text.length;
    sink->text.length = 0;
}

void sink_wrote(Sink *sink)
{
    if (sink_is_full(sink))
        sink_write(sink);
}

void sink_flush(Sink *sink)
{
    if (sink_is_awaited(sink))
        sink_write(sink);
}

void sink_prepare(Sink *sink)
{
    if (sink->kind == SINK_AT_END)
        sink_append(sink, file_create(sink->path));
    sink_write(sink);
    text_free(&sink->text);
    if (sink->kind == SINK_REPLACED)
        check(sink, replace_prepare(&sink->replacement));
    else if (sink->descriptor != STANDARD_OUTPUT)
        check(sink, file_close(sink->descriptor));
}

void sink_commit(Sink *sink)
{
    if (sink->kind == SINK_REPLACED)
        check(sink, replace_commit(&sink->replacement));
    if (sink->lock >= 0)
        file_close(sink->lock);
}

void sink_close(Sink *sink)
{
    sink_prepare(sink);
    sink_commit(sink);
}
