/* A board is a run of like rows: as wide as each other, and with no text between them. Rows carry
 * no mark of where a board ends, so they are held here until the lines below them tell. A trailer,
 * or a line such as "4 2" above the run, gives the size of its last board. Any other is a square,
 * or of the --size. So with no option,
 *
 *     2 0          is two 2x2 boards, because a gap follows the first. Without the gap
 *     0 0          it could as well be one 4x2 board, and is refused. With the trailer
 *                  "# size=4x2" it is that one board, gap or no gap.
 *     0 0
 *     0 4
 *
 * Some lines only look like rows, and are dropped into the caption of the next: the margins of a
 * spreadsheet, the blank lines of tall cells, a size, or numbers that end a sentence. */
#include "read/parts.h"

#include <inttypes.h>
#include <stdlib.h>

/* The lines that one drawn row may take. */
enum { CELL_HEIGHT_MAX = ROWS_SEEN - BOARD_MAX_SIDE - 1 };

static void begin_next_row(Stack *stack, Gap gap)
{
    if (stack->rows[stack->count] == NULL)
        stack->rows[stack->count] = reallocate(NULL, sizeof(Row));
    Row *row = stack_next_row(stack);
    row->gap = gap;
    row->count = 0;
    row->heading_words = 0;
    row->has_prompt = false;
    caption_clear(&row->above);
    caption_clear(&row->beside);
}

void stack_open(Stack *stack, const ReadOptions *options, ReadNotes *notes)
{
    *stack = (Stack){options, notes, .band = -1};
    begin_next_row(stack, GAP_TEXT);
}

void stack_close(Stack *stack)
{
    for (int index = 0; index <= STACK_MAX; index++)
        free(stack->rows[index]);
}

/* Takes a row out, and keeps its memory for a later one. */
static void remove_row(Stack *stack, int index)
{
    Row *row = stack->rows[index];
    memmove(stack->rows + index, stack->rows + index + 1,
            (size_t)(stack->count - index) * sizeof(Row *));
    stack->rows[stack->count--] = row;
}

/* Makes a row a part of the gap above the next. */
static void drop_row(Stack *stack, int index, Gap gap)
{
    Row *row = stack->rows[index], *next = stack->rows[index + 1];
    caption_move(&row->beside, &row->above);
    caption_move(&next->above, &row->above);
    caption_copy(&next->above, &row->above);
    gap = row->gap > gap ? row->gap : gap;
    next->gap = next->gap > gap ? next->gap : gap;
    if (gap == GAP_TEXT)
        note_first(&stack->notes->text_line, row->line);
    remove_row(stack, index);
}

/* A table is adjacent lines of a spreadsheet, with equally many fields. If it has just the size
 * that is wanted, its blank fields are empty cells. Otherwise they are a margin:
 *
 *     ,4,32,4                         ,2,0,4
 *     ,16,16,2     is 4x4, with       ,0,0,0     is 3x3, and
 *     ,2,2,4       empty cells        ,8,0,2     has a margin
 *     ,,,16 */

static bool is_in_table(const Row *row)
{
    return is_one_of(row->separator, ",;\t");
}

static bool is_table_a_board(const Stack *stack)
{
    const Size size = size_or_usual(stack->options->size);
    const bool is_given = stack->options->size.rows != 0;
    bool has_cell = false;
    for (int index = stack->count - stack->table; index < stack->count; index++) {
        const Row *row = stack->rows[index];
        /* A program may end every cell with a separator. Only --size tells that from a margin. */
        const bool has_ending =
            is_given && row->count == size.columns + 1 && row->cells[size.columns] == BLANK_FIELD;
        if ((row->count != size.columns && !has_ending) || (row->empty_mark != '\0' && !is_given))
            return false;
        has_cell |= row_count_other_than(row, BLANK_FIELD) > 0;
    }
    return has_cell && stack->table == size.rows && !stack->is_table_long;
}

/* Whether a line of the table with one tile on it is more likely a row than a title or a score. */
static bool may_hide_rows(const Stack *stack)
{
    bool has_row = false;
    for (int index = stack->count - stack->table; index < stack->count; index++) {
        const Row *row = stack->rows[index];
        if (row_count_other_than(row, BLANK_FIELD) < 2)
            continue;
        if (row->cells[0] == BLANK_FIELD || row->cells[row->count - 1] == BLANK_FIELD)
            return true;
        has_row = true;
    }
    return !has_row && stack->table > 1 &&
           stack->rows[stack->count - 1]->count >= size_or_usual(stack->options->size).columns;
}

/* Whether the table is a square with no margin, so that each of its lines is a row. */
static bool is_table_square(const Stack *stack)
{
    for (int index = stack->count - stack->table; index < stack->count; index++)
        if (row_count_other_than(stack->rows[index], BLANK_FIELD) == stack->table &&
            stack->rows[index]->count == stack->table)
            return stack->options->size.rows == 0 && !stack->is_table_long;
    return false;
}

/* Takes the blank fields off both ends of a row. Any that is left is refused later, as no tile. */
static void trim_row(Stack *stack, int index, bool keeps_lone_tile)
{
    Row *row = stack->rows[index];
    const int filled = row_count_other_than(row, BLANK_FIELD);
    const bool is_lenient = stack->options->is_lenient;
    if (filled == row->count)
        return;
    int first = 0, count = 0;
    while (filled > 0 && row->cells[first] == BLANK_FIELD)
        first++;
    const Tile lone = filled == 1 ? row->cells[first] : 0;
    if (keeps_lone_tile && tile_is_valid(lone) && lone != USUAL_TARGET && !is_lenient)
        return;
    if (filled < 2) {
        if (row->has_number)
            caption_add_lone_number(&row->above, lone);
        drop_row(stack, index, row->has_number ? GAP_TEXT : GAP_BLANK);
        return;
    }
    /* On a screen, tabs repeat to line the cells up. */
    const bool is_padded = is_lenient && !is_one_of(row->separator, ",;[");
    for (int field = first, left = filled; left > 0; left -= row->cells[field++] != BLANK_FIELD)
        if (!is_padded || row->cells[field] != BLANK_FIELD)
            row->cells[count++] = row->cells[field];
    row->count = count;
    row->margin = is_in_table(row) ? first : 0;
    if (is_lenient && count != filled)
        drop_row(stack, index, GAP_TEXT);
}

/* `has_ended` is false if the table is only too long to wait for. */
static void settle_table(Stack *stack, bool has_ended)
{
    const bool is_board = stack->table > 0 && is_table_a_board(stack);
    const bool keeps_lone_tiles = stack->table > 0 && may_hide_rows(stack);
    /* Its blanks stay in it, to be refused. */
    if (!is_board && is_table_square(stack))
        stack->table = 0;
    for (int index = stack->count - 1; stack->table > 0; index--, stack->table--) {
        Row *row = stack->rows[index];
        if (!is_board) {
            trim_row(stack, index, keeps_lone_tiles);
            continue;
        }
        row->count = size_or_usual(stack->options->size).columns;
        for (int cell = 0; cell < row->count; cell++)
            row->cells[cell] = row->cells[cell] == BLANK_FIELD ? 0 : row->cells[cell];
    }
    stack->is_table_long = !has_ended;
}

/* Whether a row is 16 numbers that are not drawn, and so may be a flat 4x4 board. */
static bool looks_flat(const Row *row)
{
    return row->count == BOARD_USUAL_SIDE * BOARD_USUAL_SIDE && row->separator != '|';
}

/* The size of a board of such rows, where nothing in the input states one. */
static Size bare_size(const Stack *stack, const Row *row)
{
    const int side = looks_flat(row) ? BOARD_USUAL_SIDE : row->count;
    return stack->options->size.rows != 0 ? stack->options->size : (Size){side, side};
}

/* Some games draw each cell several lines tall. Of the lines between two borders, this keeps only
 * the one with the numbers. Lines that could be a whole board are left as they are. */
static void collapse_band(Stack *stack)
{
    const int first = stack->count - stack->band;
    if (stack->band < 2 || first < 0 ||
        stack->band % bare_size(stack, stack->rows[first]).rows == 0)
        return;
    int kept = first, filled = 0;
    for (int index = first; index < stack->count; index++) {
        const bool has_tile = row_count_other_than(stack->rows[index], 0) > 0;
        if (stack->rows[index]->count != stack->rows[first]->count || (filled += has_tile) > 1)
            return;
        kept = has_tile ? index : kept;
    }
    for (int index = stack->count - 1; index >= first; index--)
        if (index != kept)
            drop_row(stack, index, GAP_NONE);
}

void stack_add_row(Stack *stack)
{
    const Row *row = stack_next_row(stack);
    if (row->gap != GAP_NONE || !is_in_table(row) ||
        (stack->table > 0 && row->count != stack->rows[stack->count - 1]->count))
        settle_table(stack, true);
    const bool is_in_band =
        stack->band >= 0 && stack->band < CELL_HEIGHT_MAX && row->separator == '|';
    stack->band = is_in_band ? stack->band + 1 : -1;
    stack->count++;
    begin_next_row(stack, GAP_NONE);
    if (!is_in_table(row))
        trim_row(stack, stack->count - 1, false);
    else if (++stack->table == TABLE_MAX)
        settle_table(stack, false);
}

void stack_add_gap(Stack *stack, Gap gap)
{
    settle_table(stack, true);
    if (gap == GAP_BORDER)
        collapse_band(stack);
    stack->band = gap == GAP_BORDER ? 0 : -1;
    Row *next = stack_next_row(stack);
    next->gap = next->gap > gap ? next->gap : gap;
    next->heading_words = 0;
}

/* How many rows are settled: all but those of a table that has not ended. */
static int settled_count(const Stack *stack)
{
    return stack->count - stack->table;
}

bool stack_wants_lines(const Stack *stack)
{
    /* Text ends a run, but it may stand between a size and its rows. */
    const bool may_be_size = stack->count == 1 && stack->rows[0]->count == 2;
    return stack->count == 0 || (settled_count(stack) < ROWS_SEEN &&
                                 (stack_next_row(stack)->gap != GAP_TEXT || may_be_size));
}

/* How many like rows there are from this one on, before a gap that is at least as wide as `end`. */
static int run_length(const Stack *stack, int first, Gap end)
{
    const Row *like = stack->rows[first];
    int index = first + 1;
    while (index < settled_count(stack) && stack->rows[index]->gap < end &&
           stack->rows[index]->count == like->count &&
           (stack->rows[index]->margin == like->margin || stack->options->is_lenient))
        index++;
    return index - first;
}

/* How many such rows make a board of this size: one if each is a flat board, and 0 if none do. */
static int height_of(const Row *row, Size size)
{
    return row->count == size.rows * size.columns ? 1 : row->count == size.columns ? size.rows : 0;
}

/* Whether the first row is two numbers that give the size of the rows below. With two columns they
 * would pass for a row themselves, so then a score must follow, as in a save of GNOME 2048. */
static bool is_size_line(const Stack *stack)
{
    const Row *row = stack->rows[0];
    if (row->count != 2 || settled_count(stack) < 2 || row->separator == '|' ||
        stack->stated.rows != 0)
        return false;
    const Tile rows = row->cells[0], columns = row->cells[1];
    const int length = run_length(stack, 0, GAP_TEXT);
    if (rows < 1 || rows > BOARD_MAX_SIDE || columns < 2 || columns > BOARD_MAX_SIDE)
        return false;
    if (columns != 2)
        return stack->rows[1]->count == columns || stack->rows[1]->count == rows * columns;
    return length == rows + 1 && rows > 1 && stack->options->size.rows != length &&
           stack->rows[length]->above.has_lone_number;
}

/* A prompt has no line end of its own, so in saved output a board often starts on its line, as in
 * "Move? 2 0 0 4". Those numbers are a row only if the lines below lack just that one. A pair is
 * far more often a place or a size. */
static bool completes_board(const Stack *stack)
{
    const Row *row = stack->rows[0];
    const Size size =
        stack->options->size.rows != 0 ? stack->options->size : (Size){row->count, row->count};
    return row->count == size.columns && size.rows >= 3 &&
           run_length(stack, 0, GAP_BLANK) == size.rows;
}

/* Whether the last of these rows is a border, such as - - - -, in a mark that no other row uses. */
static bool ends_in_spaced_border(const Stack *stack, int length)
{
    const char mark = stack->rows[length - 1]->empty_mark;
    for (int index = 0; index < length; index++)
        if (stack->rows[index]->has_number && stack->rows[index]->empty_mark == mark)
            return false;
    return is_one_of(mark, "-_*");
}

/* For a lenient reader, boards are counted from the end of their run, since a program prints its
 * answer last. Returns whether that leaves the first row over. */
static bool is_stray(const Stack *stack)
{
    const int height = height_of(stack->rows[0], stack->options->size);
    int end = run_length(stack, 0, GAP_TEXT);
    if (height == 0 || end < height || end >= ROWS_SEEN)
        return height == 0 || end < height;
    end -= end % height != 0 && ends_in_spaced_border(stack, end);
    /* A few rows after a gap are not the end of a board that was whole before it. */
    for (int row = end - 1; row > end - height && row >= height; row--)
        if (stack->rows[row]->gap != GAP_NONE &&
            run_length(stack, row - height, GAP_BORDER) == height)
            end = row;
    return end % height != 0;
}

bool stack_skip_heading(Stack *stack)
{
    const Row *row = stack->rows[0];
    const bool is_lenient = stack->options->is_lenient;
    if (!row->has_prompt && is_size_line(stack))
        stack->stated = is_lenient ? (Size){0} : (Size){(int)row->cells[0], (int)row->cells[1]};
    else if (is_lenient ? !is_stray(stack)
                        : !row->has_prompt || row->is_mostly_row || completes_board(stack))
        return false;
    else if (is_lenient && row->count >= stack->options->size.columns && row->has_number)
        note_first(&stack->notes->lost_line, row->line);
    drop_row(stack, 0, GAP_TEXT);
    return true;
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

/* For a run whose size nothing gives. */
static bool check_one_reading(const Stack *stack, int length, bool has_trailer, Error *error)
{
    const Row *row = stack->rows[0];
    if (looks_flat(row) && row->gap != GAP_NONE &&
        (run_length(stack, 0, GAP_BORDER) == row->count ||
         (length == row->count && row->gap == GAP_TEXT)))
        return refuse(error, "16 lines of 16 numbers can be read two ways",
                      "give --size 4 for 16 boards, or --size 16 for one");
    if (!has_trailer && row->count == 2 && length > 2 && row->is_indented)
        return refuse(error, "the table can be read two ways",
                      "give --size 2 if its outer bars are a border, or --size 4 if blank cells "
                      "lie outside them");
    return true;
}

/* Moves the first rows into the frame. */
static Next take_rows(Stack *stack, int count, Frame *frame, Caption *beside, Error *error)
{
    Board *board = &frame->game.board;
    for (int index = 0; index < count; index++) {
        const Row *row = stack->rows[index];
        memcpy(frame_row(frame), row->cells, (size_t)row->count * sizeof(Tile));
        frame_add_row(frame, row->count, error);
        frame->end = row->offset;
    }
    const int good = cells_to_tiles(board->cells, board_cell_count(board), stack->options, error);
    if (good < board_cell_count(board)) {
        cells_offer_exponents(board->cells, board_cell_count(board), stack->options, error);
        return error_at(error, stack->rows[good / board->columns]->line);
    }
    caption_clear(&stack->rows[0]->above);
    for (; count > 0; count--) {
        caption_move(&stack->rows[0]->above, beside);
        caption_move(&stack->rows[0]->beside, beside);
        remove_row(stack, 0);
    }
    return frame_finish(frame, false, stack->options, error) ? NEXT_FOUND
                                                             : error_at(error, frame->line);
}

Next stack_take(Stack *stack, AfterRows *after, Frame *frame, Caption *beside, Error *error)
{
    const ReadOptions *options = stack->options;
    const Row *row = stack->rows[0];
    const int length = run_length(stack, 0, GAP_TEXT);
    const Gap gap_after = stack->rows[length]->gap;
    const bool is_last_run = length == stack->count && gap_after != GAP_TEXT;
    const bool has_trailer = is_last_run && after->trailer != NULL;
    if (row->has_bullet && !has_trailer && stack->stated.rows == 0)
        drop_bullets(stack, run_length(stack, 0, GAP_BLANK));
    frame_begin(frame, row->line,
                row->separator == '|'   ? "box"
                : row->separator == ' ' ? "state"
                                        : NULL);
    if (options->is_lenient)
        return take_rows(stack, height_of(row, options->size), frame, beside, error);
    if (row->has_prompt && !completes_board(stack)) {
        refuse(error,
               "text comes before the numbers on this line, and they are not the first row of the "
               "board below",
               "remove the text, or write it in a template for --from, with {cells} for a whole "
               "board or {skip} for any word");
        return error_at(error, row->line);
    }

    if (has_frame_of_marks(stack, run_length(stack, 0, GAP_BLANK))) {
        refuse(error, "the marks around these rows may be a frame or empty cells",
               "remove the frame, or write 0 for every empty cell");
        return error_at(error, row->line);
    }

    /* What the input states is of the run's last board, which takes `claimed` rows. */
    Fields stated = has_trailer ? *after->trailer : (Fields){0};
    if (stack->stated.rows != 0 && !fields_have(&stated, FIELD_SIZE)) {
        stated.given |= 1U << FIELD_SIZE;
        stated.size = stack->stated;
    }
    Size wanted;
    if (!size_wanted(&stated, options, &wanted, error) ||
        (wanted.rows == 0 && !check_one_reading(stack, length, has_trailer, error)))
        return error_at(error, row->line);
    const Size bare = bare_size(stack, row), last = wanted.rows != 0 ? wanted : bare;
    const int claimed = stated.given != 0 ? height_of(row, last) : 0;
    const bool is_last = length == claimed;
    const int height = is_last ? claimed : height_of(row, bare);
    if (is_last_run && after->fault != NULL &&
        (length <= height || stack->rows[height]->gap == GAP_NONE)) {
        *error = *after->fault;
        return NEXT_FAILED;
    }

    const bool is_broken_off = length < settled_count(stack) && gap_after != GAP_TEXT;
    const bool fits = height > 0 && height + (is_last ? 0 : claimed) <= length &&
                      (stated.given == 0 || claimed > 0);
    /* A square above a trailer with no size is one whole state, which --size must not cut up. */
    const bool is_one_state =
        has_trailer && !fields_have(&stated, FIELD_SIZE) && length == row->count;
    if (!fits || (!is_last && is_one_state) || height > BOARD_MAX_SIDE ||
        (height > 1 && row->count > BOARD_MAX_SIDE))
        return refuse_run(stack, length, is_broken_off, wanted, error);
    const bool is_parted = height == 1 || stack->rows[height]->gap != GAP_NONE ||
                           (height == length ? !is_broken_off : options->size.rows != 0);
    if (!is_parted)
        return refuse_run(stack, length, is_broken_off, wanted, error);

    if (is_last) {
        frame->fields = stated;
        after->trailer = has_trailer ? NULL : after->trailer;
        stack->stated = (Size){0};
    }
    if (height != (is_last ? last : bare).rows)
        frame->format = NULL;
    const bool may_be_table = wanted.rows == 0 && !has_trailer && row->heading_words == row->count;
    const Next next = take_rows(stack, height, frame, beside, error);
    return next != NEXT_FOUND || check_not_table(stack, frame, may_be_table, error) ? next
                                                                                    : NEXT_FAILED;
}
