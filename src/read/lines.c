#include "read/lines.h"

#include "base/sequence.h"

#include <string.h>

enum { KEEP = -1, DROP = 0 };

enum { FIRST_BOX_CHARACTER = 0x2500, LAST_BOX_CHARACTER = 0x259F };

/* An upright stroke becomes a bar, and any other box character a part of a border. */
static char box_stand_in(uint32_t character)
{
    static const bool is_upright[LAST_BOX_CHARACTER - FIRST_BOX_CHARACTER + 1] = {
        [0x02] = true, [0x03] = true, [0x06] = true, [0x07] = true, [0x0A] = true,
        [0x0B] = true, [0x4E] = true, [0x4F] = true, [0x51] = true,
    };
    return is_upright[character - FIRST_BOX_CHARACTER] ? '|' : '=';
}

/* Returns the ASCII character that stands in for this one, or KEEP or DROP. Unicode's spaces,
 * dashes, quotes and box characters have one. */
static int stand_in(uint32_t character)
{
    static const struct {
        uint16_t first, last;
        char ascii;
    } ranges[] = {
        {0x0007, 0x0007, DROP}, /* The bell. */
        {0x000B, 0x000C, ' '},  /* Page breaks. */
        {0x000E, 0x000F, DROP}, /* Shifts, which end a colour on some terminals. */
        {0x001A, 0x001A, DROP}, /* The end of a DOS file. */
        {0x00A0, 0x00A0, ' '},  {0x00B7, 0x00B7, '*'}, {0x2000, 0x200A, ' '},
        {0x200B, 0x200F, DROP}, {0x2012, 0x2014, '-'}, {0x2018, 0x201F, '\''},
        {0x202F, 0x202F, ' '},  {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '},
        {0xFEFF, 0xFEFF, DROP}, {0xFF0C, 0xFF0C, ','}, {0xFF1A, 0xFF1A, ':'},
        {0xFF5C, 0xFF5C, '|'},
    };
    if (character >= FIRST_BOX_CHARACTER && character <= LAST_BOX_CHARACTER)
        return box_stand_in(character);
    for (size_t index = 0; index < sizeof ranges / sizeof *ranges; index++)
        if (character >= ranges[index].first && character <= ranges[index].last)
            return ranges[index].ascii;
    return KEEP;
}

/* Steps over the rest of a sequence, from after its escape character. Returns whether it moves the
 * cursor. A byte that no sequence can hold is left as text. */
static bool skip_sequence(Span *rest)
{
    for (SequenceState state = SEQUENCE_BEGUN; span_first(*rest) >= ' ';) {
        const SequenceState before = state;
        const unsigned char byte = (unsigned char)*rest->start;
        if (byte > '~' && state != SEQUENCE_STRING)
            break;
        rest->start++;
        if ((state = sequence_next(state, byte)) == SEQUENCE_NONE)
            return before == SEQUENCE_CONTROL && is_one_of(byte, "ABCDEFGHIZ`adef");
    }
    return false;
}

/* Whether every byte is from 0x20 to 0x7F. Nearly every line is, so it looks at eight at once. */
static bool is_printable_ascii(Span line)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t seen = 0, bytes;
    if (span_first(line) >= 0x80)
        return false;
    if (span_length(line) >= sizeof bytes) {
        const char *last = line.end - sizeof bytes;
        for (; line.start < last; line.start += sizeof bytes) {
            memcpy(&bytes, line.start, sizeof bytes);
            seen |= bytes | (bytes - ' ' * ones);
        }
        /* The last eight may overlap those before them. */
        memcpy(&bytes, last, sizeof bytes);
        return ((seen | bytes | (bytes - ' ' * ones)) & 0x80 * ones) == 0;
    }
    for (; line.start < line.end; line.start++)
        seen |= (unsigned char)*line.start | (unsigned char)(*line.start - ' ');
    return (seen & 0x80 * ones) == 0;
}

static bool is_part_of_cell(int character)
{
    return is_digit(character) || is_one_of(character, "._*");
}

/* The fast path of make_plain, for a line of only printable ASCII and the strokes of a box, which
 * are U+2500 to U+257F. Returns false for any other line. */
static bool make_box_plain(Text *plain, Span line)
{
    static const char strokes[] = "\xE2\x94\x80\xE2\x94\x80\xE2\x94\x80", stand_ins[] = "===";
    plain->length = 0;
    char *end = text_reserve(plain, span_length(line));
    while (!span_is_empty(line)) {
        const unsigned char *bytes = (const unsigned char *)line.start;
        if (bytes[0] >= ' ' && bytes[0] <= '~') {
            *end++ = *line.start++;
        } else if (span_length(line) >= strlen(strokes) &&
                   memcmp(bytes, strokes, strlen(strokes)) == 0) {
            memcpy(end, stand_ins, sizeof stand_ins);
            end += strlen(stand_ins);
            line.start += strlen(strokes);
        } else if (span_length(line) >= 3 && bytes[0] == 0xE2 && (bytes[1] & 0xFE) == 0x94 &&
                   (bytes[2] & 0xC0) == 0x80) {
            *end++ = box_stand_in(FIRST_BOX_CHARACTER | (bytes[1] & 1U) << 6 | (bytes[2] & 0x3FU));
            line.start += 3;
        } else {
            return false;
        }
    }
    text_end_at(plain, end);
    return true;
}

/* Returns false if a cursor movement stands between two cells, which would then run together. */
static bool make_plain(Text *plain, Span line)
{
    int last = 0; /* The last character that was no space or bar. */
    bool has_moved = false, is_sound = true;
    plain->length = 0;
    while (!span_is_empty(line)) {
        const char *start = line.start;
        const uint32_t character = span_take_character(&line);
        const int ascii = character >= ' ' && character <= '~' ? KEEP : stand_in(character);
        if (character == ESCAPE) {
            has_moved |= skip_sequence(&line);
            continue;
        }
        if (ascii == KEEP)
            text_add_span(plain, (Span){start, line.start});
        else if (ascii != DROP)
            text_add_byte(plain, ascii);
        const int shown = ascii == KEEP ? *start : ascii;
        if (shown == DROP || is_one_of(shown, " \t|,"))
            continue;
        is_sound &= !(has_moved && is_part_of_cell(last) && is_part_of_cell(shown));
        has_moved = false;
        last = shown;
    }
    return is_sound;
}

Next lines_next(Lines *lines, Error *error)
{
    lines->start = input_place(lines->input);
    lines->rest = span_of("");
    const Next next = input_line(lines->input, &lines->rest, error);
    lines->end = lines->start.offset + (int64_t)span_length(lines->rest);
    lines->is_cut = next == NEXT_FAILED;
    /* What is wrong at the end of the input is told at its last line. */
    lines->start.line -= next == NEXT_NONE;
    if (is_printable_ascii(lines->rest))
        return next;
    const bool is_sound =
        make_box_plain(&lines->plain, lines->rest) || make_plain(&lines->plain, lines->rest);
    lines->rest = text_span(&lines->plain);
    if (is_sound || lines->is_cut)
        return next;
    refuse(error, "a cursor movement stands between two cells, so this is a recording of a screen",
           "copy the board as the terminal shows it");
    return error_at(error, lines->start.line);
}

LineMark lines_mark(Lines *lines)
{
    return (LineMark){input_mark(lines->input, lines->start), span_length(lines->rest)};
}

void lines_return(Lines *lines, LineMark mark)
{
    Error unused;
    if (lines->start.offset != mark.line.place.offset) {
        input_return(lines->input, mark.line);
        lines_next(lines, &unused);
    }
    input_stay(lines->input, mark.line);
    lines->rest.start = lines->rest.end - mark.left;
}

/* A cell that a spreadsheet could not work out starts no comment, or its row would go missing. */
bool is_comment(Span text)
{
    static const char faults[][8] = {"N/A",   "DIV/0!", "REF!",  "VALUE!",
                                     "NAME?", "NUM!",   "NULL!", "ERROR!"};
    if (!span_skip(&text, "#"))
        return false;
    for (size_t index = 0; index < sizeof faults / sizeof *faults; index++)
        if (span_skip(&text, faults[index]))
            return span_first(text) == ' ';
    return true;
}

Text lines_make_plain(Span output)
{
    Input input;
    Error unused;
    Lines lines = {.input = &input};
    Text text = {0};
    input_open(&input, read_span, &output);
    while (lines_next(&lines, &unused) != NEXT_NONE) {
        text_add_span(&text, lines.rest);
        text_add_byte(&text, '\n');
    }
    text_free(&lines.plain);
    input_close(&input);
    return text;
}
