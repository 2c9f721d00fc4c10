#include "grade/build.h"

#include "os/directory.h"
#include "os/system.h"

#include <errno.h>

enum { BUILD_SECONDS = 60, HEAD_SIZE = 256 };

/* The start of a regular file. */
static Span read_head(const char *path, char bytes[HEAD_SIZE])
{
    const int descriptor = file_info(path).kind == FILE_REGULAR ? file_open(path) : -1;
    const ptrdiff_t length = descriptor < 0 ? 0 : file_read(descriptor, bytes, HEAD_SIZE);
    if (descriptor >= 0)
        close(descriptor);
    return (Span){bytes, bytes + (length > 0 ? length : 0)};
}

const char *build_interpreter(const char *path, Text *name)
{
    char bytes[HEAD_SIZE];
    Span head = read_head(path, bytes);
    Span line = span_skip(&head, "#!") ? span_trim(span_cut(&head, '\n'), "\r") : span_of("");
    Span word = span_take_word(&line);
    if (span_is(word, "/usr/bin/env") && span_is(word = span_take_word(&line), "-S"))
        word = span_take_word(&line);
    text_add_span(name, word);
    return text_string(name);
}

/* Files from Windows are often all marked as executable. */
bool build_is_needed(const char *path)
{
    char bytes[HEAD_SIZE], found[PATH_SIZE];
    const FileKind kind = file_info(path).kind;
    if (kind != FILE_REGULAR || !file_is_executable(path))
        return kind == FILE_REGULAR || kind == FILE_DIRECTORY;
    Span head = read_head(path, bytes);
    if (!span_skip(&head, "#!"))
        return span_skip(&head, "\xFF\xFE") || !span_has(head, '\0');
    Text name = {0};
    const bool can_start = !span_has(span_cut(&head, '\n'), '\r') &&
                           file_find_command(build_interpreter(path, &name), found);
    text_free(&name);
    return !can_start;
}

static bool unpack_kit(const char *directory)
{
    bool is_written = directory_create(directory);
    for (const char *name = (const char *)kit_files; is_written && *name != '\0';) {
        const Span contents = span_of(name + strlen(name) + 1);
        Text path = {0};
        text_format(&path, "%s/%s", directory, name);
        is_written = file_put(text_string(&path), contents.start, span_length(contents));
        text_free(&path);
        name = contents.end + 1;
    }
    return is_written;
}

static bool run_script(Order order, Child *child)
{
    Text words = {0};
    text_format(&words, "sh%c%s/build.sh%c%s%c%s%c%s%c", 0, order.directory, 0, order.submission, 0,
                order.is_steady ? "steady" : "", 0, order.with, 0);
    const bool ran =
        child_start(child, words.bytes, words.length, WIRING_PIPES, (Feed){.is_last = true}) &&
        child_await(child, BUILD_SECONDS * 1000);
    text_free(&words);
    return ran;
}

/* The script's opening comment gives the order of the words. */
static void follow_script(Span words, Program *program)
{
    text_add_span(&program->language, span_cut(&words, '\0'));
    text_add_span(&program->directory, span_cut(&words, '\0'));
    for (Span setting; !span_is_empty(setting = span_cut(&words, '\0'));)
        system_set(setting.start);
    text_add_span(&program->words, words);
}

BuildResult build(Order order, Child *child, Program *program, Text *text)
{
    if (!unpack_kit(order.directory) || !run_script(order, child))
        return BUILD_BROKEN;
    const Span output = {child->output, child->output + child->output_length};
    const int status = child->end == CHILD_EXITED && !span_is_empty(output) ? child->code : -1;
    if (status == BUILD_DONE) {
        follow_script(output, program);
        return BUILD_DONE;
    }
    if (status == BUILD_FAILED || (status >= BUILD_LACKS && status <= BUILD_MISTAKEN)) {
        text_add_span(text, output);
        return (BuildResult)status;
    }
    if (child->end == CHILD_TIMED_OUT) {
        text_format(text, "The build took over %d seconds.", BUILD_SECONDS);
        return BUILD_FAILED;
    }
    if (child->end == CHILD_NOT_STARTED)
        text_format(text, "sh: %s; put a shell on the PATH.", strerror(child->code));
    else
        text_format(text, "The build broke down.\n%.*s", (int)child->tail_length, child->tail);
    return BUILD_LACKS;
}
