/* A right solution to handout.md. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    long cells[16], score;
} State;

/* The index of the cell that is so far from the wall, in one of the four lines of a direction. */
static int cell_at(char direction, int line, int distance)
{
    const int place = direction == 'r' || direction == 'd' ? 3 - distance : distance;
    return direction == 'l' || direction == 'r' ? 4 * line + place : 4 * place + line;
}

/* Returns whether the board changed. A direction is its first letter. */
static bool slide(State *state, char direction)
{
    State next = {.score = state->score};
    for (int line = 0; line < 4; line++) {
        long *open = NULL; /* the last tile that was placed, unless it has merged */
        for (int distance = 0, placed = 0; distance < 4; distance++) {
            const long tile = state->cells[cell_at(direction, line, distance)];
            if (open != NULL && *open == tile) {
                *open += tile;
                next.score += *open;
                open = NULL;
            } else if (tile != 0) {
                open = &next.cells[cell_at(direction, line, placed++)];
                *open = tile;
            }
        }
    }
    const bool has_changed = memcmp(next.cells, state->cells, sizeof next.cells) != 0;
    *state = next;
    return has_changed;
}

static void add_tile(State *state, uint64_t seed)
{
    uint64_t sum = 0, empty = 0;
    for (int cell = 0; cell < 16; cell++) {
        sum += (uint64_t)state->cells[cell];
        empty += state->cells[cell] == 0;
    }
    uint64_t z = seed + (sum / 2 + 1) * 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    z = z ^ (z >> 31);
    const uint64_t chosen = ((z >> 32) * empty) >> 32;
    for (uint64_t cell = 0, seen = 0; cell < 16; cell++)
        if (state->cells[cell] == 0 && seen++ == chosen)
            state->cells[cell] = (((z & 0xFFFFFFFF) * 100) >> 32) < 10 ? 4 : 2;
}

static int exit_status(State state, bool has_changed)
{
    for (int cell = 0; cell < 16; cell++)
        if (has_changed && state.cells[cell] >= 2048)
            return 3;
    const bool has_move =
        slide(&state, 'l') || slide(&state, 'u') || slide(&state, 'r') || slide(&state, 'd');
    return !has_move ? 4 : has_changed ? 0 : 1;
}

static bool read_state(State *state, const char *path)
{
    char text[1024] = "", *rest = text;
    FILE *file = fopen(path, "r");
    if (file == NULL || fread(text, 1, sizeof text - 1, file) == 0 || fclose(file) != 0)
        return false;
    for (int cell = 0; cell < 16; cell++)
        state->cells[cell] = strtol(rest, &rest, 10);
    rest = strstr(rest, "score=");
    state->score = rest != NULL ? strtol(rest + strlen("score="), NULL, 10) : 0;
    return true;
}

int main(int count, char **words)
{
    State state;
    bool has_changed = false;
    if (count < 6 || !read_state(&state, words[count - 1])) {
        fputs("usage: right move DIRECTION... --seed N FILE\n", stderr);
        return 2;
    }
    for (int at = 2; at < count - 3; at++) {
        if (slide(&state, words[at][0])) {
            add_tile(&state, strtoull(words[count - 2], NULL, 10));
            has_changed = true;
        }
    }
    for (int cell = 0; cell < 16; cell++)
        printf("%ld%c", state.cells[cell], cell % 4 < 3 ? ' ' : '\n');
    printf("# score=%ld\n", state.score);
    return exit_status(state, has_changed);
}
