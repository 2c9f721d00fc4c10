/* usage: yardstick LOG
 * Prints the score of each game in a log of `start seed=N` lines and initials. It is the usual
 * fast engine: a 4x4 board in one word, a table of rows, and a transposition for columns. It checks
 * nothing, and is right only below 32768. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint16_t slid[2][65536];
static uint32_t points[65536];
static uint64_t board, seed, half_sum, score;

static void fill_row(unsigned row, int rightwards)
{
    unsigned filled = 0, open = 0, result = 0, gained = 0, flip = rightwards ? 3 : 0;
    for (unsigned place = 0; place < 4; place++) {
        const unsigned rank = row >> 4 * (place ^ flip) & 15;
        if (rank != 0 && rank == open) {
            result += 1U << 4 * ((filled - 1) ^ flip);
            gained += 2U << rank;
            open = 0;
        } else if (rank != 0) {
            result |= (open = rank) << 4 * (filled++ ^ flip);
        }
    }
    slid[rightwards][row] = (uint16_t)result;
    points[row] = gained;
}

static uint64_t transposed(uint64_t word)
{
    word = (word & 0xF0F00F0FF0F00F0F) | (word & 0x0000F0F00000F0F0) << 12 |
           (word >> 12 & 0x0000F0F00000F0F0);
    return (word & 0xFF00FF0000FF00FF) | (word & 0xFF00FF00) << 24 | (word >> 24 & 0xFF00FF00);
}

static void add_tile(void)
{
    uint64_t draw = seed + (half_sum + 1) * 0x9E3779B97F4A7C15;
    draw = (draw ^ draw >> 30) * 0xBF58476D1CE4E5B9;
    draw = (draw ^ draw >> 27) * 0x94D049BB133111EB;
    draw ^= draw >> 31;
    uint64_t empty = ~(board | board >> 1 | board >> 2 | board >> 3) & 0x1111111111111111;
    const uint64_t count = board == 0 ? 16 : empty * 0x1111111111111111 >> 60;
    for (uint64_t skip = (draw >> 32) * count >> 32; skip > 0; skip--)
        empty &= empty - 1;
    const uint64_t rank = (draw & 0xFFFFFFFF) * 100 >> 32 < 10 ? 2 : 1;
    board |= (empty & -empty) * rank;
    half_sum += rank;
}

static void move(char initial)
{
    const int vertical = initial == 'U' || initial == 'D';
    const uint16_t *table = slid[initial == 'R' || initial == 'D'];
    const uint64_t rows = vertical ? transposed(board) : board;
    uint64_t result = 0;
    for (int shift = 0; shift < 64; shift += 16) {
        result |= (uint64_t)table[(uint16_t)(rows >> shift)] << shift;
        score += points[(uint16_t)(rows >> shift)];
    }
    if (result != rows) {
        board = vertical ? transposed(result) : result;
        add_tile();
    }
}

int main(int argc, char **argv)
{
    FILE *log = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (log == NULL)
        return 2;
    for (unsigned row = 0; row < 2 * 65536; row++)
        fill_row(row / 2, (int)(row % 2));
    for (char line[256]; fgets(line, sizeof line, log) != NULL;) {
        if (line[0] != 's') {
            for (const char *initial = line; *initial > ' '; initial++)
                move(*initial);
            continue;
        }
        if (board != 0)
            printf("%llu\n", (unsigned long long)score);
        seed = strtoull(line + strlen("start seed="), NULL, 10);
        board = half_sum = score = 0;
        add_tile();
        add_tile();
    }
    printf("%llu\n", (unsigned long long)score);
    return fclose(log);
}
