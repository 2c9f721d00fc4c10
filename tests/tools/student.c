/* usage: student TRAIT[.TRAIT...]
 * A solution to the grader's default task, with the faults and habits that its traits name. It
 * shares no code with the program. A fault of the slide can be confined by further traits: one of
 * left, up, right or down; one of line0 to line3; beside-full; beside-empty; empty-line; at-1024;
 * cross-full or cross-empty, for the crossing line of the same number or one of at0 to at3;
 * after-still or after-merge, for what the line before did; wraps, if a line's first tile equals
 * the last of the line before; beside-equal, if a tile equals its neighbour in the next line. With
 * `game` it plays a whole turn, as all four checks demand; with `exits-0` too, its exit status is
 * 0. It answers each case in its input. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static char traits[200];
static int before[4][4], after[4][4], direction, points;

static bool has(const char *trait)
{
    char word[40];
    snprintf(word, sizeof word, ".%s.", trait);
    return strstr(traits, word) != NULL;
}

static int *at(int board[4][4], int line, int distance)
{
    const int place = direction < 2 ? distance : 3 - distance;
    return direction % 2 == 0 ? &board[line][place] : &board[place][line];
}

static int count_in_line(int line, int tile)
{
    int count = 0;
    for (int distance = 0; distance < 4; distance++)
        count += *at(before, line, distance) == tile;
    return count;
}

static bool is_other(const char *const names[4], int index)
{
    return (has(names[0]) || has(names[1]) || has(names[2]) || has(names[3])) && !has(names[index]);
}

static int count_empty_across(int line)
{
    const int distance = has("at0")      ? 0
                         : has("at1")    ? 1
                         : has("at2")    ? 2
                         : has("at3")    ? 3
                         : direction < 2 ? line
                                         : 3 - line;
    int count = 0;
    for (int other = 0; other < 4; other++)
        count += *at(before, other, distance) == 0;
    return count;
}

/* Whether the rest of the board is as the traits demand. */
static bool fits_board(int line)
{
    int changes = 0, merges = 0, equals = 0;
    for (int distance = 0; distance < 4; distance++) {
        const int tile = *at(before, line, distance);
        equals += tile != 0 && line < 3 && tile == *at(before, line + 1, distance);
        if (line > 0) {
            changes += *at(before, line - 1, distance) != *at(after, line - 1, distance);
            merges +=
                (*at(before, line - 1, distance) != 0) - (*at(after, line - 1, distance) != 0);
        }
    }
    const int first = *at(before, line, 0);
    return (!has("cross-full") || count_empty_across(line) == 0) &&
           (!has("cross-empty") || count_empty_across(line) == 4) &&
           (!has("after-still") || (line > 0 && changes == 0)) &&
           (!has("after-merge") || merges > 0) &&
           (!has("wraps") || (line > 0 && first != 0 && first == *at(before, line - 1, 3))) &&
           (!has("beside-equal") || equals > 0);
}

static bool slips(const char *fault, int line)
{
    static const char *const directions[] = {"left", "up", "right", "down"};
    static const char *const lines[] = {"line0", "line1", "line2", "line3"};
    if (!has(fault))
        return false;
    const int empty_beside = count_in_line(line ^ 1, 0);
    return !is_other(directions, direction) && !is_other(lines, line) && fits_board(line) &&
           (!has("beside-full") || empty_beside == 0) &&
           (!has("beside-empty") || empty_beside == 4) &&
           (!has("empty-line") || count_in_line(line, 0) == 4) &&
           (!has("at-1024") || count_in_line(line, 1024) > 1);
}

static void remove_at(int *tiles, int index)
{
    memmove(tiles + index, tiles + index + 1, (size_t)(5 - index) * sizeof *tiles);
}

/* The tiles are closed up, and end in zeros. `apart` says which had a gap before them. */
static void merge(int line, int *tiles, int *apart)
{
    for (int index = 0, merges = 0; tiles[index] != 0; index++) {
        const int tile = tiles[index];
        const bool jumps = slips("jumped-tile", line) && tile != tiles[index + 1];
        const int other = index + 1 + jumps;
        if (tile != tiles[other] || (slips("missed-merge", line) && apart[other]) ||
            (slips("one-merge", line) && merges > 0) ||
            (slips("wrong-pair", line) && tile == tiles[index + 2] && tile != tiles[index + 3]))
            continue;
        tiles[index] *= slips("tile-lost", line) ? 1 : slips("tile-gained", line) ? 4 : 2;
        points += has("wrong-score") ? tile : 2 * tile;
        merges++;
        remove_at(tiles, other);
        remove_at(apart, other);
        index -= slips("double-merge", line);
    }
}

static void slide(int line)
{
    int tiles[6] = {0}, apart[6] = {0}, count = 0;
    for (int distance = 0; distance < 4; distance++) {
        if ((tiles[count] = *at(before, line, distance)) == 0)
            apart[count] = 1;
        else
            count++;
    }
    const int late = slips("gap", line) && apart[0];
    merge(line, tiles, apart);
    const int swaps = slips("reordered", line) && count == 2 && tiles[1] != 0;
    for (int distance = late; distance < 4; distance++)
        *at(after, line, distance) =
            tiles[distance < 2 ? (distance - late) ^ swaps : distance - late];
    if (count == 0 && has("empty-line") && slips("tile-gained", line))
        *at(after, line, 0) = 2;
    for (int distance = 0; slips("no-move", line) && distance < 4; distance++)
        *at(after, line, distance) = *at(before, line, distance);
}

static void print_board(int board[4][4])
{
    const char *between = has("commas")        ? ","
                          : has("tabs")        ? "\t"
                          : has("framed")      ? " | "
                          : has("half-framed") ? "|"
                                               : " ";
    const char *banner = has("banner") ? "- - - -\n" : "";
    fputs(banner, stdout);
    for (int row = 0; row < 4; row++) {
        fputs(has("framed") ? "+--+--+--+--+\n| " : has("lists") ? "[" : "", stdout);
        for (int column = 0; column < 4; column++) {
            if (board[row][column] == 0 && (has("dots") || has("framed") || has("half-framed")))
                fputs(has("dots") ? "." : "      ", stdout);
            else
                printf(has("colour")                       ? "\033[31m%d\033[0m"
                       : has("wide") || has("half-framed") ? "%6d"
                                                           : "%d",
                       board[row][column]);
            fputs(column < 3 || has("trailing") || strchr(between, '|') != NULL ? between : "",
                  stdout);
        }
        fputs(has("lists") ? "]\n" : has("flat") ? " " : has("crlf") ? "\r\n" : "\n", stdout);
    }
    fputs(banner, stdout);
}

static void add_tile(void)
{
    for (int cell = 15; cell >= 0; cell--) {
        if (after[cell / 4][cell % 4] == 0) {
            after[cell / 4][cell % 4] = has("bad-spawn") ? 8 : 2 << cell % 2;
            return;
        }
    }
}

static int finish_turn(void)
{
    const bool moved = memcmp(before, after, sizeof before) != 0;
    if (moved ? !has("no-spawn") : has("spawn-without-move"))
        add_tile();
    bool won = false, full = true, has_pair = false;
    for (int cell = 0; cell < 16; cell++) {
        const int row = cell / 4, column = cell % 4, tile = after[row][column];
        won |= tile >= (has("false-win") ? 1024 : 2048) && (row < 3 || !has("missed-win"));
        full &= tile != 0;
        has_pair |= (column < 3 && tile == after[row][column + 1]) ||
                    (row < 3 && tile == after[row + 1][column] && !has("false-loss"));
    }
    const bool lost =
        full && !has_pair && !has("missed-loss") && (moved || !has("looks-after-change"));
    print_board(after);
    printf("Score: %d\n%s", points, won ? "You WIN!\n" : lost ? "Game over\n" : "");
    return won ? 3 : lost ? 4 : !moved && !has("wrong-exit");
}

static bool read_case(void)
{
    for (int cell = 0; cell <= 16; cell++)
        if (scanf("%d", cell < 16 ? &before[cell / 4][cell % 4] : &direction) != 1)
            return false;
    return true;
}

static int answer(void)
{
    points = 0;
    if (has("echo"))
        print_board(before);
    fputs(has("echo") ? "\ndebug: 1 2 3\n" : has("prompt") ? "Your move: " : "", stdout);
    if (slips("wrong-direction", 0))
        direction ^= 2;
    for (int line = 0; line < 4; line++)
        slide(line);
    if (has("game"))
        return finish_turn();
    print_board(after);
    return 0;
}

int main(int argc, char **argv)
{
    int status = 2;
    snprintf(traits, sizeof traits, ".%s.", argc > 1 ? argv[1] : "");
    while (read_case())
        status = answer();
    return has("exits-0") ? 0 : status;
}
