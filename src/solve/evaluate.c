#include "solve/evaluate.h"

#include <stdlib.h>

const Weight tuned_weights[FEATURE_COUNT] = {
    [FEATURE_EMPTY] = {287, 685, 46},        [FEATURE_PAIR] = {1341, 8291, 27},
    [FEATURE_LADDER] = {1457, 1068, 174},    [FEATURE_TILE] = {13999, 17259, 328},
    [FEATURE_MIDDLE] = {2341, 2448, 457},    [FEATURE_DISORDER] = {113979, 109609, 343},
    [FEATURE_ROUGHNESS] = {2826, 3052, 203}, [FEATURE_DEATH] = {618889, 0, 180},
};

enum { WEIGHED_RANK = 8 };

/* No sum over the cells and chances of the largest board can overflow with worths up to this. */
#define WORTH_MAX ((Value)1 << 32)

/* A power law in integers, so that it is the same on every machine. */
static void fill_curve(Value worth[RANK_COUNT], int weight, int steepness)
{
    worth[WEIGHED_RANK] = weight;
    for (Value rank = WEIGHED_RANK + 1; rank < RANK_COUNT; rank++) {
        const Value grown = worth[rank - 1] * (100 * rank + steepness) / (100 * rank);
        worth[rank] = grown < WORTH_MAX ? grown : WORTH_MAX;
    }
    for (Value rank = WEIGHED_RANK; rank > 0; rank--)
        worth[rank - 1] = worth[rank] * 100 * rank / (100 * rank + steepness);
}

Value evaluate_lane(const Evaluator *evaluator, const int *ranks, int length, bool inner)
{
    const Value(*worth)[RANK_COUNT] = evaluator->worth[inner];
    Value value = 0, rises = 0, falls = 0;
    int previous = 0, largest = 0, empty = 0;
    for (int index = 0; index < length; index++) {
        const int rank = ranks[index];
        if (index > 0) {
            const Value rise =
                worth[FEATURE_DISORDER][rank] - worth[FEATURE_DISORDER][ranks[index - 1]];
            rises += rise > 0 ? rise : 0;
            falls += rise < 0 ? -rise : 0;
        }
        if (rank == 0) {
            empty++;
            continue;
        }
        value -= worth[FEATURE_TILE][rank];
        if (index > 0 && index < length - 1)
            value -= worth[FEATURE_MIDDLE][rank];
        if (previous != 0) {
            value -= llabs(worth[FEATURE_ROUGHNESS][rank] - worth[FEATURE_ROUGHNESS][previous]);
            if (rank == previous)
                value += worth[FEATURE_PAIR][rank];
            if (abs(rank - previous) == 1)
                value += worth[FEATURE_LADDER][rank < previous ? rank : previous];
        }
        previous = rank;
        largest = rank > largest ? rank : largest;
    }
    return value + empty * worth[FEATURE_EMPTY][largest] - (rises < falls ? rises : falls);
}

void evaluator_prepare(Evaluator *evaluator, const Weight weights[FEATURE_COUNT])
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        const Weight weight = weights[feature];
        fill_curve(evaluator->worth[0][feature], weight.edge, weight.steepness);
        fill_curve(evaluator->worth[1][feature], weight.inner, weight.steepness);
    }
}

Value evaluate_board(const Evaluator *evaluator, const Board *board)
{
    Value value = 0;
    for (Direction direction = LEFT; direction <= UP; direction++) {
        const int count = board_lane_count(board, direction);
        for (int index = 0; index < count; index++) {
            const Lane lane = board_lane(board, direction, index);
            int ranks[BOARD_MAX_SIDE];
            for (int distance = 0; distance < lane.length; distance++)
                ranks[distance] = tile_rank(board->cells[lane_cell(lane, distance)]);
            value += evaluate_lane(evaluator, ranks, lane.length, index > 0 && index < count - 1);
        }
    }
    return value;
}

Value evaluate_death(const Evaluator *evaluator, Tile largest)
{
    return evaluator->worth[0][FEATURE_DEATH][tile_rank(largest)];
}
