/* A tile of 2^r has earned (r - 1) * 2^r points if it was built from 2s, and (r - 2) * 2^r if from
 * 4s. So the score of a board is a multiple of 4 between two sums: 168 to 248 for the tiles
 * 2 4 8 16 4 32 16 2. A best score, a date or a count of moves rarely fits, in any language.
 *
 * Some programs count in a way of their own, so a plain "Score: N" is believed whatever the tiles
 * say. Otherwise the score is the one number that fits. Where that does not settle it, the finding
 * is a doubt, and never a guess. */
#include "read/score.h"

#include "game/game.h"

#include <inttypes.h>

enum {
    MERGE_MIN = 4,  /* No merge scores less. */
    GOAL_MIN = 256, /* A power of two from here up may be a game's goal. */
};

ScoreRange score_range(const Board *board)
{
    ScoreRange range = {.size = board_size(board)};
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        const Tile tile = board->cells[cell];
        if (!tile_is_valid(tile))
            continue;
        const uint64_t from_twos = (uint64_t)(tile_rank(tile) - 1) * (uint64_t)tile;
        range.most += from_twos;
        range.least += tile > 2 ? from_twos - (uint64_t)tile : 0;
        range.tile_sum += (uint64_t)tile;
    }
    return range;
}

static bool fits(int64_t number, ScoreRange range)
{
    return number >= 0 && number % MERGE_MIN == 0 && (uint64_t)number >= range.least &&
           (uint64_t)number <= range.most;
}

/* Returns the label's index, or the count if it is not known. */
static int find_label(const ScoreFinder *finder, Label label)
{
    int index = 0;
    while (index < finder->count && finder->labels[index].name != label.name)
        index++;
    return index;
}

static KnownLabel known_label(const ScoreFinder *finder, Label label)
{
    const int index = find_label(finder, label);
    return index < finder->count ? finder->labels[index] : (KnownLabel){.name = label.name};
}

static void remember(ScoreFinder *finder, Label label, KnownLabel known)
{
    const int index = find_label(finder, label);
    if (index == FIGURES_MAX)
        return;
    finder->labels[index] = known;
    finder->count += index == finder->count;
}

/* The figures that may be one board's score, the nearest first. */
typedef struct {
    int count;
    Figure figures[3 * FIGURES_MAX];
} Candidates;

/* Whether the number is the game's name, or the size of the board. */
static bool is_heading(Figure figure, Size size)
{
    if (figure.label.kind > LABEL_NONE || figure.label.has_sign)
        return false;
    return figure.value == USUAL_TARGET ||
           (figure.label.kind == LABEL_NONE && size.rows != 0 &&
            (figure.value == size.rows || figure.value == size.columns));
}

static void add_candidate(Candidates *candidates, Figure figure, Size size)
{
    if (!is_heading(figure, size))
        candidates->figures[candidates->count++] = figure;
}

/* Text between two boards may be about either. A label that came above the first board is about the
 * board below it each time, and any other is about the board above. A number alone above the first
 * board may count the boards, so it must fit to decide that. */
static void gather(ScoreFinder *finder, const Surroundings *around, ScoreRange range,
                   Candidates *candidates)
{
    const Caption *above = around->above, *beside = around->beside, *below = around->below;
    candidates->count = 0;
    for (int index = 0; beside != NULL && index < beside->count; index++)
        add_candidate(candidates, beside->figures[index], range.size);
    for (int index = above != NULL ? above->count - 1 : -1; index >= 0; index--) {
        const Figure figure = above->figures[index];
        if (around->is_first && !is_heading(figure, range.size) &&
            (figure.label.kind != LABEL_NONE || fits(figure.value, range)))
            remember(finder, figure.label, (KnownLabel){figure.label.name, .is_above = true});
        if (around->is_only || known_label(finder, figure.label).is_above)
            add_candidate(candidates, figure, range.size);
    }
    for (int index = 0; below != NULL && index < below->count; index++) {
        Figure figure = below->figures[index];
        const bool is_next_boards = !around->is_only && known_label(finder, figure.label).is_above;
        if (around->is_size_stated && figure.label.kind == LABEL_NONE &&
            (figure.value == 0 || figure.value >= MERGE_MIN))
            figure.label = (Label){figure.label.name, LABEL_ABOUT_SCORE, .has_sign = true};
        if (!is_next_boards)
            add_candidate(candidates, figure, range.size);
    }
}

/* What one figure would make of the score, if it were the only one. */
static ScoreVerdict weigh(Figure figure, Trust trust, ScoreRange range, bool is_only)
{
    const LabelKind kind = figure.label.kind;
    const int64_t value = figure.value;
    const bool is_vouched_for = kind >= LABEL_ABOUT_SCORE || trust == TRUST_PROVEN;
    if (trust == TRUST_REFUTED && kind < LABEL_ABOUT_SCORE)
        return SCORE_ABSENT;
    if (!fits(value, range)) {
        const bool is_lone_score = kind == LABEL_NONE && is_only && value >= MERGE_MIN;
        return value > 0 && (is_vouched_for || is_lone_score) ? SCORE_DOES_NOT_FIT : SCORE_ABSENT;
    }
    const bool may_be_goal =
        value == USUAL_TARGET ? kind < LABEL_NONE || !figure.label.has_sign
                              : kind == LABEL_UNKNOWN && value >= GOAL_MIN && tile_is_valid(value);
    if (trust >= TRUST_PLAUSIBLE || value == 0 ||
        (!may_be_goal && (is_vouched_for || (uint64_t)value > range.tile_sum)))
        return SCORE_FOUND;
    /* A small number within a sentence, as in "Press 4 to quit", is too common to ask about. */
    return kind == LABEL_UNKNOWN && !figure.label.has_sign ? SCORE_ABSENT : SCORE_MAY_BE_OTHER;
}

/* How much a finding says, from least to most. A 0 fits any young board, so it gives way to any
 * other number that fits. */
typedef enum { SAYS_NOTHING, SAYS_MISFIT, SAYS_ZERO, SAYS_PERHAPS, SAYS_SCORE } Strength;

static Strength strength(ScoreVerdict verdict, int64_t value)
{
    return verdict == SCORE_ABSENT         ? SAYS_NOTHING
           : verdict == SCORE_DOES_NOT_FIT ? SAYS_MISFIT
           : value == 0                    ? SAYS_ZERO
           : verdict == SCORE_MAY_BE_OTHER ? SAYS_PERHAPS
                                           : SAYS_SCORE;
}

static ScoreFinding choose_by_tiles(const ScoreFinder *finder, const Candidates *candidates,
                                    ScoreRange range, bool is_only)
{
    ScoreFinding best = {.verdict = SCORE_ABSENT};
    Strength best_strength = SAYS_NOTHING;
    for (int index = 0; index < candidates->count; index++) {
        const Figure figure = candidates->figures[index];
        const ScoreVerdict verdict =
            weigh(figure, known_label(finder, figure.label).trust, range, is_only);
        const Strength its_strength = strength(verdict, figure.value);
        if (its_strength > SAYS_ZERO && best_strength > SAYS_ZERO &&
            figure.value != best.figure.value)
            return (ScoreFinding){SCORE_HAS_RIVAL, best.figure, figure.value};
        if (its_strength > best_strength) {
            best = (ScoreFinding){verdict, figure, 0};
            best_strength = its_strength;
        }
    }
    return best;
}

static ScoreFinding choose(const ScoreFinder *finder, const Candidates *candidates,
                           ScoreRange range, bool is_only)
{
    for (LabelKind kind = LABEL_SCORE; kind >= LABEL_POINTS; kind--)
        for (int index = 0; index < candidates->count; index++) {
            const Figure figure = candidates->figures[index];
            if (figure.label.kind == kind)
                return (ScoreFinding){figure.value >= 0 ? SCORE_FOUND : SCORE_DOES_NOT_FIT, figure,
                                      0};
        }
    return choose_by_tiles(finder, candidates, range, is_only);
}

static void learn(ScoreFinder *finder, const Candidates *candidates, ScoreRange range,
                  const ScoreFinding *finding)
{
    for (int index = 0; index < candidates->count; index++) {
        const Figure figure = candidates->figures[index];
        KnownLabel known = known_label(finder, figure.label);
        if (known.trust == TRUST_REFUTED || known.trust == TRUST_PROVEN)
            continue;
        if (!fits(figure.value, range))
            known.trust = TRUST_REFUTED;
        else if (figure.value == 0)
            known.trust = TRUST_PLAUSIBLE;
        else if (finding->verdict == SCORE_FOUND && finding->figure.value == figure.value)
            known.trust = TRUST_PROVEN;
        remember(finder, figure.label, known);
    }
}

static bool has_plain_score(const Caption *caption)
{
    for (int index = 0; index < caption->count; index++)
        if (caption->figures[index].label.kind >= LABEL_POINTS)
            return true;
    return false;
}

bool score_is_plain(const ScoreFinder *finder, const Surroundings *around)
{
    const bool may_be_above = around->is_first ||
                              known_label(finder, (Label){.name = LABEL_SCORE}).is_above ||
                              known_label(finder, (Label){.name = LABEL_POINTS}).is_above;
    return has_plain_score(around->beside) || (may_be_above && has_plain_score(around->above));
}

ScoreFinding score_find(ScoreFinder *finder, const Surroundings *around, ScoreRange range)
{
    Candidates candidates;
    gather(finder, around, range, &candidates);
    const ScoreFinding finding = choose(finder, &candidates, range, around->is_only);
    learn(finder, &candidates, range, &finding);
    /* A 0 that nothing calls a score is no news, and must not be compared with another's score. */
    const bool says_nothing = finding.verdict == SCORE_FOUND && finding.figure.value == 0 &&
                              finding.figure.label.kind < LABEL_ABOUT_SCORE;
    return says_nothing ? (ScoreFinding){.verdict = SCORE_ABSENT} : finding;
}

ScoreFinding score_find_answer(Span output, int64_t right_score)
{
    const ScoreRange range = {.least = (uint64_t)right_score, .most = (uint64_t)right_score};
    ScoreFinder finder = {0};
    Candidates candidates;
    Caption caption;
    caption_clear(&caption);
    while (!span_is_empty(output))
        caption_add_text(&caption, span_cut(&output, '\n'), true);
    gather(&finder, &(Surroundings){.above = &caption, .is_only = true}, range, &candidates);
    for (int index = 0; index < candidates.count; index++) {
        const Figure last = candidates.figures[index];
        if (last.label.kind >= LABEL_ABOUT_SCORE && last.value == right_score)
            return (ScoreFinding){SCORE_FOUND, last, 0};
        if (last.label.kind >= LABEL_ABOUT_SCORE)
            break;
    }
    return choose(&finder, &candidates, range, false);
}

bool score_refuse(const ScoreFinding *finding, const Board *board, Error *error)
{
    const ScoreRange range = score_range(board);
    const int64_t value = finding->figure.value;
    if (value == FIGURE_UNUSABLE)
        return refuse(error, "the score is not a whole number from 0 to the limit of 2^63",
                      "give one with --score, such as --score 0");
    const char *cure = "give the score with --score N, or write 'Score:' before it";
    if (finding->verdict == SCORE_HAS_RIVAL)
        return refuse(error,
                      PHRASE("%" PRId64 " and %" PRId64
                             " both fit the tiles, so either may be the score",
                             value, finding->rival),
                      cure);
    if (finding->verdict == SCORE_MAY_BE_OTHER)
        return refuse(
            error,
            PHRASE("%" PRId64 " fits the tiles as a score, but may be some other number", value),
            cure);
    return refuse(error,
                  PHRASE("%" PRId64 " may be the score, but by the rules these tiles have earned a "
                         "multiple of 4 from %" PRIu64 " to %" PRIu64,
                         value, range.least, range.most),
                  cure);
}
