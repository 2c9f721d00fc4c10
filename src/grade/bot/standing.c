#include "grade/bot/standing.h"

#include <inttypes.h>
#include <stdio.h>

enum { BAR_WIDTH = 40 };

static const char *end_name(const Scorecard *card)
{
    return card->verdict == VERDICT_WRONG  ? "stuck"
           : card->verdict != VERDICT_PASS ? verdict_name(card->verdict)
           : card->is_lost                 ? "lost"
                                           : "until";
}

static void add_up(Standing *standing, const Scorecard *cards, int count)
{
    int64_t sum = 0;
    double squares = 0;
    for (const Scorecard *card = cards; card < cards + count; card++) {
        sum += card->score;
        standing->illegal += card->illegal;
        standing->best = card->score > standing->best ? card->score : standing->best;
        standing->best_tiles[tile_rank(card->max)]++;
    }
    standing->mean = (sum + count / 2) / count;
    for (const Scorecard *card = cards; card < cards + count; card++) {
        const double distance = (double)card->score - (double)sum / count;
        squares += distance * distance;
    }
    /* The square root is rounded as it is found, bit by bit, which needs no library. */
    const double variance = count > 1 ? squares / (count - 1) / count : 0;
    for (int64_t bit = INT64_C(1) << 50; bit > 0; bit /= 2) {
        const double least = (double)(standing->error + bit) - 0.5;
        standing->error += least * least <= variance ? bit : 0;
    }
}

static void add_histogram(Text *text, const Standing *standing, int count)
{
    int most = 1, lowest = TILE_MAX_RANK, highest = 0;
    for (int rank = 1; rank <= TILE_MAX_RANK; rank++) {
        if (standing->best_tiles[rank] == 0)
            continue;
        most = standing->best_tiles[rank] > most ? standing->best_tiles[rank] : most;
        lowest = rank < lowest ? rank : lowest;
        highest = rank;
    }
    text_repeat(text, "\nBest tile  Games  Or more\n", highest > 0);
    for (int rank = lowest, reached = count - standing->best_tiles[0]; rank <= highest; rank++) {
        const int games = standing->best_tiles[rank];
        text_format(text, "%9" PRId64 "  %5d  %6d%%%s", tile_of_rank(rank), games,
                    percent_of(reached, count), games > 0 ? "  " : "");
        text_repeat(text, "#", (games * BAR_WIDTH + most - 1) / most);
        text_add_byte(text, '\n');
        reached -= games;
    }
}

static void add_account(Text *text, const Task *task, const Mark *mark,
                        const Span evidence[VERDICT_COUNT])
{
    const Standing *standing = &mark->standing;
    text_format(text, "%d of %d games ", mark->earned, mark->total);
    if (task->rules.target == NO_TARGET)
        text_add(text, "were played out\n");
    else
        text_format(text, "reached %" PRId64 "\n", task->rules.target);
    if (standing->best_tiles[0] < mark->total)
        text_format(text,
                    "\nMean score: %" PRId64 " +/- %" PRId64
                    " (standard error)\nBest score: %" PRId64
                    "\nAnswers that changed nothing: %" PRId64 "\n",
                    standing->mean, standing->error, standing->best, standing->illegal);
    add_histogram(text, standing, mark->total);
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++) {
        if (mark->verdicts[verdict] == 0)
            continue;
        text_add_span(text, evidence[verdict]);
        if (mark->verdicts[verdict] > 1 && standing->best_tiles[0] < mark->total)
            text_format(text, "  %d games ended in this way.\n", mark->verdicts[verdict]);
    }
}

static void add_members(Text *text, const Task *task, const Standing *standing,
                        const Scorecard *cards)
{
    text_format(text,
                ",\"mean\":%" PRId64 ",\"error\":%" PRId64 ",\"best\":%" PRId64
                ",\"illegal\":%" PRId64 ",\"games\":[",
                standing->mean, standing->error, standing->best, standing->illegal);
    for (int number = 0; number < task->game_count; number++) {
        const Scorecard *card = &cards[number];
        text_format(text,
                    "%s{\"seed\":\"%" PRIu64 "\",\"score\":%" PRId64 ",\"moves\":%" PRId64
                    ",\"max\":%" PRId64 ",\"illegal\":%" PRId64 ",\"end\":\"%s\"}",
                    number > 0 ? "," : "", task->rules.seed + (uint64_t)number, card->score,
                    card->moves, card->max, card->illegal, end_name(card));
    }
    text_add_byte(text, ']');
}

/* A game is named by its number, since a student's report must not give away a private seed. */
void standing_explain(const Task *task, const Scorecard *cards, const Span evidence[VERDICT_COUNT],
                      Result *result)
{
    const Tile target = task->rules.target;
    Mark *mark = &result->mark;
    for (int number = 0; number < task->game_count; number++) {
        const Scorecard *card = &cards[number];
        Group *group = result_add_group(
            result, target != NO_TARGET ? card->max >= target : card->verdict == VERDICT_PASS);
        snprintf(group->name.text, sizeof group->name.text, "game-%d", number + 1);
        const bool is_first = mark->verdicts[card->verdict]++ == 0;
        if (!task->wants_groups)
            continue;
        text_format(&group->output,
                    "Score %" PRId64 " in %" PRId64 " moves, best tile %" PRId64 ", end: %s.\n",
                    card->score, card->moves, card->max, end_name(card));
        if (is_first && card->verdict != VERDICT_PASS)
            text_add_span(&group->output, evidence[card->verdict]);
    }
    mark_conclude(mark,
                  (const int[MISTAKE_COUNT]){[MISTAKE_NO_MOVE] = mark->verdicts[VERDICT_WRONG]});
    add_up(&mark->standing, cards, task->game_count);
    add_account(&result->accounts[false], task, mark, evidence);
    add_account(&result->accounts[true], task, mark, evidence);
    add_members(&result->members, task, &mark->standing, cards);
}
