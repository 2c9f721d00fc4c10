#include "grade/answer.h"

#include "base/number.h"
#include "read/sieve.h"

static Text plain_text(Span output)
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

static void read_score(Answer *answer, Span rest)
{
    Span after = {rest.end, rest.end};
    for (Span word; !span_is_empty(word = span_take_letters(&rest));)
        after = span_is_any_case(word, "score") ? rest : after;
    while (!span_is_empty(after) && !is_digit(*after.start))
        after.start++;
    uint64_t score = 0;
    const bool is_negative = !span_is_empty(after) && after.start[-1] == '-';
    answer->has_score = number_take(&after, INT64_MAX, &score);
    answer->score = is_negative ? -(int64_t)score : (int64_t)score;
}

static void read_status(Answer *answer, Span rest)
{
    answer->says_won = answer->says_lost = false;
    for (Span word, previous = span_of(""); !span_is_empty(word = span_take_letters(&rest));
         previous = word) {
        answer->says_won |= span_is_any_case(word, "won") || span_is_any_case(word, "win");
        answer->says_lost |= span_is_any_case(word, "lost") || span_is_any_case(word, "lose") ||
                             (span_is_any_case(previous, "game") && span_is_any_case(word, "over"));
    }
}

void answer_read(Answer *answer, Span output, int rows, int columns)
{
    Input input;
    Sieve sieve;
    Frame frame;
    int64_t end = 0;
    input_open_text(&input, plain_text(output));
    const Span text = input.unread;
    sieve_open(&sieve, &input, (Size){rows, columns});
    bool has_outer = answer->has_board = false;
    while (sieve_next(&sieve, &frame)) {
        /* Beside an answer of its own, a board inside other JSON is more likely for debugging. */
        if (frame.is_inner && has_outer)
            continue;
        has_outer = !frame.is_inner;
        answer->has_board = true;
        board_copy(&answer->board, &frame.game.board);
        end = frame.end;
    }
    read_score(answer, text);
    read_status(answer, (Span){text.start + end, text.end});
    sieve_close(&sieve);
    input_close(&input);
}
