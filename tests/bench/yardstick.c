/* usage: yardstick LOG
 * Prints the score of each game in a log of `start seed=N` lines and initials. It is the usual
 * fast engine: a 4x4 board in one word, a table of rows, and a transposition for columns. It checks
 * nothing, is right only below 32768, and is compiled for the processor that runs it. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These processors have pdep, but it is slower than a loop. */
#if defined(__BMI2__) && !defined(__znver1__) && !defined(__znver2__)
#define HAS_FAST_PDEP
#include <immintrin.h>
#endif

static uint16_t slid[2][65536];
static uint32_t points[65536];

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

/* Exchanges the masked bits with those that lie `distance` above them. */
static inline uint64_t exchanged(uint64_t word, uint64_t mask, int distance)
{
    const uint64_t differing = (word ^ word >> distance) & mask;
    return word ^ differing ^ differing << distance;
}

static inline uint64_t transposed(uint64_t word)
{
    return exchanged(exchanged(word, 0xFF00FF00, 24), 0x0000F0F00000F0F0, 12);
}

static inline uint64_t nth_bit(uint64_t bits, uint64_t index)
{
#ifdef HAS_FAST_PDEP
    return _pdep_u64((uint64_t)1 << index, bits);
#else
    for (; index > 0; index--)
        bits &= bits - 1;
    return bits & -bits;
#endif
}

/* The counter is the seed, stepped once for each 2 that the tiles add up to. */
static inline uint64_t with_new_tile(uint64_t board, uint64_t *counter)
{
    const uint64_t step = 0x9E3779B97F4A7C15;
    uint64_t draw = *counter + step;
    draw = (draw ^ draw >> 30) * 0xBF58476D1CE4E5B9;
    draw = (draw ^ draw >> 27) * 0x94D049BB133111EB;
    draw ^= draw >> 31;
    const uint64_t pairs = board | board >> 1, empty = ~(pairs | pairs >> 2) & 0x1111111111111111;
    const int is_four = (uint32_t)draw <= UINT32_MAX / 10;
    *counter += step << is_four;
    return board | nth_bit(empty, (draw >> 32) * (uint64_t)__builtin_popcountll(empty) >> 32)
                       << is_four;
}

static inline uint64_t rows_slid(uint64_t rows, const uint16_t *table, uint64_t *score)
{
    const uint16_t a = (uint16_t)rows, b = (uint16_t)(rows >> 16), c = (uint16_t)(rows >> 32),
                   d = (uint16_t)(rows >> 48);
    *score += points[a] + points[b] + points[c] + points[d];
    return table[a] | (uint64_t)table[b] << 16 | (uint64_t)table[c] << 32 |
           (uint64_t)table[d] << 48;
}

int main(int argc, char **argv)
{
    FILE *log = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (log == NULL)
        return 2;
    for (unsigned row = 0; row < 2 * 65536; row++)
        fill_row(row / 2, (int)(row % 2));
    uint64_t board = 0, counter = 0, score = 0;
    for (char line[256]; fgets(line, sizeof line, log) != NULL;) {
        if (line[0] == 's') {
            if (board != 0)
                printf("%llu\n", (unsigned long long)score);
            counter = strtoull(line + strlen("start seed="), NULL, 10);
            board = with_new_tile(with_new_tile(0, &counter), &counter);
            score = 0;
            continue;
        }
        for (const char *key = line; *key > ' '; key++) {
            const uint16_t *table = slid[*key == 'R' || *key == 'D'];
            const uint64_t after = *key == 'U' || *key == 'D'
                                       ? transposed(rows_slid(transposed(board), table, &score))
                                       : rows_slid(board, table, &score);
            if (after != board)
                board = with_new_tile(after, &counter);
        }
    }
    printf("%llu\n", (unsigned long long)score);
    return fclose(log);
}
