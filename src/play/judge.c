/* The claimed board is compared with the right slide. If only empty cells differ, the mistake is
 * in the new tile. Otherwise the first lane that differs is explained by how its tiles were made:
 *
 *     given   2 2 4 .       The 8 is the sum of a run of three given tiles, and only two can
 *     right   4 4 . .       merge in one move. So the mistake is a double merge.
 *     claim   8 . . . */
#include "play/judge.h"

/* How a board differs from the one that was expected. */
typedef struct {
    int added, replaced; /* Wrong cells that should be empty, and that should hold another tile. */
    int new_tiles;       /* The wrong cells of both kinds that hold a 2 or a 4. */
} Difference;

static Difference compare(const Board *expected, const Board *actual)
{
    Difference difference = {0};
    for (int cell = 0; cell < board_cell_count(expected); cell++) {
        if (actual->cells[cell] == expected->cells[cell])
            continue;
        difference.added += expected->cells[cell] == 0;
        difference.replaced += expected->cells[cell] != 0;
        difference.new_tiles += actual->cells[cell] == 2 || actual->cells[cell] == 4;
    }
    return difference;
}

bool judge_is_unmoved(const Board *before, const Board *after, Spawning spawning)
{
    const Difference difference = compare(before, after);
    return difference.replaced == 0 && difference.added == difference.new_tiles &&
           difference.added <= (spawning != SPAWN_NEVER);
}

/* A lane's tiles in order, without its empty cells. */
typedef struct {
    Tile tiles[BOARD_MAX_SIDE], sum;
    int count;
    bool has_gap; /* An empty cell comes before a tile. */
} Tiles;

static Tiles tiles_of(const Board *board, Lane lane)
{
    Tiles tiles = {0};
    for (int distance = 0; distance < lane.length; distance++) {
        const Tile tile = board->cells[lane_cell(lane, distance)];
        tiles.has_gap |= tile != 0 && tiles.count < distance;
        tiles.sum += tile;
        if (tile != 0)
            tiles.tiles[tiles.count++] = tile;
    }
    return tiles;
}

static int count_of(const Tiles *tiles, Tile tile)
{
    int count = 0;
    for (int index = 0; index < tiles->count; index++)
        count += tiles->tiles[index] == tile;
    return count;
}

static bool are_same_in_any_order(const Tiles *first, const Tiles *second)
{
    for (int index = 0; index < first->count; index++)
        if (count_of(first, first->tiles[index]) != count_of(second, first->tiles[index]))
            return false;
    return first->count == second->count;
}

/* Cuts the given tiles into runs that add up to the actual ones: each run is what one tile was
 * made from. The sums of the two are equal. */
static Mistake name_in_lane(const Tiles *given, const Tiles *expected, const Tiles *actual)
{
    int longest = 0;
    for (int index = 0, used = 0; index < actual->count; index++) {
        const int first = used;
        Tile sum = 0;
        while (sum < actual->tiles[index] && used < given->count)
            sum += given->tiles[used++];
        if (sum != actual->tiles[index]) {
            if (are_same_in_any_order(actual, expected) || are_same_in_any_order(actual, given))
                return MISTAKE_REORDERED;
            return actual->count < given->count ? MISTAKE_JUMPED_TILE : MISTAKE_UNCLASSIFIED;
        }
        longest = used - first > longest ? used - first : longest;
    }
    if (longest > 2)
        return MISTAKE_DOUBLE_MERGE;
    if (actual->has_gap)
        return MISTAKE_GAP;
    if (actual->count == expected->count)
        return MISTAKE_WRONG_PAIR;
    return longest == 2 ? MISTAKE_ONE_MERGE : MISTAKE_MISSED_MERGE;
}

static Mistake name_slide(const Board *before, Direction direction, const Board *expected,
                          const Board *actual)
{
    if (board_sum(actual) != board_sum(before))
        return board_sum(actual) < board_sum(before) ? MISTAKE_TILE_LOST : MISTAKE_TILE_GAINED;
    if (!board_is_valid(actual))
        return MISTAKE_UNCLASSIFIED;
    for (int index = 0; index < board_lane_count(before, direction); index++) {
        const Lane lane = board_lane(before, direction, index);
        const Tiles given = tiles_of(before, lane), wanted = tiles_of(expected, lane),
                    got = tiles_of(actual, lane);
        if (got.sum != given.sum)
            break;
        for (int distance = 0; distance < lane.length; distance++)
            if (actual->cells[lane_cell(lane, distance)] !=
                expected->cells[lane_cell(lane, distance)])
                return name_in_lane(&given, &wanted, &got);
    }
    return MISTAKE_UNCLASSIFIED;
}

/* If a 2 or a 4 explains the sum, takes it from the lane that has too much, far end first. */
static void remove_new_tile(const Board *before, Direction direction, Board *actual)
{
    const Tile extra = board_sum(actual) - board_sum(before);
    for (int index = 0; (extra == 2 || extra == 4) && index < board_lane_count(before, direction);
         index++) {
        const Lane lane = board_lane(before, direction, index);
        if (tiles_of(actual, lane).sum - tiles_of(before, lane).sum != extra)
            continue;
        for (int distance = lane.length - 1; distance >= 0; distance--) {
            if (actual->cells[lane_cell(lane, distance)] == extra) {
                actual->cells[lane_cell(lane, distance)] = 0;
                return;
            }
        }
    }
}

/* Copies the board with its numbers made small enough that they can be added up. */
static void copy_within_limits(Board *copy, const Board *board)
{
    const Tile limit = 4 * TILE_MAX;
    board_copy(copy, board);
    for (Tile *cell = copy->cells; cell < copy->cells + board_cell_count(copy); cell++)
        *cell = *cell > limit ? limit : *cell < -limit ? -limit : *cell;
}

/* A claim beside the right slide. */
typedef struct {
    bool spawns; /* A new tile is due. */
    bool is_board_right, are_points_right;
    Difference difference; /* How the claimed board differs from `expected`. */
    Board expected;        /* The board after the slide, with no new tile. */
} Comparison;

static void compare_claim(Comparison *result, const Board *before, Direction direction,
                          const Claim *claim, Spawning spawning)
{
    board_copy(&result->expected, before);
    const Slide slide = board_slide(&result->expected, direction);
    const Difference difference = result->difference = compare(&result->expected, claim->board);
    const bool spawns = result->spawns = spawning == SPAWN_ALWAYS
                                             ? board_empty_count(&result->expected) > 0
                                             : spawning == SPAWN_IF_MOVED && slide.moved;
    result->is_board_right =
        difference.replaced == 0 && difference.added == spawns && difference.new_tiles == spawns;
    result->are_points_right = !claim->has_points || claim->points == slide.points;
}

bool judge_accepts(const Board *before, Direction direction, const Claim *claim, Spawning spawning)
{
    Comparison comparison;
    compare_claim(&comparison, before, direction, claim, spawning);
    return comparison.is_board_right && comparison.are_points_right;
}

Mistake judge_move(const Board *before, Direction direction, const Claim *claim, Spawning spawning)
{
    Comparison comparison;
    compare_claim(&comparison, before, direction, claim, spawning);
    const Difference difference = comparison.difference;
    const bool spawns = comparison.spawns;
    if (comparison.is_board_right)
        return comparison.are_points_right ? MISTAKE_NONE : MISTAKE_WRONG_SCORE;
    if (spawning != SPAWN_NEVER && difference.replaced == 0)
        return !spawns                 ? MISTAKE_SPAWN_WITHOUT_MOVE
               : difference.added == 0 ? MISTAKE_NO_SPAWN
                                       : MISTAKE_BAD_SPAWN;
    if (spawns && difference.replaced == 1 && difference.added == 0 && difference.new_tiles == 1)
        return MISTAKE_BAD_SPAWN;
    Board actual;
    copy_within_limits(&actual, claim->board);
    if (spawning != SPAWN_NEVER)
        remove_new_tile(before, direction, &actual);
    return name_slide(before, direction, &comparison.expected, &actual);
}

/* Each lane that has a gap, or has not kept its sum, is a sign of another direction. The number of
 * wrong cells breaks a tie. */
int direction_mismatch_cost(const Board *before, Direction direction, const Board *after,
                            Spawning spawning)
{
    Comparison comparison;
    Board actual;
    compare_claim(&comparison, before, direction, &(Claim){.board = after}, spawning);
    if (comparison.difference.replaced == 0)
        return 0;
    board_copy(&actual, after);
    if (spawning != SPAWN_NEVER)
        remove_new_tile(before, direction, &actual);
    int signs = 0;
    for (int index = 0; index < board_lane_count(before, direction); index++) {
        const Lane lane = board_lane(before, direction, index);
        const Tiles got = tiles_of(&actual, lane);
        signs += got.has_gap + (got.sum != tiles_of(before, lane).sum);
    }
    return signs * BOARD_MAX_CELLS + comparison.difference.added + comparison.difference.replaced;
}
