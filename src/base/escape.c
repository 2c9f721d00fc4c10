#include "base/escape.h"

/* Takes one character, and tells whether it is valid UTF-8 that only draws itself. */
static bool take_printable(Span *rest, uint32_t *character)
{
    const char *start = rest->start;
    const uint32_t taken = *character = span_take_character(rest);
    if (rest->start - start == 1)
        return taken >= ' ' && taken <= '~';
    /* These are the line and paragraph separators, and the controls of text direction. */
    const bool reorders =
        (taken >= 0x2028 && taken <= 0x202E) || (taken >= 0x2066 && taken <= 0x2069);
    return taken >= 0xA0 && !reorders;
}

int escape_terminal(Text *text, Span span)
{
    int width = 0;
    while (!span_is_empty(span)) {
        const char *start = span.start;
        uint32_t character;
        if (take_printable(&span, &character)) {
            text_add_span(text, (Span){start, span.start});
            width++;
            continue;
        }
        for (; start < span.start; start++, width += 4)
            text_format(text, "\\x%02x", (unsigned char)*start);
    }
    return width;
}

void escape_json(Text *text, Span span)
{
    text_add_byte(text, '"');
    while (!span_is_empty(span)) {
        const char *start = span.start;
        uint32_t character;
        if (take_printable(&span, &character)) {
            if (is_one_of(*start, "\"\\"))
                text_add(text, "\\");
            text_add_span(text, (Span){start, span.start});
        } else if (character == '\n') {
            text_add(text, "\\n");
        } else {
            text_format(text, "\\u%04x", (unsigned)character);
        }
    }
    text_add_byte(text, '"');
}

/* Between two of `quote`, with each one inside written as `inner`. */
static void add_quoted(Text *text, Span span, char quote, const char *inner)
{
    text_add_byte(text, quote);
    while (span_has(span, quote)) {
        escape_terminal(text, span_cut(&span, quote));
        text_add(text, inner);
    }
    escape_terminal(text, span);
    text_add_byte(text, quote);
}

static bool is_plain(Span span, const char *punctuation)
{
    for (const char *at = span.start; at < span.end; at++)
        if (!is_letter(*at) && !is_digit(*at) && !is_one_of(*at, punctuation))
            return false;
    return true;
}

void escape_csv(Text *text, Span span)
{
    Text cell = {0};
    if (is_one_of(span_first(span_trim(span, " ")), "=+-@"))
        text_add(&cell, "'");
    text_add_span(&cell, span);
    if (is_plain(text_span(&cell), " ./_-"))
        text_add_span(text, text_span(&cell));
    else
        add_quoted(text, text_span(&cell), '"', "\"\"");
    text_free(&cell);
}

void escape_printf(Text *text, Span span)
{
    Text escaped = {0};
    for (uint32_t character; !span_is_empty(span);) {
        const char *at = span.start;
        const bool is_printable = take_printable(&span, &character);
        if (is_one_of(*at, "\n\\"))
            text_add(&escaped, *at == '\n' ? "\\n" : "\\\\");
        else if (is_printable)
            text_add_span(&escaped, (Span){at, span.start});
        else
            for (; at < span.start; at++)
                text_format(&escaped, "\\0%03o", (unsigned char)*at);
    }
    escape_shell(text, text_span(&escaped));
    text_free(&escaped);
}

void escape_shell(Text *text, Span span)
{
    bool is_printable = true;
    uint32_t character;
    for (Span rest = span; !span_is_empty(rest);)
        is_printable &= take_printable(&rest, &character);
    if (!span_is_empty(span) && is_plain(span, "./_-,:+@")) {
        text_add_span(text, span);
    } else if (is_printable) {
        add_quoted(text, span, '\'', "'\\''");
    } else {
        /* $(...) drops the line ends that come last, but IFS ends in one. */
        text_add(text, "\"$(printf %b ");
        escape_printf(text, span);
        text_add(text, ")\"");
        for (; span.end > span.start && span.end[-1] == '\n'; span.end--)
            text_add(text, "\"${IFS#??}\"");
    }
}
