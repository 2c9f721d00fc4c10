#include "grade/slide/answer.h"

#include "base/number.h"
#include "grade/lens.h"
#include "read/screen.h"

/* What was cleared or scrolled away comes first, as a program may clear the screen as it ends. */
static Text screen_text(Span output)
{
    Text shown = {0}, text = {0};
    if (!span_has(output, '\033'))
        return text;
    Screen *screen = screen_create();
    while (!span_is_empty(output)) {
        screen_feed(screen, span_cut(&output, '\n'));
        screen_feed(screen, span_of("\r\n"));
    }
    if (screen->has_placed) {
        text_add_span(&shown, text_span(&screen->scrollback));
        screen_write(screen, &shown);
        text = plain_text(text_span(&shown));
    }
    screen_free(screen);
    text_free(&shown);
    return text;
}

static void read_score(Answer *answer, Span rest)
{
    Span after = {rest.end, rest.end};
    for (Span word; !span_is_empty(word = span_take_letters(&rest));)
        after = span_is_any_case(word, "score") ? rest : after;
    while (!span_is_empty(after) && !is_digit(*after.start))
        after.start++;
    uint64_t score = 0;
    const bool is_negative = !span_is_empty(after) && after.start[-1] == '-';
    answer->has_score = take_grouped_number(&after, &score);
    answer->score = is_negative ? -(int64_t)score : (int64_t)score;
}

static bool says_lost(Span rest)
{
    for (Span word, previous = span_of(""); !span_is_empty(word = span_take_letters(&rest));
         previous = word)
        if (span_is_any_case(word, "lost") || span_is_any_case(word, "lose") ||
            (span_is_any_case(previous, "game") && span_is_any_case(word, "over")))
            return true;
    return false;
}

void answer_read(Answer *answer, Span output, Size size, Reading reading)
{
    const bool is_screen = reading == READING_SCREEN || reading == READING_SCREEN_ROWS;
    Text whole = is_screen ? screen_text(output) : plain_text(output);
    const Span text = text_span(&whole);
    const int64_t end = lens_find(reading >= READING_SCREEN_ROWS ? LENS_NO_REMARKS : LENS_NONE,
                                  text, size, &answer->board);
    const Span after = {text.start + (end >= 0 ? end : 0), text.end};
    answer->has_board = end >= 0;
    answer->says_won = says_won(after);
    answer->says_lost = says_lost(after);
    read_score(answer, text);
    text_free(&whole);
}

/* A judge compares the words as text, so 02 and +2 will not do for 2. */
static bool read_token(Span word, Tile *tile)
{
    const bool is_negative = span_skip(&word, "-");
    uint64_t number = 0;
    const bool is_plain = (span_first(word) != '0' || (span_length(word) == 1 && !is_negative)) &&
                          number_read(word, INT64_MAX, &number);
    *tile = is_negative ? -(Tile)number : (Tile)number;
    return is_plain;
}

void answer_read_tokens(Answer *answer, Span output, Size size)
{
    static const char spaces[] = " \t\n\r\v\f";
    int count = 0;
    answer->has_board = answer->has_score = answer->says_won = answer->says_lost = false;
    board_clear(&answer->board, size.rows, size.columns);
    for (output = span_trim(output, spaces); !span_is_empty(output);
         output = span_trim(output, spaces)) {
        Span word = {output.start, output.start};
        while (word.end < output.end && !is_one_of(*word.end, spaces))
            word.end++;
        output.start = word.end;
        if (count == board_cell_count(&answer->board) ||
            !read_token(word, &answer->board.cells[count++]))
            return;
    }
    answer->has_board = count == board_cell_count(&answer->board);
}
