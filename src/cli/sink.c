#include "cli/sink.h"

#include "base/fail.h"

enum { WRITE_SIZE = 1 << 16 };

void sink_open(Sink *sink, const Options *options, const char *path)
{
    sink->text = (Text){0};
    sink->kind = path != NULL                          ? SINK_UNCLAIMED
                 : options_have(options, OPTION_QUIET) ? SINK_QUIET
                                                       : SINK_DIRECT;
    sink->path = path;
    sink->descriptor = STANDARD_OUTPUT;
    sink->lock = -1;
    sink->journal = NULL;
}

static void check(const Sink *sink, bool succeeded)
{
    if (!succeeded)
        fail_to("write", sink->path != NULL ? sink->path : "stdout");
}

static void open_directly(Sink *sink)
{
    sink->kind = SINK_DIRECT;
    sink->descriptor = file_create(sink->path);
    check(sink, sink->descriptor >= 0);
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
    } else if (!is_being_read && file_is_same(info, file_info_of(STANDARD_OUTPUT))) {
        sink->kind = SINK_DIRECT; /* -o /dev/stdout must not replace the file that >> adds to */
    } else {
        check(sink, info.kind == FILE_MISSING || (sink->lock = file_lock(sink->path, NULL)) >= 0);
        check(sink, replace_begin(&sink->replacement, sink->path));
        sink->kind = SINK_REPLACED;
        sink->descriptor = sink->replacement.descriptor;
    }
}

static void write_text(Sink *sink)
{
    if (sink->journal != NULL)
        journal_write(sink->journal);
    check(sink, sink->kind == SINK_QUIET ||
                    file_write(sink->descriptor, sink->text.bytes, sink->text.length));
    sink->text.length = 0;
    if (sink->journal != NULL && sink->kind != SINK_REPLACED)
        journal_keep(sink->journal);
}

void sink_wrote(Sink *sink)
{
    if (sink->text.length >= WRITE_SIZE && sink->kind != SINK_AT_END)
        write_text(sink);
}

void sink_flush(void *data)
{
    Sink *sink = data;
    if (sink->text.length > 0 && (sink->kind == SINK_DIRECT || sink->kind == SINK_QUIET))
        write_text(sink);
}

void sink_close(Sink *sink)
{
    if (sink->kind == SINK_AT_END)
        open_directly(sink);
    if (sink->journal != NULL) {
        journal_write(sink->journal);
        journal_sync(sink->journal);
    }
    write_text(sink);
    text_free(&sink->text);
    if (sink->kind == SINK_REPLACED) {
        check(sink, replace_prepare(&sink->replacement));
        guard_hold();
        check(sink, replace_commit(&sink->replacement));
        if (sink->journal != NULL)
            journal_keep(sink->journal);
        guard_release();
    } else if (sink->descriptor != STANDARD_OUTPUT) {
        check(sink, file_close(sink->descriptor));
    }
    if (sink->journal != NULL)
        journal_close(sink->journal);
    if (sink->lock >= 0)
        file_close(sink->lock);
}
