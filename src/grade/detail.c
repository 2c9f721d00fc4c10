#include "grade/detail.h"

#include "base/escape.h"
#include "write/compare.h"

#include <string.h>

enum { EXCERPT_WIDTH = 320 };

Span last_lines(Span text, int count)
{
    const char *start = text.end - !span_is_empty(text);
    while (start > text.start && (start[-1] != '\n' || --count > 0))
        start--;
    return (Span){start, text.end};
}

void detail_of_lines(Text *text, Span lines, bool shows_ends)
{
    while (!span_is_empty(lines)) {
        const bool has_end = span_has(lines, '\n');
        Span line = span_cut(&lines, '\n');
        line.end -= !shows_ends && !span_is_empty(line) && line.end[-1] == '\r';
        line.end = span_length(line) > EXCERPT_WIDTH ? line.start + EXCERPT_WIDTH : line.end;
        if (shows_ends || !span_is_empty(line))
            text_add(text, "    ");
        escape_terminal(text, line);
        text_add(text, shows_ends && has_end ? "$\n" : "\n");
    }
}

void detail_of_stream(Text *text, Span output, const char *stream, bool shows_ends)
{
    if (span_is_empty(span_trim(output, " \r\n")))
        return;
    text_format(text, "  The end of its %s%s:\n", stream,
                shows_ends ? ", with $ for each line end" : "");
    detail_of_lines(text, last_lines(output, EXCERPT_LINES), shows_ends);
}

void detail_of_board(Text *text, const Board *board)
{
    compare_write(text, &(Panel){"", board}, 1, false);
    text_add_byte(text, '\n');
}

Phrase first_error(Span output)
{
    Span found = span_of("");
    while (!span_is_empty(output)) {
        const Span line = span_trim(span_cut(&output, '\n'), "\r");
        Span rest = line;
        if (span_is_empty(span_trim(line, " ")))
            continue;
        found = span_trim(line, " ");
        if (span_skip_past(&rest, " error: ") || span_skip_past(&rest, "undefined reference")) {
            found.start =
                rest.start[-1] == ' ' ? rest.start : rest.start - strlen("undefined reference");
            break;
        }
        if (is_letter(span_first(line)) && span_has(line, ':') &&
            (span_skip_past(&rest, "Error") || span_skip_past(&rest, "Exception")))
            break;
    }
    return phrase("%.*s", (int)span_length(found), found.start);
}
