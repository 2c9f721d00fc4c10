#include "grade/slide/cases.h"

#include "grade/slide/crowd.h"
#include "grade/slide/pattern.h"

#include <stdio.h>

enum { WINNING_RANK = 11 };

/* The board of a case, seen as lanes that all slide towards distance 0. */
typedef struct {
    Board *board;
    Direction direction;
    int lanes, length;
    Rule rule;
    int number;
    uint64_t seed, draws;
} Maker;

static int pick(Maker *maker, int count)
{
    return random_choice(random_draw(maker->seed, maker->draws++), count);
}

static Tile *cell(const Maker *maker, int lane, int distance)
{
    return &maker->board
                ->cells[lane_cell(board_lane(maker->board, maker->direction, lane), distance)];
}

/* Every lane gets the rule's next pattern, and a long lane gets several. */
static void make_patterned(Maker *maker)
{
    Pattern patterns[PATTERNS_MAX];
    const int count = patterns_list(maker->rule, maker->length, patterns);
    /* Where a lane would keep getting the same pattern, or like ones, each case moves them over. */
    const int shift = maker->lanes % count == 0 || count > 2 * maker->lanes ? maker->number : 0;
    for (int lane = 0; lane < maker->lanes; lane++) {
        const int turn = maker->number * maker->lanes + (lane + shift) % maker->lanes;
        for (int start = 0; start < maker->length; start += PATTERN_LENGTH) {
            const Pattern *pattern = &patterns[(turn + start / PATTERN_LENGTH) % count];
            int ranks[PATTERN_LENGTH + 1];
            pattern_choose_ranks(maker->rule, turn + (int)maker->direction + start, ranks);
            for (int at = 0; at < PATTERN_LENGTH && start + at < maker->length; at++)
                *cell(maker, lane, start + at) = tile_of_rank(ranks[pattern->labels[at]]);
        }
    }
}

/* On a larger board the lanes repeat, and their far ends are empty. */
static void make_crowded(const Maker *maker, const Crowd *crowd)
{
    for (int lane = 0; lane < maker->lanes; lane++)
        for (int distance = 0; distance < CROWD_SIDE; distance++) {
            const char digit = crowd->lanes[lane % CROWD_SIDE][distance];
            *cell(maker, lane, distance) = digit == '.' ? 0 : tile_of_rank(digit - '0');
        }
}

static int count_crowded(Rule rule, int length)
{
    return length >= CROWD_SIDE ? crowd_count(rule) : 0;
}

/* No equal neighbours, and no empty cell. */
static void make_stuck(Maker *maker, int lowest_rank)
{
    const int offset = pick(maker, 5);
    for (int lane = 0; lane < maker->lanes; lane++)
        for (int distance = 0; distance < maker->length; distance++)
            *cell(maker, lane, distance) =
                tile_of_rank(lowest_rank + (offset + 2 * lane + distance) % 5);
}

static void clear_lane(const Maker *maker, int lane, int from)
{
    for (int distance = from; distance < maker->length; distance++)
        *cell(maker, lane, distance) = 0;
}

/* One lane alone has a tile to slide. The others are empty, or full for the two middle cases. */
static void make_sparse(Maker *maker)
{
    const int lane = maker->number * (maker->lanes - 1) / 3;
    if (maker->number == 1 || maker->number == 2)
        make_stuck(maker, 1);
    clear_lane(maker, lane, 0);
    *cell(maker, lane, maker->length - 1) = tile_of_rank(1 + pick(maker, 9));
}

/* Lanes of every length, all against the wall, with at least one empty cell. */
static void make_still(Maker *maker)
{
    make_stuck(maker, 1 + 4 * maker->number);
    for (int lane = 0; lane < maker->lanes; lane++) {
        const int kept = maker->number == 0 ? maker->length - 1 - lane % maker->length
                                            : (lane + 1) % (maker->length + 1);
        clear_lane(maker, lane, maker->lanes == 1 ? 1 : kept);
    }
}

/* A full board with one pair: in the first corner, in the last, or across the direction. */
static void make_last_merge(Maker *maker)
{
    const int lane = maker->number == 0 ? 0 : maker->lanes - 1,
              distance = maker->number == 0 ? 0 : maker->length - 1;
    const int inwards = maker->number == 0 ? 1 : -1;
    const bool across = maker->length == 1 || (maker->number == 2 && maker->lanes > 1);
    make_stuck(maker, 1);
    *cell(maker, lane, distance) = 256;
    *cell(maker, lane + (across ? inwards : 0), distance + (across ? 0 : inwards)) = 256;
}

/* A board that is dead, and one that is dead after its move, whichever tile that adds. */
static void make_dead(Maker *maker)
{
    make_stuck(maker, maker->number == 0 ? 1 : 3);
    if (maker->number == 0)
        return;
    const int lane = pick(maker, maker->lanes);
    for (int distance = maker->length - 1; distance > 0; distance--)
        *cell(maker, lane, distance) = *cell(maker, lane, distance - 1);
    *cell(maker, lane, 0) = 0;
}

/* A win in the first lane, a win in the last, and two 1024s that do not meet. */
static void make_win(Maker *maker)
{
    const Tile half = tile_of_rank(WINNING_RANK - 1);
    const int lane = maker->number == 0 ? 0 : maker->lanes - 1, last = maker->length - 1;
    *cell(maker, lane, last) = half;
    if (maker->number == 2)
        *cell(maker, 0, last) = half;
    else
        *cell(maker, lane, maker->number == 0 ? last / 3 : last - 1) = half;
    /* The last win is as far from the wall as a merged tile can be. */
    for (int distance = 0; maker->number == 1 && distance < last - 1; distance++)
        *cell(maker, lane, distance) = tile_of_rank(1 + distance % 9);
}

static void make_random(Maker *maker)
{
    const int emptiness = pick(maker, 8), lowest = 1 + pick(maker, 7), spread = 2 + pick(maker, 3);
    for (int index = 0; index < board_cell_count(maker->board); index++)
        if (pick(maker, 10) >= emptiness || (index == 0 && emptiness > 4))
            maker->board->cells[index] = tile_of_rank(lowest + pick(maker, spread));
}

static const struct {
    char name[12], summary[60];
    int count;        /* of cases in each direction, if that holds all its patterns */
    int least_length; /* of a lane */
    void (*make)(Maker *maker);
} rules[RULE_COUNT] = {
    [RULE_SLIDE] = {"slide", "different tiles slide to the wall", 4, 1, make_patterned},
    [RULE_APART] = {"apart", "equal tiles with another between stay apart", 2, 3, make_patterned},
    [RULE_MERGE] = {"merge", "equal neighbours merge", 4, 2, make_patterned},
    [RULE_GAP] = {"across-gap", "equal tiles merge across empty cells", 2, 3, make_patterned},
    [RULE_TRIPLE] = {"triple", "of three equal tiles, those nearest the wall merge", 2, 3,
                     make_patterned},
    [RULE_PAIRS] = {"two-pairs", "two pairs in a line both merge", 2, 4, make_patterned},
    [RULE_CHAIN] = {"merge-once", "a merged tile does not merge again", 2, 3, make_patterned},
    [RULE_SPARSE] = {"lone-tile", "one tile slides between empty or full lines", 4, 2, make_sparse},
    [RULE_STILL] = {"no-change", "a move with nothing to slide changes nothing", 2, 1, make_still},
    [RULE_LAST_MERGE] = {"last-merge", "a full board with one merge left", 3, 1, make_last_merge},
    [RULE_DEAD] = {"dead", "a board with no move left", 2, 2, make_dead},
    [RULE_WIN] = {"win", "1024 and 1024 make 2048", 3, 2, make_win},
    [RULE_RANDOM] = {"random", "random boards", 0, 1, make_random},
};

const char *rule_name(Rule rule)
{
    return rules[rule].name;
}

Phrase group_name(int group)
{
    Phrase name;
    snprintf(name.text, sizeof name.text, "%s-%s", rule_name(group_rule(group)),
             direction_name(group_direction(group)));
    return name;
}

const char *rule_summary(Rule rule)
{
    return rules[rule].summary;
}

void suite_plan(Suite *suite, int rows, int columns, int random_count, uint64_t seed)
{
    *suite = (Suite){.rows = rows, .columns = columns, .seed = seed};
    for (int group = 0; group < GROUP_COUNT; group++) {
        const Rule rule = group_rule(group);
        const Direction direction = group_direction(group);
        const int length = direction == LEFT || direction == RIGHT ? columns : rows,
                  lanes = rows * columns / length;
        Pattern patterns[PATTERNS_MAX];
        const int needed = rules[rule].make == make_patterned
                               ? (patterns_list(rule, length, patterns) + lanes - 1) / lanes
                               : 0;
        if (rule == RULE_RANDOM)
            suite->sizes[group] =
                (random_count + DIRECTION_COUNT - 1 - (int)direction) / DIRECTION_COUNT;
        else if (length >= rules[rule].least_length)
            suite->sizes[group] = (needed > rules[rule].count ? needed : rules[rule].count) +
                                  count_crowded(rule, length);
    }
}

int suite_size(const Suite *suite)
{
    int size = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        size += suite->sizes[group];
    return size;
}

void suite_make(const Suite *suite, int index, Case *test)
{
    test->number = index;
    for (test->group = 0; test->number >= suite->sizes[test->group]; test->group++)
        test->number -= suite->sizes[test->group];
    Board *board = &test->game.board;
    board_clear(board, suite->rows, suite->columns);
    Maker maker = {.board = board,
                   .direction = group_direction(test->group),
                   .rule = group_rule(test->group),
                   .number = test->number};
    maker.lanes = board_lane_count(board, maker.direction);
    maker.length = board_cell_count(board) / maker.lanes;
    maker.seed = random_draw(maker.rule == RULE_RANDOM ? suite->seed : 0,
                             (uint64_t)test->number * GROUP_COUNT + (uint64_t)test->group);
    const int first_crowded = suite->sizes[test->group] - count_crowded(maker.rule, maker.length);
    if (test->number < first_crowded)
        rules[maker.rule].make(&maker);
    else
        make_crowded(&maker, crowd_find(maker.rule, test->number - first_crowded));
    game_reset(&test->game);
    test->game.seed = (uint64_t)index + 1;
    test->game.has_seed = true;
}
