#include "read/stack.h"

#include "base/text.h"
#include "read/lines.h"
#include "read/words.h"

#include <stdlib.h>
#include <string.h>

void stack_begin_next_row(Stack *stack, Gap gap)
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
    stack_begin_next_row(stack, GAP_TEXT);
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

void stack_drop_row(Stack *stack, int index, Gap gap)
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

bool row_looks_flat(const Row *row)
{
    return row->count == BOARD_USUAL_SIDE * BOARD_USUAL_SIDE && row->separator != '|';
}

Size stack_bare_size(const Stack *stack, const Row *row)
{
    const int side = row_looks_flat(row) ? BOARD_USUAL_SIDE : row->count;
    return stack->options->size.rows != 0 ? stack->options->size : (Size){side, side};
}

int stack_settled_count(const Stack *stack)
{
    return stack->count - stack->table;
}

int stack_run_length(const Stack *stack, int first, Gap end)
{
    const Row *like = stack->rows[first];
    int index = first + 1;
    while (index < stack_settled_count(stack) && stack->rows[index]->gap < end &&
           stack->rows[index]->count == like->count &&
           (stack->rows[index]->margin == like->margin || stack->options->leniency.ignores_margins))
        index++;
    return index - first;
}

int row_board_height(const Row *row, Size size)
{
    return row->count == size.rows * size.columns ? 1 : row->count == size.columns ? size.rows : 0;
}

/* If the size has two columns, its line could be a row itself. A score must then follow, as in a
 * save of GNOME 2048. */
bool stack_starts_with_size(const Stack *stack)
{
    const Row *row = stack->rows[0];
    if (row->count != 2 || stack_settled_count(stack) < 2 || row->separator == '|' ||
        stack->stated.rows != 0)
        return false;
    const Tile rows = row->cells[0], columns = row->cells[1];
    const int length = stack_run_length(stack, 0, GAP_TEXT);
    if (rows < 1 || rows > BOARD_MAX_SIDE || columns < 2 || columns > BOARD_MAX_SIDE)
        return false;
    if (columns != 2)
        return stack->rows[1]->count == columns || stack->rows[1]->count == rows * columns;
    return length == rows + 1 && rows > 1 && stack->options->size.rows != length &&
           stack->rows[length]->above.has_lone_number;
}

Next stack_take_rows(Stack *stack, int count, Frame *frame, Caption *beside, Error *error)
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
