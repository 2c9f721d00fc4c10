#include "read/settle.h"

#include "base/span.h"
#include "game/board.h"
#include "game/game.h"
#include "read/caption.h"
#include "read/words.h"

/* The lines that one drawn row may take. */
enum { CELL_HEIGHT_MAX = ROWS_SEEN - BOARD_MAX_SIDE - 1 };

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
    const bool ignores_margins = stack->options->leniency.ignores_margins;
    if (filled == row->count)
        return;
    int first = 0, count = 0;
    while (filled > 0 && row->cells[first] == BLANK_FIELD)
        first++;
    const Tile lone = filled == 1 ? row->cells[first] : 0;
    if (keeps_lone_tile && tile_is_valid(lone) && lone != USUAL_TARGET && !ignores_margins)
        return;
    if (filled < 2) {
        if (row->has_number)
            caption_add_lone_number(&row->above, lone);
        stack_drop_row(stack, index, row->has_number ? GAP_TEXT : GAP_BLANK);
        return;
    }
    /* On a screen, tabs repeat to line the cells up. */
    const bool is_padded = ignores_margins && !is_one_of(row->separator, ",;[");
    for (int field = first, left = filled; left > 0; left -= row->cells[field++] != BLANK_FIELD)
        if (!is_padded || row->cells[field] != BLANK_FIELD)
            row->cells[count++] = row->cells[field];
    row->count = count;
    row->margin = is_in_table(row) ? first : 0;
    if (ignores_margins && count != filled)
        stack_drop_row(stack, index, GAP_TEXT);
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

/* Some games draw each cell several lines tall. Of the lines between two borders, this keeps only
 * the one with the numbers. Lines that could be a whole board are left as they are. */
static void collapse_band(Stack *stack)
{
    const int first = stack->count - stack->band;
    if (stack->band < 2 || first < 0 ||
        stack->band % stack_bare_size(stack, stack->rows[first]).rows == 0)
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
            stack_drop_row(stack, index, GAP_NONE);
}

void settle_add_row(Stack *stack)
{
    const Row *row = stack_next_row(stack);
    if (row->gap != GAP_NONE || !is_in_table(row) ||
        (stack->table > 0 && row->count != stack->rows[stack->count - 1]->count))
        settle_table(stack, true);
    const bool is_in_band =
        stack->band >= 0 && stack->band < CELL_HEIGHT_MAX && row->separator == '|';
    stack->band = is_in_band ? stack->band + 1 : -1;
    stack->count++;
    stack_begin_next_row(stack, GAP_NONE);
    if (!is_in_table(row))
        trim_row(stack, stack->count - 1, false);
    else if (++stack->table == TABLE_MAX)
        settle_table(stack, false);
}

void settle_add_gap(Stack *stack, Gap gap)
{
    settle_table(stack, true);
    if (gap == GAP_BORDER)
        collapse_band(stack);
    stack->band = gap == GAP_BORDER ? 0 : -1;
    Row *next = stack_next_row(stack);
    next->gap = next->gap > gap ? next->gap : gap;
    next->heading_words = 0;
}

bool settle_wants_lines(const Stack *stack)
{
    /* Text ends a run, but it may stand between a size and its rows. */
    const bool may_be_size = stack->count == 1 && stack->rows[0]->count == 2;
    return stack->count == 0 || (stack_settled_count(stack) < ROWS_SEEN &&
                                 (stack_next_row(stack)->gap != GAP_TEXT || may_be_size));
}
