#include "grade/bot/standing.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TILE_COLUMNS = 4 };

typedef struct {
    const Mark *mark;
    const char *name;
} Entrant;

/* A tie keeps the order in which they were given. The ungraded come last. */
static int compare_entrants(const void *first, const void *second)
{
    const Mark *one = ((const Entrant *)first)->mark, *other = ((const Entrant *)second)->mark;
    if ((one->verdict == VERDICT_UNGRADED) != (other->verdict == VERDICT_UNGRADED))
        return one->verdict == VERDICT_UNGRADED ? 1 : -1;
    if (one->standing.mean != other->standing.mean)
        return one->standing.mean < other->standing.mean ? 1 : -1;
    return (one > other) - (one < other);
}

static int highest_rank(const Gradebook *book)
{
    int highest = TILE_COLUMNS;
    for (const Mark *mark = book->marks; mark < book->marks + book->count; mark++)
        for (int rank = highest; rank <= TILE_MAX_RANK; rank++)
            highest = mark->standing.best_tiles[rank] > 0 ? rank : highest;
    return highest;
}

static void add_row(Text *text, const Entrant *entrant, int place, int lowest)
{
    const Mark *mark = entrant->mark;
    const Standing *standing = &mark->standing;
    if (mark->verdict == VERDICT_UNGRADED)
        text_format(text, "%4s %8s %6s %8s", "-", "-", "-", "-");
    else
        text_format(text, "%4d %8" PRId64 " %6" PRId64 " %8" PRId64, place, standing->mean,
                    standing->error, standing->best);
    for (int column = lowest; column < lowest + TILE_COLUMNS; column++) {
        int reached = 0;
        for (int rank = column; rank <= TILE_MAX_RANK; rank++)
            reached += standing->best_tiles[rank];
        if (reached == 0)
            text_format(text, " %6s", "-");
        else
            text_format(text, " %5d%%", percent_of(reached, mark->total));
    }
    text_add(text, "  ");
    escape_terminal(text, span_of(entrant->name));
    if (mark->verdict == VERDICT_UNGRADED)
        text_format(text, ": ungraded, %s", obstacle_name(mark->obstacle));
    for (Verdict verdict = 0, listed = 0; verdict < VERDICT_PASS; verdict++)
        if (mark->verdicts[verdict] > 0)
            text_format(text, "%s%s in %d of %d", listed++ > 0 ? ", " : ": ",
                        verdict == VERDICT_WRONG ? "stuck" : verdict_name(verdict),
                        mark->verdicts[verdict], mark->total);
    text_add_byte(text, '\n');
}

void leaderboard_write(Text *text, const Gradebook *book)
{
    const int lowest = highest_rank(book) + 1 - TILE_COLUMNS;
    Entrant *entrants = allocate((size_t)book->count, sizeof *entrants);
    for (int index = 0; index < book->count; index++)
        entrants[index] = (Entrant){&book->marks[index], book->names[index]};
    qsort(entrants, (size_t)book->count, sizeof *entrants, compare_entrants);
    text_format(text, "%4s %8s %6s %8s", "rank", "mean", "+/-", "best");
    for (int rank = lowest; rank < lowest + TILE_COLUMNS; rank++)
        text_format(text, " %6" PRId64, tile_of_rank(rank));
    text_add(text, "  bot\n");
    for (int index = 0, place = 1; index < book->count; index++) {
        if (index > 0 &&
            entrants[index].mark->standing.mean < entrants[index - 1].mark->standing.mean)
            place = index + 1;
        add_row(text, &entrants[index], place, lowest);
    }
    text_format(
        text,
        "\nScores are of %d game%s each. Under a tile is the share of games that reached it.\n",
        book->task->game_count, book->task->game_count == 1 ? "" : "s");
    free(entrants);
}
