#include "grade/bot/standing.h"

#include <inttypes.h>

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

static void add_games(Text *text, const Task *task, const Scorecard *cards)
{
    text_add(text, ",\"games\":[");
    for (int number = 0; number < task->game_count && cards->verdict != VERDICT_UNGRADED;
         number++) {
        const Scorecard *card = &cards[number];
        text_format(text,
                    "%s{\"seed\":\"%" PRIu64 "\",\"score\":%" PRId64 ",\"moves\":%" PRId64
                    ",\"max\":%" PRId64 ",\"illegal\":%" PRId64 ",\"end\":\"%s\"}",
                    number > 0 ? "," : "", task->rules.seed + (uint64_t)number, card->score,
                    card->moves, card->max, card->illegal, end_name(card));
    }
    text_add_byte(text, ']');
}

/* A game that reached the target earns its point, however it ended. */
void standing_add_up(const Task *task, const Scorecard *cards, Result *result)
{
    const Standing *standing = &result->mark.standing;
    for (int number = 0; number < task->game_count; number++) {
        const Scorecard *card = &cards[number];
        Group *group = &result->groups[number];
        result_count(result, number, card->verdict,
                     card->verdict == VERDICT_WRONG ? MISTAKE_NO_MOVE : MISTAKE_NONE);
        group->verdict = VERDICT_PASS; /* since `about` tells of its end */
        if (task->rules.target != NO_TARGET)
            group->state = card->max >= task->rules.target ? GROUP_PASSED : GROUP_FAILED;
        if (task->wants_groups && card->max > 0)
            text_format(&group->about,
                        "Score %" PRId64 " in %" PRId64 " moves, best tile %" PRId64 ", end: %s.\n",
                        card->score, card->moves, card->max, end_name(card));
    }
    add_up(&result->mark.standing, cards, task->game_count);
    text_format(&result->summary,
                "\nMean score: %" PRId64 " +/- %" PRId64 " (standard error)\nBest score: %" PRId64
                "\nAnswers that changed nothing: %" PRId64 "\n",
                standing->mean, standing->error, standing->best, standing->illegal);
    add_histogram(&result->summary, standing, task->game_count);
    add_games(&result->members, task, cards);
}
