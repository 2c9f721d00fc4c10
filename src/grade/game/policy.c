/* A lane's pattern says which cells are empty and which are equal. A move is worth the patterns
 * that it shows for the first time, and what the next moves can be expected to show. A pattern has
 * variants: 2 2 4 . differs from 2 2 8 . as its last tile may be merged again by mistake. Crowded
 * boards are worth a little, so that games reach their ends. When the policy seeks an end, only
 * crowding counts, and a board is worth more the less it can merge. */
#include "grade/game/policy.h"

#include "game/random.h"

enum {
    DEPTH = 3,               /* How many moves to look ahead. */
    SAMPLES = 8,             /* The most cells in which to try the new tile after each move. */
    WORTH_PATTERN = 1000,    /* A new pattern. Each repeated tile in it multiplies this by four. */
    REPEATS_MOST = 3,        /* More repeated tiles than this add nothing to that. */
    WORTH_VARIANT = 300,     /* A new variant of a pattern, for each repeated tile. */
    WORTH_LAST_MERGE = 2000, /* A full board whose one merge is in a new place. */
    WORTH_TILE = 100,        /* Each tile on the board. */
    WORTH_TWO = 150,         /* Extra for a 2, as the rare patterns are made of them. */
    WORTH_END = 4000,        /* A dead board, when the policy seeks one. */
    WORTH_CHANCE = 16,       /* Less than this is added at random, to break ties. */
    VARIANT_STRIDE = 641,    /* The slots between the variants of a pattern. */
};

/* Where a lane is recorded in the policy. */
typedef struct {
    int slot;    /* The slot for the pattern alone. */
    int variant; /* The slot for the pattern, and which tiles are twice or half the one before. */
    int repeats; /* How many tiles equal an earlier one. Patterns with more are far rarer. */
} PatternSlots;

static PatternSlots pattern_of(const Board *before, Lane lane)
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
    return (PatternSlots){
        (int)(hash % PATTERN_SLOTS),
        (int)((hash + (repeats > 0 ? ratios : 0) * VARIANT_STRIDE) % PATTERN_SLOTS), repeats};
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

/* Whether the cell has the same tile as the one to its left, or the one above it. */
static bool has_twin(const Board *board, int cell)
{
    return (cell % board->columns > 0 && board->cells[cell] == board->cells[cell - 1]) ||
           (cell >= board->columns && board->cells[cell] == board->cells[cell - board->columns]);
}

static int worth_of_board(const Policy *policy, const Board *board, int depth);

/* The mean worth of the boards that a new tile can make of `slid`, which is left as it was. */
static int worth_of_next(const Policy *policy, Board *slid, int depth)
{
    const int empties = board_empty_count(slid), stride = 1 + (empties - 1) / SAMPLES;
    int sum = 0, count = 0;
    for (int cell = 0, seen = 0; cell < board_cell_count(slid); cell++) {
        if (slid->cells[cell] != 0 || seen++ % stride != 0)
            continue;
        slid->cells[cell] = 2;
        sum += worth_of_board(policy, slid, depth);
        slid->cells[cell] = 0;
        count++;
    }
    return count > 0 ? sum / count : 0;
}

/* Returns -1 if the move slides nothing. Each later move is discounted by a quarter. */
static int worth_of_move(const Policy *policy, const Board *board, Direction direction, int depth)
{
    Board slid;
    int worth = 0;
    board_copy(&slid, board);
    if (!board_slide(&slid, direction).moved)
        return -1;
    for (int index = 0; index < board_lane_count(board, direction) && !policy->seeks_end; index++) {
        const PatternSlots pattern = pattern_of(board, board_lane(board, direction, index));
        if (!policy->patterns[direction][pattern.slot])
            worth += WORTH_PATTERN
                     << 2 * (pattern.repeats < REPEATS_MOST ? pattern.repeats : REPEATS_MOST);
        if (!policy->patterns[direction][pattern.variant])
            worth += WORTH_VARIANT * pattern.repeats;
    }
    if (depth > 1)
        return worth + worth_of_next(policy, &slid, depth - 1) * 3 / 4;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (slid.cells[cell] != 0)
            worth +=
                WORTH_TILE +
                (policy->seeks_end ? !has_twin(&slid, cell) : slid.cells[cell] == 2) * WORTH_TWO;
    return worth;
}

static int worth_of_board(const Policy *policy, const Board *board, int depth)
{
    const int slot = last_merge_slot(board);
    int best = -1;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        const int worth = worth_of_move(policy, board, direction, depth);
        best = worth > best ? worth : best;
    }
    if (best < 0)
        return policy->seeks_end ? WORTH_END << policy->avoids_full
                                 : WORTH_TILE * board_cell_count(board);
    if (policy->seeks_end && policy->avoids_full && board_empty_count(board) == 0)
        return 0;
    return best + (slot >= 0 && !policy->last_merges[slot] ? WORTH_LAST_MERGE : 0);
}

/* Returns a move that slides nothing if one is due, and else NO_DIRECTION. Each direction is tried
 * on a roomy board, where a wrong new tile can show, and on a full one, where a game may hang
 * looking for an empty cell. */
static Direction choose_blocked(Policy *policy, const Board *board)
{
    enum { ROOMY_EMPTIES = 3, TRIES_IF_ROOMY = 4, TRIES_IF_FULL = 1 };
    const int empties = board_empty_count(board);
    for (Direction direction = LEFT;
         direction <= DOWN && (empties >= ROOMY_EMPTIES || (empties == 0 && !policy->avoids_full));
         direction++) {
        int *count = &policy->blocked[empties == 0][direction];
        if (*count < (empties == 0 ? TRIES_IF_FULL : TRIES_IF_ROOMY) &&
            !board_can_slide(board, direction)) {
            ++*count;
            return direction;
        }
    }
    return NO_DIRECTION;
}

static void note_move(Policy *policy, const Board *board, Direction direction)
{
    const int slot = last_merge_slot(board);
    for (int index = 0; index < board_lane_count(board, direction); index++) {
        const PatternSlots pattern = pattern_of(board, board_lane(board, direction, index));
        policy->patterns[direction][pattern.slot] = true;
        policy->patterns[direction][pattern.variant] = true;
    }
    if (slot >= 0)
        policy->last_merges[slot] = true;
}

Direction policy_choose(Policy *policy, const Board *board, bool seeks_end)
{
    policy->seeks_end = seeks_end;
    Direction choice = choose_blocked(policy, board);
    if (choice != NO_DIRECTION)
        return choice;
    int best = -1;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        int worth = worth_of_move(policy, board, direction, DEPTH);
        if (worth < 0)
            continue;
        Board slid;
        board_copy(&slid, board);
        board_slide(&slid, direction);
        /* The game may wrongly have ended at this full board. A move that can lead to a dead board
         * would hide that. */
        if (board_empty_count(board) == 0 && board_may_die(&slid))
            worth = 0;
        worth += random_choice(random_draw(0, policy->draws++), WORTH_CHANCE);
        choice = worth > best ? direction : choice;
        best = worth > best ? worth : best;
    }
    note_move(policy, board, choice);
    return choice;
}
