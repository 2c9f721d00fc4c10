#include "grade/lens.h"

#include "base/number.h"
#include "grade/redraw.h"
#include "read/sieve.h"

Text plain_text(Span output)
{
    Input input;
    Error error;
    Lines lines = {.input = &input};
    Text text = {0};
    input_open(&input, read_span, &output);
    while (lines_next(&lines, &error) != NEXT_NONE) {
        text_add_span(&text, lines.rest);
        text_add_byte(&text, '\n');
    }
    text_free(&lines.plain);
    input_close(&input);
    return text;
}

/* Blanks each line from its first word on, if cells or a border come before that. */
static void blank_side_text(Text *text)
{
    bool has_cells = false, is_beside = false, is_text = false;
    for (char *at = text->bytes; at < text->bytes + text->length; at++) {
        const bool is_word = is_letter(*at) || (unsigned char)*at >= 0x80;
        is_beside |= is_word && has_cells && !is_text && !is_digit(at[-1]);
        is_text |= is_word;
        has_cells |= !is_blank(*at);
        if (*at == '\n')
            has_cells = is_beside = is_text = false;
        else if (is_beside)
            *at = ' ';
    }
}

int64_t lens_find(Lens lens, Span text, Size size, Board *board)
{
    Text seen = {0};
    Input input;
    Sieve sieve;
    Frame frame;
    int64_t end = -1;
    if (lens == LENS_REDRAWN)
        redraw(&seen, text, size);
    else
        text_add_span(&seen, text);
    if (lens == LENS_NO_REMARKS)
        blank_side_text(&seen);
    input_open_text(&input, seen);
    sieve_open(&sieve, &input, size);
    for (bool has_outer = false; sieve_next(&sieve, &frame);) {
        /* Beside an answer of its own, a board inside other JSON is more likely for debugging. */
        if (frame.is_inner && has_outer)
            continue;
        has_outer = !frame.is_inner;
        board_copy(board, &frame.game.board);
        end = frame.end;
    }
    sieve_close(&sieve);
    input_close(&input);
    return end;
}

bool take_grouped_number(Span *rest, uint64_t *number)
{
    if (!number_take(rest, INT64_MAX, number))
        return false;
    uint64_t group;
    for (Span after = *rest; *number < INT64_MAX / 1000 && span_skip(&after, ",") &&
                             number_take(&after, 999, &group) && after.start - rest->start == 4;
         *rest = after)
        *number = *number * 1000 + group;
    return true;
}

bool says_won(Span text)
{
    for (Span word; !span_is_empty(word = span_take_letters(&text));) {
        const bool is_wont = span_length(text) >= 2 && is_one_of(*text.start, "'`") &&
                             lower_case(text.start[1]) == 't';
        if ((span_is_any_case(word, "won") && !is_wont) || span_is_any_case(word, "win"))
            return true;
    }
    return false;
}
