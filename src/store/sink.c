#include "store/sink.h"

#include "os/fail.h"
#include "os/file.h"

#include <unistd.h>

void sink_open(Sink *sink, const char *path, bool is_quiet)
{
    sink->text = (Text){0};
    sink->kind = path != NULL ? SINK_UNCLAIMED : is_quiet ? SINK_QUIET : SINK_DIRECT;
    sink->path = path;
    sink->descriptor = STDOUT_FILENO;
    sink->lock = -1;
}

static void check(const Sink *sink, bool succeeded)
{
    if (!succeeded)
        fail_to("write", sink->path != NULL ? sink->path : "stdout");
}

static void open_directly(Sink *sink)
{
    check(sink, (sink->descriptor = file_create(sink->path)) >= 0);
    sink->kind = SINK_DIRECT;
}

void sink_claim(Sink *sink, bool is_being_read)
{
    if (sink->kind != SINK_UNCLAIMED)
        return;
    const FileInfo info = file_info(sink->path);
    if (info.kind == FILE_SPECIAL && is_being_read) {
        sink->kind = SINK_AT_END;
    } else if (info.kind == FILE_SPECIAL || info.kind == FILE_DIRECTORY) {
        open_directly(sink);
    } else if (!is_being_read && file_is_same(info, file_info_of(STDOUT_FILENO))) {
        sink->kind = SINK_DIRECT; /* -o /dev/stdout must not replace the file that >> adds to */
    } else {
        check(sink, info.kind == FILE_MISSING || (sink->lock = file_lock(sink->path)) >= 0);
        check(sink, replace_begin(&sink->replacement, sink->path));
        sink->kind = SINK_REPLACED;
        sink->descriptor = sink->replacement.descriptor;
    }
}

static void write_text(Sink *sink)
{
    check(sink, sink->kind == SINK_QUIET ||
                    file_write(sink->descriptor, sink->text.bytes, sink->text.length));
    sink->text.length = 0;
}

void sink_wrote(Sink *sink)
{
    if (sink->text.length >= WRITE_SIZE && sink->kind != SINK_AT_END)
        write_text(sink);
}

void sink_flush(Sink *sink)
{
    if (sink->kind == SINK_DIRECT || sink->kind == SINK_QUIET)
        write_text(sink);
}

void sink_close(Sink *sink)
{
    if (sink->kind == SINK_AT_END)
        open_directly(sink);
    write_text(sink);
    text_free(&sink->text);
    if (sink->kind == SINK_REPLACED)
        check(sink, replace_commit(&sink->replacement));
    else if (sink->descriptor != STDOUT_FILENO)
        check(sink, close(sink->descriptor) == 0);
    if (sink->lock >= 0)
        close(sink->lock);
}
