#include "base/guess.h"

#include <string.h>

enum {
    GUESSED_MAX = 24,   /* No longer word or name is compared, which bounds the table of costs. */
    SHORT_WORD_MAX = 4, /* A word this short may have one slip, and a longer word two. */
};

static int smaller(int first, int second)
{
    return first < second ? first : second;
}

/* How many letters must be added, removed, changed or swapped with the next. */
static int edit_distance(const char *word, int word_length, const char *name, int name_length)
{
    int cost[GUESSED_MAX + 1][GUESSED_MAX + 1] = {{0}};
    for (int i = 0; i <= word_length; i++) {
        for (int j = 0; j <= name_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const int changed = cost[i - 1][j - 1] + (lower_case(word[i - 1]) != name[j - 1]);
            cost[i][j] = smaller(changed, smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && word[i - 1] == name[j - 2] && word[i - 2] == name[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[word_length][name_length];
}

void guess_consider(Guess *guess, const char *name)
{
    const size_t length = span_length(guess->word);
    if (length < 2 || length > GUESSED_MAX || strlen(name) > GUESSED_MAX)
        return;
    const bool shortened = length < strlen(name) && memcmp(guess->word.start, name, length) == 0;
    const int distance =
        shortened ? 1 : edit_distance(guess->word.start, (int)length, name, (int)strlen(name));
    if (distance <= (length > SHORT_WORD_MAX ? 2 : 1) &&
        (guess->name == NULL || distance < guess->distance)) {
        guess->name = name;
        guess->distance = distance;
    }
}

Phrase guess_cure(const Guess *guess, const char *prefix, const char *otherwise)
{
    return guess->name != NULL ? phrase("did you mean '%s%s'?", prefix, guess->name)
                               : phrase("%s", otherwise);
}
