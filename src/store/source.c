#include "store/source.h"

#include "base/fail.h"
#include "os/file.h"

static void flush(const Source *source)
{
    if (source->store != NULL)
        store_flush(source->store);
}

static size_t read_source(void *data, char *bytes, size_t size)
{
    const Source *source = data;
    flush(source);
    const ptrdiff_t count = file_read(source->descriptor, bytes, size);
    if (count < 0)
        fail_to("read", source->name);
    return (size_t)count;
}

bool source_open(Source *source, const char *path)
{
    *source = (Source){.name = "stdin", .descriptor = STDIN_FILENO, .is_borrowed = true};
    if (!means_stdin(path))
        *source = (Source){.name = path, .descriptor = file_open(path)};
    if (source->descriptor >= 0)
        input_open(&source->input, read_source, source);
    return source->descriptor >= 0;
}

void source_borrow(Source *source, const char *name, int descriptor)
{
    *source = (Source){.name = name, .descriptor = descriptor, .is_borrowed = true};
    if (!source_rewind(source))
        fail_to("read", name);
}

bool source_rewind(Source *source)
{
    input_close(&source->input);
    input_open(&source->input, read_source, source);
    return file_rewind(source->descriptor);
}

void source_close(Source *source)
{
    input_close(&source->input);
    if (!source->is_borrowed)
        close(source->descriptor);
}

void source_read_history(Source *source, Ending *ending, const char *advice)
{
    Error error;
    Text detail = {0};
    if (!history_read(&source->input, source->name, ending, &error, &detail)) {
        error_append(&error, "%s", advice);
        source_fail(source, &error, text_span(&detail));
    }
    text_free(&detail);
}

void source_fail(const Source *source, const Error *error, Span detail)
{
    flush(source);
    fail_in(source->name, error, detail);
}

void source_warn(void *source, const Error *warning)
{
    flush(source);
    warn_in(((const Source *)source)->name, warning);
}
