/* Derives the weights of src/solve/evaluate.c with an evolution strategy.
 *
 * usage: tune EFFORT GENERATIONS SPREAD_PERCENT FIRST_SEED
 *
 * It starts from the weights in the source. Each generation tries a crowd of variations, a few
 * games each, and moves towards the better half. After each it prints the crowd's mean score and
 * the weights, ready to paste. */
#include "base/error.h"
#include "game/board.h"
#include "game/game.h"
#include "game/random.h"
#include "game/turn.h"
#include "solve/evaluate.h"
#include "solve/search.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PARAMETERS = 3 * FEATURE_COUNT, CROWD = 128, PARENTS = CROWD / 4, GAMES = 6 };

/* Parameters are logarithms, so a step is a factor and no weight changes its sign. */
typedef struct {
    double parameters[PARAMETERS];
    double fitness;
} Candidate;

static double uniform(uint64_t *seed)
{
    return ((double)(random_draw((*seed)++, 0) >> 11) + 1) / 0x1p53;
}

static double normal(uint64_t *seed)
{
    const double radius = sqrt(-2 * log(uniform(seed)));
    return radius * cos(2 * acos(-1) * uniform(seed));
}

static void to_weights(const double *parameters, Weight *weights)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++, parameters += 3)
        weights[feature] =
            (Weight){(int)exp(parameters[0]), (int)exp(parameters[1]), (int)exp(parameters[2])};
}

static int64_t play(Search *search, uint64_t seed)
{
    Game game;
    game_reset(&game);
    game.seed = seed;
    game.has_seed = true;
    game_begin(&game, USUAL_SIZE, USUAL_TILES);
    for (Ranking ranking; (ranking = search_rank(search, &game.board, game.four)).count > 0;)
        turn_play(&(Turn){.direction = ranking.moves[0].direction, .is_random = true}, &game,
                  &(Slide){0}, &(Error){0});
    return game.score;
}

/* Returns the mean score. Fitness is by square roots, which one lucky game sways less. */
static double try_candidate(Candidate *candidate, int effort, uint64_t *seed)
{
    Weight weights[FEATURE_COUNT];
    to_weights(candidate->parameters, weights);
    Search *search = search_create(effort, weights);
    double total = 0;
    candidate->fitness = 0;
    for (int game = 0; game < GAMES; game++) {
        const double score = (double)play(search, (*seed)++);
        candidate->fitness += sqrt(score);
        total += score;
    }
    free(search);
    return total / GAMES;
}

static int fitter_first(const void *first, const void *second)
{
    const double a = ((const Candidate *)first)->fitness, b = ((const Candidate *)second)->fitness;
    return (a < b) - (a > b);
}

static void print_weights(const double *parameters)
{
    Weight weights[FEATURE_COUNT];
    to_weights(parameters, weights);
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        printf(" {%d, %d, %d},", weights[feature].edge, weights[feature].inner,
               weights[feature].steepness);
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        fputs("usage: tune EFFORT GENERATIONS SPREAD_PERCENT FIRST_SEED\n", stderr);
        return 2;
    }
    const int effort = (int)strtol(argv[1], NULL, 10);
    const long generations = strtol(argv[2], NULL, 10);
    const double spread = strtod(argv[3], NULL) / 100;
    uint64_t seed = strtoull(argv[4], NULL, 10);

    double centre[PARAMETERS];
    for (int index = 0; index < PARAMETERS; index++) {
        const Weight weight = tuned_weights[index / 3];
        centre[index] = log(0.5 + (int[]){weight.edge, weight.inner, weight.steepness}[index % 3]);
    }
    static Candidate crowd[CROWD];
    for (long generation = 1; generation <= generations; generation++) {
        double score = 0;
        for (int member = 0; member < CROWD; member++) {
            /* A steepness is an exponent, so it takes smaller steps. */
            for (int index = 0; index < PARAMETERS; index++)
                crowd[member].parameters[index] =
                    centre[index] + normal(&seed) * spread * (index % 3 == 2 ? 0.5 : 1);
            score += try_candidate(&crowd[member], effort, &seed) / CROWD;
        }
        qsort(crowd, CROWD, sizeof *crowd, fitter_first);
        for (int index = 0; index < PARAMETERS; index++) {
            centre[index] = 0;
            for (int member = 0; member < PARENTS; member++)
                centre[index] += crowd[member].parameters[index] / PARENTS;
        }
        printf("%ld: %.0f", generation, score);
        print_weights(centre);
    }
    return 0;
}
