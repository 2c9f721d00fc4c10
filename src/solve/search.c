/* Expectimax, deepened until a budget of work is spent.
 *
 * Depth is counted in tile sum: a new 2 uses one unit and a new 4 uses two. Unlikely lines are
 * thus cut short, and a board has the same depth left however it was reached, so one cached
 * value serves every path to it. */
#include "solve/search.h"

#include "base/text.h"
#include "game/random.h"

#include <assert.h>
#include <stdlib.h>

enum { DEPTH_MAX = 24 };

/* A packed board when the search is packed, else an index into its stack of boards. */
typedef uint64_t Position;

typedef struct {
    uint64_t key, pass;
    Value value;
} Entry;

struct Search {
    int effort, four, cache_bits;
    bool packed;
    int64_t work;  /* new tiles tried in this pass */
    uint64_t pass; /* entries of other passes are stale, so the cache is never cleared */
    Value death;
    Evaluator evaluator;
    Board stack[2 * DEPTH_MAX + 2];
    Entry cache[];
};

/* The new tiles that the last pass of a packed search may try. */
static const int64_t budgets[EFFORT_MAX + 1] = {0,     100,    450,    1800,    7000,
                                                28000, 112000, 448000, 1792000, 7168000};

static uint64_t hash_board(const Board *board)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        hash = random_draw(hash, (uint64_t)board->cells[cell]);
    return hash;
}

static Board *push(Search *search, Position position)
{
    board_copy(&search->stack[position + 1], &search->stack[position]);
    return &search->stack[position + 1];
}

/* Returns the position itself if nothing slides. */
static inline Position slid(Search *search, Position position, Direction direction)
{
    if (search->packed)
        return packed_slide(position, direction);
    return position + board_slide(push(search, position), direction).moved;
}

static inline Position placed(Search *search, Position position, int cell, int rank)
{
    if (search->packed)
        return position | (Packed)rank << 4 * cell;
    push(search, position)->cells[cell] = tile_of_rank(rank);
    return position + 1;
}

static inline Value evaluate(const Search *search, Position position)
{
    return search->packed ? evaluate_packed(&search->evaluator, position)
                          : evaluate_board(&search->evaluator, &search->stack[position]);
}

static inline int list_empty_cells(const Search *search, Position position, uint16_t *cells)
{
    int count = 0;
    if (search->packed) {
        Packed empty = packed_empty_cells(position);
        for (int cell = 0; cell < PACKED_CELLS; cell++, empty >>= 4) {
            cells[count] = (uint16_t)cell;
            count += (int)(empty & 1);
        }
        return count;
    }
    const Board *board = &search->stack[position];
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (board->cells[cell] == 0)
            cells[count++] = (uint16_t)cell;
    return count;
}

static inline Value larger(Value first, Value second)
{
    return first > second ? first : second;
}

/* The better of the last two slides along rows. */
static inline Value best_of_rows(const Search *search, Packed packed)
{
    const Packed left = packed_slide_rows(packed, false), right = packed_slide_rows(packed, true);
    const Value left_value = evaluate_packed(&search->evaluator, left);
    const Value right_value = evaluate_packed(&search->evaluator, right);
    return larger(left != packed ? left_value : INT64_MIN,
                  right != packed ? right_value : INT64_MIN);
}

static Value before_tile(Search *search, Position position, int depth);

static inline Value before_move(Search *search, Position position, int depth)
{
    Value best = INT64_MIN;
    if (depth <= 0 && search->packed) {
        /* Most of the time goes here. A board and its transpose are worth the same. */
        best = larger(best_of_rows(search, position),
                      best_of_rows(search, packed_transpose(position)));
    } else {
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            const Position next = slid(search, position, direction);
            if (next != position)
                best = larger(best, before_tile(search, next, depth));
        }
    }
    return best != INT64_MIN ? best : evaluate(search, position) - search->death;
}

static Value before_tile(Search *search, Position position, int depth)
{
    if (depth <= 0)
        return evaluate(search, position);
    const uint64_t key = search->packed ? position : hash_board(&search->stack[position]);
    Entry *entry = &search->cache[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - search->cache_bits)];
    if (entry->key == key && entry->pass == search->pass)
        return entry->value;

    /* At the horizon only the likelier tile is worth its cost. */
    const int four = depth > 1 ? search->four : search->four > 50 ? 100 : 0;
    uint16_t cells[BOARD_MAX_CELLS];
    const int count = list_empty_cells(search, position, cells);
    Value total = 0;
    for (int rank = 1; rank <= 2; rank++) {
        const int percent = rank == 2 ? four : 100 - four;
        if (percent == 0)
            continue;
        for (int index = 0; index < count; index++)
            total += percent * before_move(search, placed(search, position, cells[index], rank),
                                           depth - rank);
        search->work += count;
    }
    assert(count > 0); /* a slide always leaves an empty cell */
    *entry = (Entry){key, search->pass, total / (100 * (Value)count)};
    return entry->value;
}

/* An insertion sort, which keeps ties in order on every machine. */
static void sort(Ranking *ranking)
{
    for (int sorted = 1; sorted < ranking->count; sorted++) {
        for (int at = sorted; at > 0 && ranking->moves[at].value > ranking->moves[at - 1].value;
             at--) {
            const RankedMove better = ranking->moves[at];
            ranking->moves[at] = ranking->moves[at - 1];
            ranking->moves[at - 1] = better;
        }
    }
}

static void run_pass(Search *search, Position root, int depth, Ranking *ranking)
{
    search->pass++;
    search->work = 0;
    for (int index = 0; index < ranking->count; index++)
        ranking->moves[index].value =
            before_tile(search, slid(search, root, ranking->moves[index].direction), depth);
    sort(ranking);
}

static void deepen(Search *search, Position root, Ranking *ranking)
{
    /* A board that is not packed costs more for each of its cells. */
    const Board *board = &search->stack[0];
    const int64_t budget =
        budgets[search->effort] / (search->packed ? 1 : board_cell_count(board) / 2);
    /* With no choice to make, or on a board too large for the budget, one look must do. */
    if (ranking->count < 2 || (int64_t)ranking->count * board_empty_count(board) > 4 * budget) {
        run_pass(search, root, 0, ranking);
        return;
    }
    int64_t previous = ranking->count;
    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        run_pass(search, root, depth, ranking);
        /* The next pass would grow as this one did. If it did not, every line has died. */
        if (search->work * search->work > budget * previous ||
            (search->work == previous && depth > 2))
            break;
        previous = search->work;
    }
}

static bool surely_loses(const Board *board, Direction direction, int four)
{
    Board after;
    board_copy(&after, board);
    board_slide(&after, direction);
    Tile *cell = after.cells;
    while (*cell != 0)
        cell++;
    for (*cell = four < 100 ? 2 : 4; *cell <= (four > 0 ? 4 : 2); *cell *= 2)
        if (!board_is_dead(&after))
            return false;
    return true;
}

/* With large tiles the evaluation can prize a tidy board above staying alive. */
static void put_sure_losses_last(Ranking *ranking, const Board *board, int four)
{
    if (ranking->count < 2 || board_empty_count(board) > 1 ||
        !surely_loses(board, ranking->moves[0].direction, four))
        return;
    const Value worst = ranking->moves[ranking->count - 1].value;
    for (int index = 0; index < ranking->count; index++)
        if (surely_loses(board, ranking->moves[index].direction, four))
            ranking->moves[index].value = worst - 1;
    sort(ranking);
}

Ranking search_rank(Search *search, const Board *board, int four)
{
    Ranking ranking = {0};
    if (search->effort == 0) {
        const uint64_t hash = hash_board(board);
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            if (board_can_slide(board, direction))
                ranking.moves[ranking.count++] =
                    (RankedMove){direction, (Value)(random_draw(hash, direction) >> 44)};
        sort(&ranking);
        return ranking;
    }
    search->four = four;
    search->death = evaluate_death(&search->evaluator, board_max(board));
    search->packed =
        board_is_usual_size(board) && board_sum(board) + 4 * DEPTH_MAX < PACKED_SUM_LIMIT;
    board_copy(&search->stack[0], board);
    const Position root = search->packed ? packed_from_board(board) : 0;
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (slid(search, root, direction) != root)
            ranking.moves[ranking.count++].direction = direction;
    deepen(search, root, &ranking);
    put_sure_losses_last(&ranking, board, four);
    return ranking;
}

Search *search_create(int effort, const Weight weights[FEATURE_COUNT])
{
    const int cache_bits = effort < 6 ? 6 + 2 * effort : 12 + effort;
    Search *search = allocate(1, sizeof *search + (sizeof(Entry) << cache_bits));
    search->effort = effort;
    search->cache_bits = cache_bits;
    if (effort > 0) {
        packed_prepare();
        evaluator_prepare(&search->evaluator, weights);
    }
    return search;
}
