/* The output is made plain, and its last board of the right size is the answer. Prompts and all
 * other text are passed over, except for the words that tell a score, a win or a loss. */
#include "grade/slide/answer.h"

#include "base/error.h"
#include "base/input.h"
#include "base/number.h"
#include "base/text.h"
#include "grade/run/screen.h"
#include "read/caption.h"
#include "read/frame.h"
#include "read/lines.h"
#include "read/options.h"
#include "read/reader.h"
#include "read/score.h"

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

/* Finds the last board of this size. Returns an offset in its last line, or -1 if there is none. */
static int64_t find_board(Span text, bool skips_remarks, Size size, Board *board)
{
    Text seen = {0};
    Input input;
    Error unused;
    Frame frame;
    int64_t end = -1;
    text_add_span(&seen, text);
    if (skips_remarks)
        blank_side_text(&seen);
    input_open_text(&input, seen);
    Reader *reader = reader_open(
        &input, &(ReadOptions){.size = size, .scores = SCORES_IGNORED, .leniency = LENIENT});
    for (bool has_outer = false; reader_next(reader, &frame, &unused) == NEXT_FOUND;) {
        /* Beside an answer of its own, a board inside other JSON is more likely for debugging. */
        if (frame.is_inner && has_outer)
            continue;
        has_outer = !frame.is_inner;
        board_copy(board, &frame.game.board);
        end = frame.end;
    }
    reader_close(reader);
    input_close(&input);
    return end;
}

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
        text = lines_make_plain(text_span(&shown));
    }
    screen_free(screen);
    text_free(&shown);
    return text;
}

static void read_score(Answer *answer, Span text, int64_t right_score)
{
    const ScoreFinding finding = score_find_answer(text, right_score);
    answer->has_score = finding.verdict != SCORE_ABSENT && finding.figure.value != FIGURE_UNUSABLE;
    answer->score = answer->has_score ? finding.figure.value : 0;
}

static bool says_won(Span text)
{
    for (Span word; !span_is_empty(word = span_take_letters(&text));) {
        const bool is_wont = span_length(text) >= 2 && is_one_of(*text.start, "'`") &&
                             lower_case(text.start[1]) == 't';
        if ((span_is_any_case(word, "won") && !is_wont) || span_is_any_case(word, "win"))
            return true;
    }
    return false;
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

void answer_read(Answer *answer, Span output, Size size, int64_t right_score, AnswerReading reading)
{
    const bool is_screen = reading == READING_SCREEN || reading == READING_SCREEN_ROWS;
    Text whole = is_screen ? screen_text(output) : lines_make_plain(output);
    const Span text = text_span(&whole);
    const int64_t end = find_board(text, reading >= READING_SCREEN_ROWS, size, &answer->board);
    const Span after = {text.start + (end >= 0 ? end : 0), text.end};
    answer->has_board = end >= 0;
    answer->says_won = says_won(after);
    answer->says_lost = says_lost(after);
    read_score(answer, text, right_score);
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
