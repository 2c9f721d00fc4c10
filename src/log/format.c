#include "log/format.h"

#include "base/span.h"

void log_skip_space(Input *input)
{
    while (is_one_of(input_peek(input, 0), " \t\n") && !input_is_far_ahead(input))
        input_take(input);
}

void entry_start_empty(LogEntry *entry, Size size)
{
    entry->kind = ENTRY_START;
    entry->has_board = true;
    entry->frame.fields = (Fields){0};
    board_clear(&entry->frame.game.board, size.rows, size.columns);
}

void entry_begin_turn(LogEntry *entry, Direction direction)
{
    entry->kind = ENTRY_TURN;
    entry->turn = (Turn){.direction = direction, .placements = entry->placements};
}
