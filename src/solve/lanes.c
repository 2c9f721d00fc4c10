/* Each row and each column is made into a word of ranks. A lookup slides a row and gives its value.
 * The rows that slid are then cut into columns, whose values are looked up too. A slide along the
 * columns is the same with the two swapped. */
#include "solve/lanes.h"

#include "solve/ranks.h"

static inline bool is_inner(int index, int count)
{
    return index > 0 && index < count - 1;
}

/* The 1 above the ranks tells lanes of different lengths apart, and keeps a key from being 0. */
static inline uint64_t key_of(Ranks ranks, bool inner)
{
    return (ranks.word | UINT64_C(1) << RANK_BITS * ranks.length) * 2 + inner;
}

static inline Value find_value(Lanes *lanes, Ranks ranks, bool inner)
{
    const uint64_t key = key_of(ranks, inner);
    KnownValue *known = &lanes->values[place_of_key(key, LANES_TABLE_BITS)];
    if (known->key != key)
        *known = (KnownValue){key, ranks_evaluate(ranks, lanes->evaluator, inner)};
    return known->value;
}

static inline const KnownSlides *find_slides(Lanes *lanes, Ranks ranks, bool inner)
{
    const uint64_t key = key_of(ranks, inner);
    KnownSlides *known = &lanes->slides[place_of_key(key, LANES_TABLE_BITS)];
    if (known->key == key)
        return known;
    known->key = key;
    for (int side = 0; side < 2; side++) {
        known->ranks[side] = ranks_slide(ranks, side);
        known->value[side] =
            find_value(lanes, (Ranks){known->ranks[side], ranks.length, RANK_BITS}, inner);
    }
    return known;
}

/* The better of the two slides along these `count` rows, each of which has `length` cells. */
static Value best_of_rows(Lanes *lanes, const uint64_t *rows, int count, int length)
{
    uint64_t slid[LANES_MAX_SIDE][2], changes[2] = {0};
    Value values[2] = {0};
    for (int row = 0; row < count; row++) {
        const KnownSlides *known =
            find_slides(lanes, (Ranks){rows[row], length, RANK_BITS}, is_inner(row, count));
        for (int side = 0; side < 2; side++) {
            slid[row][side] = known->ranks[side];
            changes[side] |= known->ranks[side] ^ rows[row];
            values[side] += known->value[side];
        }
    }
    for (int column = 0; column < length; column++) {
        /* Each row gives up its first rank, which is the one in this column. */
        uint64_t words[2] = {0};
        for (int row = count - 1; row >= 0; row--) {
            for (int side = 0; side < 2; side++) {
                words[side] = words[side] << RANK_BITS | slid[row][side] % RANK_COUNT;
                slid[row][side] >>= RANK_BITS;
            }
        }
        const bool inner = is_inner(column, length);
        values[0] += find_value(lanes, (Ranks){words[0], count, RANK_BITS}, inner);
        values[1] += find_value(lanes, (Ranks){words[1], count, RANK_BITS}, inner);
    }
    return value_larger(changes[0] != 0 ? values[0] : INT64_MIN,
                        changes[1] != 0 ? values[1] : INT64_MIN);
}

Value lanes_best_move(Lanes *lanes, const Board *board)
{
    uint64_t rows[LANES_MAX_SIDE] = {0}, columns[LANES_MAX_SIDE] = {0};
    const Tile *cell = board->cells + board_cell_count(board);
    for (int row = board->rows - 1; row >= 0; row--) {
        for (int column = board->columns - 1; column >= 0; column--) {
            const uint64_t rank = (uint64_t)tile_rank(*--cell);
            rows[row] = rows[row] << RANK_BITS | rank;
            columns[column] = columns[column] << RANK_BITS | rank;
        }
    }
    return value_larger(best_of_rows(lanes, rows, board->rows, board->columns),
                        best_of_rows(lanes, columns, board->columns, board->rows));
}
