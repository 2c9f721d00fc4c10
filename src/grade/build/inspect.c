#include "grade/build/inspect.h"

#include "base/span.h"
#include "base/text.h"
#include "grade/run/directory.h"
#include "os/file.h"

#include <unistd.h>

enum { HEAD_SIZE = 256 };

/* The start of a regular file. */
static Span read_head(const char *path, char bytes[HEAD_SIZE])
{
    const int descriptor = file_info(path).kind == FILE_REGULAR ? file_open(path) : -1;
    const ptrdiff_t length = descriptor < 0 ? 0 : file_read(descriptor, bytes, HEAD_SIZE);
    if (descriptor >= 0)
        close(descriptor);
    return (Span){bytes, bytes + (length > 0 ? length : 0)};
}

Path script_interpreter(const char *path)
{
    char bytes[HEAD_SIZE];
    Span head = read_head(path, bytes);
    Span line = span_skip(&head, "#!") ? span_trim(span_cut(&head, '\n'), "\r") : span_of("");
    Span word = span_take_word(&line);
    if (span_is(word, "/usr/bin/env") && span_is(word = span_take_word(&line), "-S"))
        word = span_take_word(&line);
    return path_of("%.*s", (int)span_length(word), word.start);
}

/* Being executable is not enough, since files from Windows are often all marked so. A binary has a
 * NUL near its start and is not UTF-16. A script needs a #! line that works. */
bool build_is_needed(const char *path)
{
    char bytes[HEAD_SIZE], found[PATH_SIZE];
    const FileKind kind = file_info(path).kind;
    if (kind != FILE_REGULAR || !file_is_executable(path))
        return kind == FILE_REGULAR || kind == FILE_DIRECTORY;
    Span head = read_head(path, bytes);
    if (!span_skip(&head, "#!"))
        return span_skip(&head, "\xFF\xFE") || !span_has(head, '\0');
    return span_has(span_cut(&head, '\n'), '\r') ||
           !file_find_command(script_interpreter(path).text, found);
}

static bool mentions_chance_within(const char *path, int depth)
{
    enum { LENGTH_MAX = 1 << 20, FOLDERS_MAX = 4 };
    Text text = {0};
    bool mentions = false;
    const int descriptor = file_info(path).kind == FILE_REGULAR ? file_open(path) : -1;
    if (descriptor >= 0) {
        const ptrdiff_t length = file_read(descriptor, text_reserve(&text, LENGTH_MAX), LENGTH_MAX);
        mentions = length > 0 && span_skip_past(&(Span){text.bytes, text.bytes + length}, "rand");
        close(descriptor);
    } else if (depth < FOLDERS_MAX && directory_list(path, &text)) {
        for (Span rest = text_span(&text); !mentions && !span_is_empty(rest);)
            mentions = mentions_chance_within(
                path_of("%s/%s", path, span_cut(&rest, '\0').start).text, depth + 1);
    }
    text_free(&text);
    return mentions;
}

bool mentions_chance(const char *path)
{
    return mentions_chance_within(path, 0);
}
