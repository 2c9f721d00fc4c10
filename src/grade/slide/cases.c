/* A wrong program often passes most single boards, so the cases are made to cover every way that a
 * line can go, and are marked in groups. A pattern says which cells of a short line are empty and
 * which are equal. Every pattern belongs to one rule, and is laid into the lanes of that rule's
 * boards in each direction. Crowded boards add the faults that depend on the other lanes, and the
 * remaining rules each have a function that makes their boards. */
#include "grade/slide/cases.h"

#include "game/random.h"

enum { WINNING_RANK = 11, PATTERN_LENGTH = 4, PATTERNS_MAX = 16, CROWD_SIDE = 4 };

/* The board of a case, seen as lanes that all slide towards distance 0. */
typedef struct {
    Board *board;
    Direction direction;
    int lanes, length; /* how many lanes there are, and how many cells each has */
    Rule rule;
    int number;           /* of the case, within its group */
    uint64_t seed, draws; /* of its random choices, and how many it has made */
} CaseMaker;

static int pick(CaseMaker *maker, int count)
{
    return random_choice(random_draw(maker->seed, maker->draws++), count);
}

static Tile *cell(const CaseMaker *maker, int lane, int distance)
{
    return &maker->board
                ->cells[lane_cell(board_lane(maker->board, maker->direction, lane), distance)];
}

/* ---- Patterns */

/* From the wall outwards: 0 for an empty cell, and the same label for equal tiles. */
typedef struct {
    int labels[PATTERN_LENGTH];
} LanePattern;

/* A merge beside a tile of its own new value. Here each label is the double of the one before. */
static const LanePattern chains[] = {
    {{1, 1, 0, 2}}, {{1, 1, 2, 0}}, {{1, 0, 1, 2}}, {{1, 1, 2, 3}},
    {{2, 1, 1, 0}}, {{2, 0, 1, 1}}, {{3, 2, 1, 1}}, {{0, 2, 1, 1}},
};

/* Follows the slide from the wall. `open` is the last tile if it can still merge, `merged` is the
 * last if it just has, and `seen` is the highest label so far. */
static Rule rule_of(const LanePattern *pattern)
{
    int merges = 0, seen = 0, open = 0, open_at = 0, merged = 0;
    Rule rule = RULE_SLIDE;
    for (int at = 0; at < PATTERN_LENGTH; at++) {
        const int label = pattern->labels[at];
        if (label == 0)
            continue;
        if (label == open) {
            rule = ++merges == 2 ? RULE_PAIRS : at - open_at > 1 ? RULE_GAP : RULE_MERGE;
            merged = label;
            open = 0;
            continue;
        }
        if (label == merged)
            rule = RULE_TRIPLE;
        else if (label <= seen && merges == 0)
            rule = RULE_APART;
        seen = label > seen ? label : seen;
        open = label;
        open_at = at;
        merged = 0;
    }
    return rule;
}

/* Reads a number as a pattern, in base 5. Each pattern has one spelling: with its labels in order
 * of first use, and nothing past the end of the lane. */
static bool spell(LanePattern *pattern, int number, int length)
{
    int seen = 0;
    for (int at = 0; at < PATTERN_LENGTH; at++, number /= PATTERN_LENGTH + 1) {
        const int label = pattern->labels[at] = number % (PATTERN_LENGTH + 1);
        if (label > seen + 1 || (label != 0 && at >= length))
            return false;
        seen = label > seen ? label : seen;
    }
    return true;
}

/* Lists the rule's patterns for a lane of this length, and returns how many there are. */
static int list_patterns(Rule rule, int length, LanePattern patterns[PATTERNS_MAX])
{
    int count = 0;
    for (size_t index = 0; rule == RULE_CHAIN && index < sizeof chains / sizeof *chains; index++)
        if (length >= PATTERN_LENGTH || chains[index].labels[PATTERN_LENGTH - 1] == 0)
            patterns[count++] = chains[index];
    for (int number = 1; number < 5 * 5 * 5 * 5; number++) {
        LanePattern pattern;
        if (spell(&pattern, number, length) && rule_of(&pattern) == rule)
            patterns[count++] = pattern;
    }
    return count;
}

/* Gives each label a rank. Successive turns go through every tile from 2 to 512. */
static void choose_ranks(Rule rule, int turn, int ranks[PATTERN_LENGTH + 1])
{
    ranks[0] = 0;
    for (int label = 1; label <= PATTERN_LENGTH; label++) {
        /* Except in a chain, labels are two ranks apart, so no merge makes a neighbour's value. */
        const int odd = 1 + 2 * ((turn / 2 + label) % 5), even = 2 + 2 * ((turn / 2 + label) % 4);
        ranks[label] = rule == RULE_CHAIN ? turn % 6 + label : turn % 2 == 0 ? odd : even;
    }
}

/* Every lane gets the rule's next pattern, and a long lane gets several. */
static void make_patterned(CaseMaker *maker)
{
    LanePattern patterns[PATTERNS_MAX];
    const int count = list_patterns(maker->rule, maker->length, patterns);
    /* If a lane would keep getting the same few patterns, each case shifts them by a lane. */
    const int shift = maker->lanes % count == 0 || count > 2 * maker->lanes ? maker->number : 0;
    for (int lane = 0; lane < maker->lanes; lane++) {
        const int turn = maker->number * maker->lanes + (lane + shift) % maker->lanes;
        for (int start = 0; start < maker->length; start += PATTERN_LENGTH) {
            const LanePattern *pattern = &patterns[(turn + start / PATTERN_LENGTH) % count];
            int ranks[PATTERN_LENGTH + 1];
            choose_ranks(maker->rule, turn + (int)maker->direction + start, ranks);
            for (int at = 0; at < PATTERN_LENGTH && start + at < maker->length; at++)
                *cell(maker, lane, start + at) = tile_of_rank(ranks[pattern->labels[at]]);
        }
    }
}

/* ---- Crowded boards */

/* These catch a program that, say, tests a row while it slides a column. A rule's patterns lie
 * across a line that is full or empty, beside a lane that is empty or still, or next to equal tiles
 * in another lane. Each lane is written from the wall outwards, in ranks. One that is not of the
 * board's rule only slides, so a failure still belongs to that rule. */
static const struct {
    Rule rule;
    char lanes[CROWD_SIDE][CROWD_SIDE + 1];
} crowds[] = {
    {RULE_APART, {".131", ".141", ".313", ".121"}},
    {RULE_APART, {"1.31", "1.21", "1.41", "3.13"}},
    {RULE_APART, {"....", "24.2", "41.4", "4..1"}},
    {RULE_APART, {"313.", "15..", "351.", "535."}},
    {RULE_GAP, {".1.1", ".1.1", ".3.3", ".2.2"}},
    {RULE_GAP, {"2.2.", "1.3.", "4...", "1.1."}},
    {RULE_TRIPLE, {".111", ".111", ".333", ".222"}},
    {RULE_TRIPLE, {"2.22", "2.22", "1.11", "3.33"}},
    {RULE_TRIPLE, {"....", "11.1", "44.4", ".4.1"}},
    {RULE_TRIPLE, {"333.", ".31.", "142.", "111."}},
    {RULE_PAIRS, {"....", "1133", "3142", "2244"}},
    {RULE_PAIRS, {"3311", "1144", "4411", "4422"}},
    {RULE_CHAIN, {".112", ".223", ".112", ".334"}},
    {RULE_CHAIN, {"1.12", "2.23", "3.34", "3.34"}},
    {RULE_CHAIN, {"....", "22.3", "11.2", "32.2"}},
    {RULE_CHAIN, {"223.", "2.1.", "413.", "112."}},
};

static int count_crowded(Rule rule, int length)
{
    int count = 0;
    for (size_t index = 0; index < sizeof crowds / sizeof *crowds; index++)
        count += crowds[index].rule == rule;
    return length >= CROWD_SIDE ? count : 0;
}

/* Makes the rule's crowded board of this number. On a larger board the lanes repeat, and their far
 * ends are empty. */
static void make_crowded(const CaseMaker *maker, int number)
{
    int index = 0;
    while (crowds[index].rule != maker->rule || number-- > 0)
        index++;
    for (int lane = 0; lane < maker->lanes; lane++)
        for (int distance = 0; distance < CROWD_SIDE; distance++) {
            const char digit = crowds[index].lanes[lane % CROWD_SIDE][distance];
            *cell(maker, lane, distance) = digit == '.' ? 0 : tile_of_rank(digit - '0');
        }
}

/* ---- The other rules */

/* No equal neighbours, and no empty cell. */
static void make_stuck(CaseMaker *maker, int lowest_rank)
{
    const int offset = pick(maker, 5);
    for (int lane = 0; lane < maker->lanes; lane++)
        for (int distance = 0; distance < maker->length; distance++)
            *cell(maker, lane, distance) =
                tile_of_rank(lowest_rank + (offset + 2 * lane + distance) % 5);
}

static void clear_lane(const CaseMaker *maker, int lane, int from)
{
    for (int distance = from; distance < maker->length; distance++)
        *cell(maker, lane, distance) = 0;
}

/* One lane alone has a tile to slide. The others are empty, or full for the two middle cases. */
static void make_sparse(CaseMaker *maker)
{
    const int lane = maker->number * (maker->lanes - 1) / 3;
    if (maker->number == 1 || maker->number == 2)
        make_stuck(maker, 1);
    clear_lane(maker, lane, 0);
    *cell(maker, lane, maker->length - 1) = tile_of_rank(1 + pick(maker, 9));
}

/* Lanes of every length, all against the wall, with at least one empty cell. */
static void make_still(CaseMaker *maker)
{
    make_stuck(maker, 1 + 4 * maker->number);
    for (int lane = 0; lane < maker->lanes; lane++) {
        const int kept = maker->number == 0 ? maker->length - 1 - lane % maker->length
                                            : (lane + 1) % (maker->length + 1);
        clear_lane(maker, lane, maker->lanes == 1 ? 1 : kept);
    }
}

/* A full board with one pair: in the first corner, in the last, or across the direction. */
static void make_last_merge(CaseMaker *maker)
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
static void make_dead(CaseMaker *maker)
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
static void make_win(CaseMaker *maker)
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

static void make_random(CaseMaker *maker)
{
    const int emptiness = pick(maker, 8), lowest = 1 + pick(maker, 7), spread = 2 + pick(maker, 3);
    for (int index = 0; index < board_cell_count(maker->board); index++)
        if (pick(maker, 10) >= emptiness || (index == 0 && emptiness > 4))
            maker->board->cells[index] = tile_of_rank(lowest + pick(maker, spread));
}

/* ---- All the rules */

static const struct {
    char name[12], summary[60];
    int count;        /* of cases in each direction; more if its patterns need more */
    int least_length; /* of a lane; with shorter ones it has no cases */
    void (*make)(CaseMaker *maker);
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
    [RULE_DEAD] = {"dead", "a board that has or ends with no move left", 2, 2, make_dead},
    [RULE_WIN] = {"win", "1024 and 1024 make 2048", 3, 2, make_win},
    [RULE_RANDOM] = {"random", "random boards", 0, 1, make_random},
};

const char *rule_name(Rule rule)
{
    return rules[rule].name;
}

const char *rule_summary(Rule rule)
{
    return rules[rule].summary;
}

int rule_case_count(Rule rule, Direction direction, Size size)
{
    const int length = direction == LEFT || direction == RIGHT ? size.columns : size.rows;
    const int lanes = size.rows * size.columns / length;
    LanePattern patterns[PATTERNS_MAX];
    if (length < rules[rule].least_length)
        return 0;
    const int needed = rules[rule].make == make_patterned
                           ? (list_patterns(rule, length, patterns) + lanes - 1) / lanes
                           : 0;
    return (needed > rules[rule].count ? needed : rules[rule].count) + count_crowded(rule, length);
}

void rule_make_board(Rule rule, Direction direction, int number, uint64_t seed, Board *board)
{
    const uint64_t serial = ((uint64_t)number * RULE_COUNT + rule) * DIRECTION_COUNT + direction;
    CaseMaker maker = {board, direction, .rule = rule, .number = number,
                       .seed = random_draw(rule == RULE_RANDOM ? seed : 0, serial)};
    maker.lanes = board_lane_count(board, direction);
    maker.length = board_cell_count(board) / maker.lanes;
    const int first_crowded =
        rule_case_count(rule, direction, board_size(board)) - count_crowded(rule, maker.length);
    if (rule == RULE_RANDOM || number < first_crowded)
        rules[rule].make(&maker);
    else
        make_crowded(&maker, number - first_crowded);
}
