#include "game/board.h"

#include <string.h>

const char *direction_name(Direction direction)
{
    static const char names[DIRECTION_COUNT][6] = {"left", "up", "right", "down"};
    return names[direction];
}

Direction direction_find(Span name)
{
    Direction direction = LEFT;
    while (direction <= DOWN && !span_is_any_case(name, direction_name(direction)))
        direction++;
    return direction;
}

Direction direction_first(unsigned directions)
{
    Direction direction = LEFT;
    while (direction <= DOWN && !(directions >> direction & 1))
        direction++;
    return direction;
}

Direction direction_alone(unsigned directions)
{
    const Direction first = direction_first(directions);
    return directions == 1U << first ? first : NO_DIRECTION;
}

static size_t used_bytes(const Board *board)
{
    return (size_t)board_cell_count(board) * sizeof(Tile);
}

void board_clear(Board *board, int rows, int columns)
{
    board->rows = rows;
    board->columns = columns;
    memset(board->cells, 0, used_bytes(board));
}

void board_copy(Board *copy, const Board *board)
{
    copy->rows = board->rows;
    copy->columns = board->columns;
    memcpy(copy->cells, board->cells, used_bytes(board));
}

bool board_equal(const Board *first, const Board *second)
{
    return size_equal(board_size(first), board_size(second)) &&
           memcmp(first->cells, second->cells, used_bytes(first)) == 0;
}

bool board_is_valid(const Board *board)
{
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (board->cells[cell] != 0 && !tile_is_valid(board->cells[cell]))
            return false;
    return true;
}

bool board_is_usual_size(const Board *board)
{
    return size_equal(board_size(board), USUAL_SIZE);
}

int board_empty_count(const Board *board)
{
    int count = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        count += board->cells[cell] == 0;
    return count;
}

int board_tile_count(const Board *board)
{
    return board_cell_count(board) - board_empty_count(board);
}

Tile board_max(const Board *board)
{
    Tile max = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        max = board->cells[cell] > max ? board->cells[cell] : max;
    return max;
}

Tile board_sum(const Board *board)
{
    Tile sum = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        sum += board->cells[cell];
    return sum;
}

static void slide_lane(Tile *cells, Lane lane, Slide *slide)
{
    int filled = 0;
    Tile unmerged = 0; /* The last tile set down, if it may still merge. */
    for (int distance = 0; distance < lane.length; distance++) {
        const Tile tile = cells[lane_cell(lane, distance)];
        if (tile == 0)
            continue;
        cells[lane_cell(lane, distance)] = 0;
        if (tile == unmerged) {
            cells[lane_cell(lane, filled - 1)] = 2 * tile;
            slide->points += 2 * tile;
            unmerged = 0;
        } else {
            cells[lane_cell(lane, filled++)] = unmerged = tile;
        }
        slide->moved |= filled - 1 != distance;
    }
}

Slide board_slide(Board *board, Direction direction)
{
    Slide slide = {false, 0};
    for (int index = 0; index < board_lane_count(board, direction); index++)
        slide_lane(board->cells, board_lane(board, direction, index), &slide);
    return slide;
}

bool board_can_slide(const Board *board, Direction direction)
{
    Board copy;
    board_copy(&copy, board);
    return board_slide(&copy, direction).moved;
}

bool board_is_dead(const Board *board)
{
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (board->cells[cell] == 0)
            return false;
    return !board_can_slide(board, LEFT) && !board_can_slide(board, UP);
}
