/* Walks the tree of each legal move to depth 1, 2, 3 and so on, and stops before the pass that
 * would exceed the effort's budget. If depth 2 tried 200 tiles and depth 3 tried 2,000, then depth
 * 4 would try about 20,000: too many for effort 4, so depth 3 decides. Counting work and not time
 * makes the choice the same on every machine. */
#include "solve/search.h"

#include "base/text.h"
#include "game/packed.h"
#include "game/random.h"

/* For each effort, how many new tiles the last pass of a packed search may try. */
static const int64_t budgets[EFFORT_MAX + 1] = {0,     100,    450,    1800,    7000,
                                                28000, 112000, 448000, 1792000, 7168000};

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

static void run_pass(Tree *tree, WalkFunction *walk, const Board *board, int depth,
                     Ranking *ranking)
{
    tree->pass++;
    tree->work = 0;
    for (RankedMove *move = ranking->moves; move < ranking->moves + ranking->count; move++) {
        Board slid;
        board_copy(&slid, board);
        board_slide(&slid, move->direction);
        move->value = walk(tree, &slid, depth);
    }
    sort(ranking);
}

static void deepen(Search *search, const Board *board, Ranking *ranking)
{
    Tree *tree = &search->tree;
    const bool packs =
        board_is_usual_size(board) && board_sum(board) + 4 * DEPTH_MAX < PACKED_SUM_LIMIT;
    WalkFunction *walk = packs ? walk_packed : walk_any;
    /* A board that is not packed costs more for each of its cells. */
    const int64_t budget = budgets[search->effort] / (packs ? 1 : board_cell_count(board) / 2);
    /* With no choice to make, or on a board too large for the budget, one look must do. */
    if (ranking->count < 2 || (int64_t)ranking->count * board_empty_count(board) > 4 * budget) {
        run_pass(tree, walk, board, 0, ranking);
        return;
    }
    int64_t previous = ranking->count;
    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        run_pass(tree, walk, board, depth, ranking);
        /* The next pass would grow as this one did. If it did not, every game has been lost. */
        if (tree->work * tree->work > budget * previous || (tree->work == previous && depth > 2))
            break;
        previous = tree->work;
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
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (board_can_slide(board, direction))
            ranking.moves[ranking.count++].direction = direction;
    /* Effort 0 moves at random, but always makes the same choice on the same board. */
    if (search->effort == 0) {
        const uint64_t hash = hash_board(board);
        for (RankedMove *move = ranking.moves; move < ranking.moves + ranking.count; move++)
            move->value = (Value)(random_draw(hash, move->direction) >> 44);
        sort(&ranking);
        return ranking;
    }
    search->tree.four = four;
    search->tree.death = evaluate_death(&search->tree.evaluator, board_max(board));
    deepen(search, board, &ranking);
    put_sure_losses_last(&ranking, board, four);
    return ranking;
}

Search *search_create(int effort, const Weight weights[FEATURE_COUNT])
{
    /* The cache grows fourfold with each effort, as the budget does, and from effort 6 only
     * twofold. */
    const int cache_bits = effort < 6 ? 6 + 2 * effort : 12 + effort;
    Search *search = allocate(1, sizeof *search + (sizeof(CacheEntry) << cache_bits));
    search->effort = effort;
    search->tree.cache_bits = cache_bits;
    search->tree.cache = search->cache;
    search->tree.rows.evaluator = search->tree.lanes.evaluator = &search->tree.evaluator;
    if (effort > 0)
        evaluator_prepare(&search->tree.evaluator, weights);
    return search;
}
