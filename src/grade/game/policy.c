/* A lane's pattern says which cells are empty and which are equal. 2 2 4 . and 2 2 8 . are one
 * pattern, in two variants, as only in the first is a tile twice its neighbour, and so may merge
 * with it by mistake. A
 * move is worth the patterns that it shows for the first time, and what the moves after it can be
 * expected to show. Crowded boards are worth a little, so that games reach their ends. To seek an
 * end, only those count, and they are worth more the less they can merge. */
#include "grade/game/policy.h"

enum {
    DEPTH = 3,            /* moves to look ahead */
    SAMPLES = 8,          /* cells for the new tile to try after each */
    WORTH_PATTERN = 1000, /* that is new; each repeated tile in it makes that four times as much */
    WORTH_VARIANT = 300,  /* of a known pattern */
    WORTH_LAST_MERGE = 2000, /* in a new place */
    WORTH_TILE = 100,
    WORTH_TWO = 150, /* more than another tile, as the rare patterns are made of them */
    WORTH_END = 4000,
    WORTH_CHANCE = 16,
    VARIANT_STRIDE = 641, /* slots between the variants of a pattern */
};

typedef struct {
    Policy *policy;
    bool seeks_end;
} Plan;

typedef struct {
    int slot,
        variant; /* of the pattern alone, and with the tiles that are twice or half the last */
    int repeats; /* tiles that are like an earlier one; patterns with more are far rarer */
} Pattern;

static Pattern pattern_of(const Board *before, Lane lane)
{
    uint32_t hash = 0, ratios = 1;
    Tile last = 0;
    int repeats = 0;
    for (int distance = 0; distance < lane.length; distance++) {
        const int cell = lane_cell(lane, distance);
        const Tile tile = before->cells[cell];
        int first = 0;
        while (before->cells[lane_cell(lane, first)] != tile)
            first++;
        hash = hash * (uint32_t)(lane.length + 1) + (uint32_t)(tile == 0 ? 0 : first + 1);
        repeats += tile != 0 && first < distance;
        ratios = 3 * ratios + (tile == 0 ? 0 : tile == 2 * last ? 1 : 2 * tile == last ? 2 : 0);
        last = tile != 0 ? tile : last;
    }
    return (Pattern){(int)(hash % PATTERN_SLOTS),
                     (int)((hash + (repeats > 0 ? ratios : 0) * VARIANT_STRIDE) % PATTERN_SLOTS),
                     repeats};
}

/* Where the only merge of a full board is, or -1. */
static int last_merge_slot(const Board *board)
{
    int slot = -1, merges = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        const Tile tile = board->cells[cell];
        const bool is_across = cell % board->columns > 0 && tile == board->cells[cell - 1];
        const bool is_down = cell >= board->columns && tile == board->cells[cell - board->columns];
        if (tile == 0 || (merges += is_across + is_down) > 1)
            return -1;
        slot = is_across || is_down ? (2 * cell + is_down) % MERGE_SLOTS : slot;
    }
    return slot;
}

bool board_may_die(const Board *board)
{
    Board filled;
    bool may_die = false;
    for (Tile tile = 2; tile <= 4 && board_empty_count(board) == 1; tile *= 2) {
        board_copy(&filled, board);
        for (int cell = 0; cell < board_cell_count(board); cell++)
            filled.cells[cell] = board->cells[cell] == 0 ? tile : board->cells[cell];
        may_die |= board_is_dead(&filled);
    }
    return may_die;
}

/* Whether the tile to its left, or above it, is the same. */
static bool has_twin(const Board *board, int cell)
{
    return (cell % board->columns > 0 && board->cells[cell] == board->cells[cell - 1]) ||
           (cell >= board->columns && board->cells[cell] == board->cells[cell - board->columns]);
}

static int novelty(int worth, int count)
{
    return count == 0 ? worth : 0;
}

static int worth_of_board(const Plan *plan, const Board *board, int depth);

/* `slid` gets each new tile in turn, and is left as it was. */
static int worth_of_next(const Plan *plan, Board *slid, int depth)
{
    const int empties = board_empty_count(slid), stride = 1 + (empties - 1) / SAMPLES;
    int sum = 0, count = 0;
    for (int cell = 0, seen = 0; cell < board_cell_count(slid); cell++) {
        if (slid->cells[cell] != 0 || seen++ % stride != 0)
            continue;
        slid->cells[cell] = 2;
        sum += worth_of_board(plan, slid, depth);
        slid->cells[cell] = 0;
        count++;
    }
    return count > 0 ? sum / count : 0;
}

/* Or -1 if it slides nothing. */
static int worth_of_move(const Plan *plan, const Board *board, Direction direction, int depth)
{
    Board slid;
    int worth = 0;
    board_copy(&slid, board);
    if (!board_slide(&slid, direction).moved)
        return -1;
    for (int index = 0; index < board_lane_count(board, direction) && !plan->seeks_end; index++) {
        const Pattern pattern = pattern_of(board, board_lane(board, direction, index));
        const uint8_t *counts = plan->policy->patterns[direction];
        worth += novelty(WORTH_PATTERN << 2 * (pattern.repeats < 3 ? pattern.repeats : 3),
                         counts[pattern.slot]) +
                 novelty(WORTH_VARIANT * pattern.repeats, counts[pattern.variant]);
    }
    if (depth > 1)
        return worth + worth_of_next(plan, &slid, depth - 1) * 3 / 4;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (slid.cells[cell] != 0)
            worth += WORTH_TILE +
                     (plan->seeks_end ? !has_twin(&slid, cell) : slid.cells[cell] == 2) * WORTH_TWO;
    return worth;
}

static int worth_of_board(const Plan *plan, const Board *board, int depth)
{
    const int slot = last_merge_slot(board);
    int best = -1;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        const int worth = worth_of_move(plan, board, direction, depth);
        best = worth > best ? worth : best;
    }
    if (best < 0)
        return plan->seeks_end ? WORTH_END << plan->policy->avoids_full
                               : WORTH_TILE * board_cell_count(board);
    if (plan->seeks_end && plan->policy->avoids_full && board_empty_count(board) == 0)
        return 0;
    return best + (slot >= 0 ? novelty(WORTH_LAST_MERGE, plan->policy->last_merges[slot]) : 0);
}

static void count_up(uint8_t *count)
{
    *count = (uint8_t)(*count + (*count < UINT8_MAX));
}

/* A move that slides nothing, if one is due: four times in each direction on a roomy board, where a
 * wrong new tile can show, and once on a full one, where a game may hang looking for a cell. */
static Direction choose_blocked(Policy *policy, const Board *board)
{
    const int empties = board_empty_count(board);
    for (Direction direction = LEFT;
         direction <= DOWN && (empties >= 3 || (empties == 0 && !policy->avoids_full));
         direction++) {
        uint8_t *count = &policy->blocked[empties == 0][direction];
        if (*count < (empties == 0 ? 1 : 4) && !board_can_slide(board, direction)) {
            count_up(count);
            return direction;
        }
    }
    return NO_DIRECTION;
}

static void note_move(Policy *policy, const Board *board, Direction direction)
{
    const int slot = last_merge_slot(board);
    for (int index = 0; index < board_lane_count(board, direction); index++) {
        const Pattern pattern = pattern_of(board, board_lane(board, direction, index));
        count_up(&policy->patterns[direction][pattern.slot]);
        count_up(&policy->patterns[direction][pattern.variant]);
    }
    if (slot >= 0)
        count_up(&policy->last_merges[slot]);
}

Direction policy_choose(Policy *policy, const Board *board, bool seeks_end)
{
    const Plan plan = {policy, seeks_end};
    Direction choice = choose_blocked(policy, board);
    if (choice != NO_DIRECTION)
        return choice;
    int best = -1;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        int worth = worth_of_move(&plan, board, direction, DEPTH);
        if (worth < 0)
            continue;
        Board slid;
        board_copy(&slid, board);
        board_slide(&slid, direction);
        /* If the game has wrongly ended at this full board, such a move would excuse that. */
        if (board_empty_count(board) == 0 && board_may_die(&slid))
            worth = 0;
        worth += random_choice(random_draw(0, policy->draws++), WORTH_CHANCE);
        choice = worth > best ? direction : choice;
        best = worth > best ? worth : best;
    }
    note_move(policy, board, choice);
    return choice;
}
