#include "grade/build.h"

#include "os/directory.h"
#include "os/system.h"

#include <errno.h>

enum { BUILD_SECONDS = 60, STATUS_LACKS = 3 };

static bool has_sound_interpreter(Span line)
{
    if (span_has(line, '\r'))
        return false;
    Span name = span_take_word(&line);
    const Span next = span_take_word(&line);
    if (span_is(name, "/usr/bin/env") && is_letter(span_first(next)) && !span_has(next, '='))
        name = next;
    Text path = {0};
    text_add_span(&path, name);
    const bool is_found = file_is_command(text_string(&path));
    text_free(&path);
    return is_found;
}

bool build_is_needed(const char *path)
{
    const FileKind kind = file_info(path).kind;
    if (kind != FILE_REGULAR || !file_is_command(path))
        return kind == FILE_REGULAR || kind == FILE_DIRECTORY;
    /* Files from Windows are often all marked as executable. */
    char bytes[256];
    const int descriptor = file_open(path);
    if (descriptor < 0)
        return false;
    const ptrdiff_t length = file_read(descriptor, bytes, sizeof bytes);
    Span head = {bytes, bytes + (length > 0 ? length : 0)};
    file_close(descriptor);
    if (span_skip(&head, "#!"))
        return !has_sound_interpreter(span_cut(&head, '\n'));
    return span_skip(&head, "\xFF\xFE") || !span_has(head, '\0');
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

static bool run_script(const char *submission, const char *directory, Child *child)
{
    Text words = {0};
    text_format(&words, "sh%c%s/build.sh%c%s%c", '\0', directory, '\0', submission, '\0');
    const bool ran =
        child_start(child, words.bytes, words.length, WIRING_PIPES, (Feed){.is_last = true}) &&
        child_await(child, BUILD_SECONDS * 1000);
    text_free(&words);
    return ran;
}

/* The script's opening comment gives the order of the words. */
static void follow_script(Span words, Program *program)
{
    text_add_span(&program->directory, span_cut(&words, '\0'));
    for (Span setting; !span_is_empty(setting = span_cut(&words, '\0'));)
        system_set(setting.start);
    text_add_span(&program->words, words);
}

BuildResult build(const char *submission, const char *directory, Child *child, Program *program,
                  Text *text)
{
    if (!unpack_kit(directory) || !run_script(submission, directory, child)) {
        text_format(text, "%s; " NOT_ITS_FAULT, strerror(errno));
        return BUILD_IMPOSSIBLE;
    }
    const Span output = {child->output, child->output + child->output_length};
    const int status = child->end == CHILD_EXITED ? child->code : -1;
    if (status == 0 && !span_is_empty(output)) {
        follow_script(output, program);
        return BUILD_DONE;
    }
    if (child->end == CHILD_NOT_STARTED)
        text_format(text, "sh: %s; put a shell on the PATH", strerror(child->code));
    else if (child->end == CHILD_TIMED_OUT)
        text_format(text, "The build took over %d seconds.\n", BUILD_SECONDS);
    else if (status > 0 && !span_is_empty(output))
        text_add_span(text, status == STATUS_LACKS ? span_trim(output, "\n") : output);
    else
        text_format(text, "The build broke down: %.*s", (int)child->tail_length, child->tail);
    return status == STATUS_LACKS || child->end == CHILD_NOT_STARTED ? BUILD_IMPOSSIBLE
                                                                     : BUILD_FAILED;
}
