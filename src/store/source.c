#include "store/source.h"

#include "os/fail.h"
#include "os/file.h"

#include <unistd.h>

static void flush(const Source *source)
{
    if (source->sink != NULL)
        sink_flush(source->sink);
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
    *source = (Source){.name = "stdin", .descriptor = STDIN_FILENO};
    if (!means_stdin(path))
        *source = (Source){.name = path, .descriptor = file_open(path)};
    if (source->descriptor >= 0)
        input_open(&source->input, read_source, source);
    return source->descriptor >= 0;
}

bool source_rewind(Source *source)
{
    input_close(&source->input);
    input_open(&source->input, read_source, source);
    return lseek(source->descriptor, 0, SEEK_SET) == 0;
}

void source_close(Source *source)
{
    input_close(&source->input);
    if (source->descriptor != STDIN_FILENO)
        close(source->descriptor);
}

void source_fail(const Source *source, const Error *error, Span detail)
{
    flush(source);
    fail_in(source->name, error, detail);
}

void source_warn(const Source *source, const Error *warning)
{
    flush(source);
    warn_in(source->name, warning);
}
