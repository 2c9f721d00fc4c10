#include "read/lines.h"

enum { ESCAPE = 0x1B, KEEP = -1, DROP = 0 };

static int stand_in(uint32_t character)
{
    static const struct {
        uint16_t first, last;
        char ascii;
    } ranges[] = {
        {0x0007, 0x0007, DROP}, /* bell */
        {0x000B, 0x000C, ' '},  /* page breaks */
        {0x000E, 0x000F, DROP}, /* shifts, which end a colour on some terminals */
        {0x001A, 0x001A, DROP}, /* the end of a DOS file */
        {0x00A0, 0x00A0, ' '},  {0x00B7, 0x00B7, '*'}, {0x2000, 0x200A, ' '},
        {0x200B, 0x200F, DROP}, {0x2012, 0x2014, '-'}, {0x2018, 0x201F, '\''},
        {0x202F, 0x202F, ' '},  {0x2212, 0x2212, '-'}, {0x2502, 0x2503, '|'},
        {0x2506, 0x2507, '|'},  {0x250A, 0x250B, '|'}, {0x254E, 0x254F, '|'},
        {0x2551, 0x2551, '|'},  {0x2500, 0x259F, '='}, {0x3000, 0x3000, ' '},
        {0xFEFF, 0xFEFF, DROP}, {0xFF0C, 0xFF0C, ','}, {0xFF5C, 0xFF5C, '|'},
    };
    for (size_t index = 0; index < sizeof ranges / sizeof *ranges; index++)
        if (character >= ranges[index].first && character <= ranges[index].last)
            return ranges[index].ascii;
    return KEEP;
}

/* Steps over what follows an escape character, by the rules of ECMA-48. */
static void skip_sequence(Span *rest)
{
    if (span_skip(rest, "]")) {
        while (span_first(*rest) >= ' ')
            rest->start++;
        return;
    }
    const int first_final = span_skip(rest, "[") ? '@' : '0';
    while (span_first(*rest) >= ' ' && span_first(*rest) < first_final)
        rest->start++;
    if (span_first(*rest) >= first_final && span_first(*rest) <= '~')
        rest->start++;
}

/* Whether every byte is from 0x20 to 0x7F. Nearly every line is, so it looks at eight at once. */
static bool is_printable_ascii(Span line)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t seen = 0, bytes;
    for (; span_length(line) >= sizeof bytes; line.start += sizeof bytes) {
        memcpy(&bytes, line.start, sizeof bytes);
        seen |= bytes | (bytes - ' ' * ones);
    }
    for (; line.start < line.end; line.start++)
        seen |= (unsigned char)*line.start | (unsigned char)(*line.start - ' ');
    return (seen & 0x80 * ones) == 0;
}

Next lines_next(Lines *lines, Error *error)
{
    Span line = span_of("");
    const Next next = input_line(lines->input, &line, error);
    lines->number = lines->input->line - 1;
    lines->rest = next == NEXT_FOUND ? line : span_of("");
    if (is_printable_ascii(lines->rest))
        return next;
    lines->plain.length = 0;
    while (!span_is_empty(line)) {
        const char *start = line.start;
        const uint32_t character = span_take_character(&line);
        const int ascii = character >= ' ' && character <= '~' ? KEEP : stand_in(character);
        if (character == ESCAPE)
            skip_sequence(&line);
        else if (ascii == KEEP)
            text_add_span(&lines->plain, (Span){start, line.start});
        else if (ascii != DROP)
            text_add_byte(&lines->plain, ascii);
    }
    lines->rest = text_span(&lines->plain);
    return next;
}

int64_t lines_offset(const Lines *lines)
{
    return input_offset(lines->input) - 1 - (int64_t)span_length(lines->rest);
}
