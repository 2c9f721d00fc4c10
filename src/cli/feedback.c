#include "cli/feedback.h"

#include "base/fail.h"
#include "os/directory.h"
#include "store/sink.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    Text file;
} Entry;

static void add_file_name(Text *text, const char *name, const char *ending)
{
    Span rest = span_of(name != NULL ? name : "command");
    while (span_skip(&rest, "./"))
        continue;
    while (!span_is_empty(rest) && rest.end[-1] == '/')
        rest.end--;
    for (; !span_is_empty(rest); rest.start++)
        text_add_byte(text, *rest.start == '/' ? '_' : *rest.start);
    text_add(text, ending);
    text_string(text);
}

static int compare_files(const void *first, const void *second)
{
    return strcmp(((const Entry *)first)->file.bytes, ((const Entry *)second)->file.bytes);
}

void feedback_open(const char *directory, char *const *names, int count)
{
    Entry *entries = allocate((size_t)count + 1, sizeof *entries);
    for (int index = 0; index < count; index++)
        add_file_name(&entries[index].file, entries[index].name = names[index], ".txt");
    qsort(entries, (size_t)count, sizeof *entries, compare_files);
    for (const Entry *entry = entries + 1; entry < entries + count; entry++)
        if (compare_files(entry - 1, entry) == 0)
            fail("--feedback: '%s' and '%s' would both be written to %s; rename one, or grade them "
                 "apart",
                 entry[-1].name, entry->name, entry->file.bytes);
    for (int index = 0; index < count; index++)
        text_free(&entries[index].file);
    free(entries);
    if (!directory_create(directory))
        fail_to("create", directory);
}

void feedback_write(const char *directory, const char *name, const char *ending, Span report)
{
    Text path = {0};
    Sink sink;
    text_format(&path, "%s/", directory);
    add_file_name(&path, name, ending);
    sink_open(&sink, path.bytes, false);
    sink_claim(&sink, false);
    text_add_span(&sink.text, report);
    sink_close(&sink);
    text_free(&path);
}
