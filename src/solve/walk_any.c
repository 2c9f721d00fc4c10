#include "game/random.h"
#include "solve/tree.h"

#include <assert.h>

uint64_t hash_board(const Board *board)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        hash = random_draw(hash, (uint64_t)board->cells[cell]);
    return hash;
}

static Value best_reply(Tree *tree, const Board *board, int depth)
{
    Value best = INT64_MIN;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        Board slid;
        board_copy(&slid, board);
        if (board_slide(&slid, direction).moved)
            best = value_larger(best, walk_any(tree, &slid, depth));
    }
    return best != INT64_MIN ? best : evaluate_board(&tree->evaluator, board) - tree->death;
}

Value walk_any(Tree *tree, const Board *slid, int depth)
{
    if (depth <= 0)
        return evaluate_board(&tree->evaluator, slid);
    const uint64_t key = hash_board(slid);
    CacheEntry *entry = tree_entry(tree, key);
    if (tree_knows(tree, entry, key))
        return entry->value;

    Board board;
    board_copy(&board, slid);
    Value total = 0, weight = 0;
    for (int rank = 1; rank <= 2; rank++) {
        const int percent = tree_percent(tree, rank, depth);
        for (int cell = 0; percent > 0 && cell < board_cell_count(slid); cell++) {
            if (slid->cells[cell] != 0)
                continue;
            board.cells[cell] = tile_of_rank(rank);
            total += percent * best_reply(tree, &board, depth - rank);
            board.cells[cell] = 0;
            weight += percent;
            tree->work++;
        }
    }
    assert(weight > 0);
    *entry = (CacheEntry){key, tree->pass, total / weight};
    return entry->value;
}
