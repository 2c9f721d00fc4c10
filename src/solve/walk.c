#include "solve/walk.h"

#include "game/packed.h"
#include "game/random.h"

#include <assert.h>

uint64_t hash_board(const Board *board)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        hash = random_draw(hash, (uint64_t)board->cells[cell]);
    return hash;
}

static inline CacheEntry *tree_entry(const Tree *tree, uint64_t key)
{
    return &tree->cache[place_of_key(key, tree->cache_bits)];
}

static inline bool tree_knows(const Tree *tree, const CacheEntry *entry, uint64_t key)
{
    return entry->key == key && entry->pass == tree->pass;
}

static Value best_reply(Tree *tree, const Board *board, int depth)
{
    Value best = INT64_MIN;
    if (depth <= 0 && lanes_fit(board)) {
        best = lanes_best_move(&tree->lanes, board);
    } else {
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            Board slid;
            board_copy(&slid, board);
            if (board_slide(&slid, direction).moved)
                best = value_larger(best, walk_any(tree, &slid, depth));
        }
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

static Value walk_word(Tree *tree, Packed slid, int depth);

/* The better of the two slides along rows, with no further search. */
static inline Value best_of_rows(Rows *rows, Packed packed, Packed transposed)
{
    const Slides slides = rows_slide(rows, packed);
    const Value left = slides.value[0] + rows_value(rows, slides.board[0]);
    const Value right = slides.value[1] + rows_value(rows, slides.board[1]);
    return value_larger(slides.board[0] != transposed ? left : INT64_MIN,
                        slides.board[1] != transposed ? right : INT64_MIN);
}

static inline Value best_packed_reply(Tree *tree, Packed packed, int depth)
{
    Rows *rows = &tree->rows;
    const Packed transposed = packed_transpose(packed);
    Value best = INT64_MIN;
    if (depth <= 0) {
        /* Most of the time goes here. A board and its transpose are worth the same. */
        best = value_larger(best_of_rows(rows, packed, transposed),
                            best_of_rows(rows, transposed, packed));
    } else {
        const Slides across = rows_slide(rows, packed), down = rows_slide(rows, transposed);
        const Packed slid[] = {[LEFT] = packed_transpose(across.board[0]),
                               [UP] = down.board[0],
                               [RIGHT] = packed_transpose(across.board[1]),
                               [DOWN] = down.board[1]};
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            if (slid[direction] != packed)
                best = value_larger(best, walk_word(tree, slid[direction], depth));
    }
    return best != INT64_MIN ? best : rows_evaluate(rows, packed) - tree->death;
}

static Value walk_word(Tree *tree, Packed slid, int depth)
{
    CacheEntry *entry = tree_entry(tree, slid);
    if (tree_knows(tree, entry, slid))
        return entry->value;

    Value total = 0, weight = 0;
    for (int rank = 1; rank <= 2; rank++) {
        const int percent = tree_percent(tree, rank, depth);
        /* Each round takes the lowest bit, which is a 2 on one of the empty cells. */
        for (Packed empty = packed_empty_cells(slid); percent > 0 && empty != 0;
             empty &= empty - 1) {
            total += percent *
                     best_packed_reply(tree, slid | (empty & -empty) * (Packed)rank, depth - rank);
            weight += percent;
            tree->work++;
        }
    }
    assert(weight > 0);
    *entry = (CacheEntry){slid, tree->pass, total / weight};
    return entry->value;
}

Value walk_packed(Tree *tree, const Board *slid, int depth)
{
    const Packed packed = packed_from_board(slid);
    return depth > 0 ? walk_word(tree, packed, depth) : rows_evaluate(&tree->rows, packed);
}
