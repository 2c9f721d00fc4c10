/* A board is a run of like rows: as wide as each other, and with no text between them. Rows carry
 * no mark of where a board ends, so the stack holds them until the lines below them tell. A
 * trailer, or a line such as "4 2" above the run, gives the size of its last board. Any other is a
 * square, or of the --size. So with no option,
 *
 *     2 0          is two 2x2 boards, because a gap follows the first. Without the gap
 *     0 0          it could as well be one 4x2 board, and is refused. With the trailer
 *                  "# size=4x2" it is that one board, gap or no gap.
 *     0 0
 *     0 4 */
#include "read/cut.h"

#include "base/span.h"
#include "game/board.h"
#include "read/lines.h"
#include "read/row.h"
#include "read/words.h"

#include <inttypes.h>
#include <string.h>

/* A prompt has no line end of its own, so in saved output a board often starts on its line, as in
 * "Move? 2 0 0 4". Those numbers are a row only if the lines below lack just that one. A pair is
 * far more often a place or a size. */
static bool completes_board(const Stack *stack)
{
    const Row *row = stack->rows[0];
    const Size size =
        stack->options->size.rows != 0 ? stack->options->size : (Size){row->count, row->count};
    return row->count == size.columns && size.rows >= 3 &&
           stack_run_length(stack, 0, GAP_BLANK) == size.rows;
}

static bool check_tiles(Stack *stack, int count, Error *error)
{
    for (int index = 0; index < count; index++) {
        Row *row = stack->rows[index];
        if (cells_to_tiles(row->cells, row->count, stack->options, error) < row->count) {
            error->line = row->line;
            return false;
        }
    }
    return true;
}

/* Whether the first column counts 0, 1, 2 or 1, 2, 3, down the rows. */
static bool has_row_numbers(const Stack *stack, int length)
{
    for (int index = 0; index < length; index++)
        if (stack->rows[index]->cells[0] != index + (stack->rows[0]->cells[0] == 1))
            return false;
    return length >= 2;
}

/* Whether the rows have a frame of * around them, as the rows of * 2 0 * have. In a small board
 * with no other mark for an empty cell, the frame is more likely empty cells. */
static bool has_frame_of_marks(const Stack *stack, int length)
{
    const Row *top = stack->rows[0], *bottom = stack->rows[length - 1];
    bool mixes_marks = false, is_full = length > BOARD_USUAL_SIDE;
    if (length < 3 || top->has_number || bottom->has_number || !is_one_of(top->empty_mark, "*-_"))
        return false;
    for (int index = 1; index < length - 1; index++) {
        const Row *row = stack->rows[index];
        if (row->cells[0] != 0 || row->cells[row->count - 1] != 0)
            return false;
        mixes_marks |= row->mixes_marks;
        is_full &= row_count_other_than(row, 0) == row->count - 2;
    }
    return mixes_marks || is_full;
}

/* In a list of "- 2 0 0 4" the dashes could be empty cells. They are bullets if the rows make a
 * board without them, and none with them. */
static void drop_bullets(Stack *stack, int length)
{
    const int columns = stack->options->size.rows != 0 ? stack->options->size.columns : length;
    for (int index = 0; index < length; index++)
        if (!stack->rows[index]->has_bullet || stack->rows[index]->count != columns + 1)
            return;
    for (int index = 0; index < length && columns >= 2; index++) {
        Row *row = stack->rows[index];
        memmove(row->cells, row->cells + 1, (size_t)--row->count * sizeof(Tile));
        row->has_bullet = false;
        note_first(&stack->notes->text_line, row->line);
    }
}

/* A table of other numbers, such as tiles and their counts, has a heading with a word for each
 * column. So may a board, but that is as large as the boards beside it. */
static bool check_not_table(Stack *stack, const Frame *frame, bool may_be_table, Error *error)
{
    const Size size = board_size(&frame->game.board);
    const int64_t line = may_be_table ? frame->line : stack->last_table_line;
    const bool is_resized = stack->last_size.rows != 0 && !size_equal(stack->last_size, size);
    stack->last_size = size;
    stack->last_table_line = may_be_table ? frame->line : 0;
    if (!is_resized || line == 0)
        return true;
    refuse(error, "these rows have a heading for each column, and not the size of the other board",
           "if they are a table, put # before each; if they are a board, put an empty line above "
           "them");
    error->line = line;
    return false;
}

static void refuse_unlike(const Row *above, const Row *row, Error *error)
{
    if (row->count == above->count)
        refuse(error,
               PHRASE("this row and line %" PRId64 " start in different columns", above->line),
               "write 0 for an empty cell");
    else
        refuse(error,
               PHRASE("this row has %d cells but line %" PRId64 " has %d", row->count, above->line,
                      above->count),
               "make them equal, with 0 for an empty cell; " NO_ROW_CURE);
    error->line = row->line;
}

/* Says why no board can be cut from a run of this length. What stops the run tells most, then a
 * number that is no tile, and then its shape. */
static Next refuse_run(Stack *stack, int length, bool is_broken_off, Size wanted, Error *error)
{
    const Row *first = stack->rows[0], *next = stack->rows[length];
    const bool has_blank = is_broken_off && row_count_other_than(next, BLANK_FIELD) < next->count;
    if (is_broken_off && !has_blank && row_count_other_than(first, BLANK_FIELD) == first->count) {
        refuse_unlike(stack->rows[length - 1], next, error);
    } else if (check_tiles(stack, length + has_blank, error)) {
        size_refuse((Size){length, first->count}, wanted, error);
        error->line = first->line;
    } else if (has_row_numbers(stack, length)) {
        error_set_cure(error, "if the first column numbers the rows, remove it, and any line that "
                              "numbers the columns");
    } else if (!is_broken_off && square_of(length * first->count).rows != 0) {
        cells_offer_exponents(first->cells, first->count, stack->options, error);
    }
    const bool may_be_flat = stack->options->size.rows == 0 && square_of(first->count).rows != 0;
    if (first->count > cells_wanted(stack->options) && !may_be_flat)
        error_set_cure(error, template_cure(first->count + first->margin, stack->options).text);
    return NEXT_FAILED;
}

/* Refuses a run of no given size if it could be read in two ways. */
static bool check_one_reading(const Stack *stack, int length, bool has_trailer, Error *error)
{
    const Row *row = stack->rows[0];
    if (row_looks_flat(row) && row->gap != GAP_NONE &&
        (stack_run_length(stack, 0, GAP_BORDER) == row->count ||
         (length == row->count && row->gap == GAP_TEXT)))
        return refuse(error, "16 lines of 16 numbers can be read two ways",
                      "give --size 4 for 16 boards, or --size 16 for one");
    if (!has_trailer && row->count == 2 && length > 2 && row->is_indented)
        return refuse(error, "the table can be read two ways",
                      "give --size 2 if its outer bars are a border, or --size 4 if blank cells "
                      "lie outside them");
    return true;
}

bool cut_skip_heading(Stack *stack)
{
    const Row *row = stack->rows[0];
    if (!row->has_prompt && stack_starts_with_size(stack))
        stack->stated = (Size){(int)row->cells[0], (int)row->cells[1]};
    else if (!row->has_prompt || row->is_mostly_row || completes_board(stack))
        return false;
    stack_drop_row(stack, 0, GAP_TEXT);
    return true;
}

/* What comes after the first run of like rows. */
typedef enum {
    RUN_ENDS_FREELY,   /* Text, the end of the input, or nothing that has been read yet. */
    RUN_BROKEN_OFF,    /* A row that is not like them, with no text between. */
    RUN_HAS_TRAILER,   /* A line of fields, which belong to the run's last board. */
    RUN_ENDS_IN_FAULT, /* A line that was meant as a row or a trailer, and is neither. */
} RunEnd;

/* The first run of like rows, and what the input and the options say of its boards. */
typedef struct {
    int length; /* How many rows the run has. */
    RunEnd end;
    Fields stated; /* What a trailer or a size line says of the last board. */
    Size wanted;   /* The size that `stated` or --size gives, if either does. */
} RowRun;

static RunEnd find_run_end(const Stack *stack, int length, const AfterRows *after)
{
    if (stack->rows[length]->gap == GAP_TEXT)
        return RUN_ENDS_FREELY;
    if (length < stack->count)
        return length < stack_settled_count(stack) ? RUN_BROKEN_OFF : RUN_ENDS_FREELY;
    return after->trailer != NULL ? RUN_HAS_TRAILER
           : after->fault != NULL ? RUN_ENDS_IN_FAULT
                                  : RUN_ENDS_FREELY;
}

/* Refuses a run that could be read in two ways, whatever its length. */
static bool describe_run(Stack *stack, const AfterRows *after, RowRun *run, Error *error)
{
    const Row *row = stack->rows[0];
    run->length = stack_run_length(stack, 0, GAP_TEXT);
    run->end = find_run_end(stack, run->length, after);
    run->stated = run->end == RUN_HAS_TRAILER ? *after->trailer : (Fields){0};
    if (stack->stated.rows != 0 && !fields_have(&run->stated, FIELD_SIZE)) {
        run->stated.given |= 1U << FIELD_SIZE;
        run->stated.size = stack->stated;
    }
    if (row->has_bullet && run->stated.given == 0)
        drop_bullets(stack, stack_run_length(stack, 0, GAP_BLANK));
    if (row->has_prompt && !completes_board(stack))
        return refuse(
            error,
            "text comes before the numbers on this line, and they are not the first row of the "
            "board below",
            "remove the text, or " TEMPLATE_CURE);
    if (!row->has_number && has_frame_of_marks(stack, stack_run_length(stack, 0, GAP_BLANK)))
        return refuse(error, "the marks around these rows may be a frame or empty cells",
                      "remove the frame, or write 0 for every empty cell");
    return size_wanted(&run->stated, stack->options, &run->wanted, error) &&
           (run->wanted.rows != 0 ||
            check_one_reading(stack, run->length, run->end == RUN_HAS_TRAILER, error));
}

/* How the first board is cut from the run. */
typedef enum {
    CUT_STATED, /* The run is just the board that a trailer or a size line describes. */
    CUT_BARE,   /* Its first rows are a board of which nothing is stated. More may follow. */
    CUT_NONE,   /* No board can be cut from it with certainty. */
} Cut;

/* Sets the size of the first board, and tells how it is cut. */
static Cut choose_cut(const Stack *stack, const RowRun *run, Size *size)
{
    const Row *row = stack->rows[0];
    const Size bare = stack_bare_size(stack, row),
               last = run->wanted.rows != 0 ? run->wanted : bare;
    const bool is_stated = run->stated.given != 0;
    const int stated_height = is_stated ? row_board_height(row, last) : 0;
    const Cut cut = run->length == stated_height ? CUT_STATED : CUT_BARE;
    *size = cut == CUT_STATED ? last : bare;
    const int height = row_board_height(row, *size);
    if (height == 0 || height > BOARD_MAX_SIDE || (height > 1 && row->count > BOARD_MAX_SIDE))
        return CUT_NONE;
    if (cut == CUT_BARE) {
        /* A square above a trailer with no size is one state, which --size must not cut up. */
        const bool is_one_state = run->end == RUN_HAS_TRAILER &&
                                  !fields_have(&run->stated, FIELD_SIZE) &&
                                  run->length == row->count;
        if (is_one_state || height + stated_height > run->length ||
            (is_stated && stated_height == 0))
            return CUT_NONE;
    }
    /* Something must show where the board ends: a gap, the end of the run, or --size. */
    const bool is_parted =
        height == 1 || stack->rows[height]->gap != GAP_NONE ||
        (height == run->length ? run->end != RUN_BROKEN_OFF : stack->options->size.rows != 0);
    return is_parted ? cut : CUT_NONE;
}

Next cut_take_board(Stack *stack, AfterRows *after, Frame *frame, Caption *beside, Error *error)
{
    const Row *row = stack->rows[0];
    RowRun run = {0};
    Size size;
    frame_begin(frame, row->line,
                row->separator == '|'   ? "box"
                : row->separator == ' ' ? "state"
                                        : NULL);
    if (!describe_run(stack, after, &run, error))
        return error_at(error, row->line);
    const Cut cut = choose_cut(stack, &run, &size);
    const int height = row_board_height(row, size);
    /* A fault spoils the board that it touches, but not one that a gap parts from it. */
    if (run.end == RUN_ENDS_IN_FAULT &&
        (run.length <= height || stack->rows[height]->gap == GAP_NONE)) {
        *error = *after->fault;
        return NEXT_FAILED;
    }
    if (cut == CUT_NONE)
        return refuse_run(stack, run.length, run.end == RUN_BROKEN_OFF, run.wanted, error);
    if (cut == CUT_STATED) {
        frame->fields = run.stated;
        after->trailer = run.end == RUN_HAS_TRAILER ? NULL : after->trailer;
        stack->stated = (Size){0};
    }
    /* No format writes a board as one flat row. */
    if (height != size.rows)
        frame->format = NULL;
    const bool may_be_table =
        run.wanted.rows == 0 && run.end != RUN_HAS_TRAILER && row->heading_words == row->count;
    const Next next = stack_take_rows(stack, height, frame, beside, error);
    return next != NEXT_FOUND || check_not_table(stack, frame, may_be_table, error) ? next
                                                                                    : NEXT_FAILED;
}
