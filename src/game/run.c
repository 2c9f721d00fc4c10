#include "game/run.h"

#include "game/packed.h"
#include "game/random.h"

#include <stddef.h>

#if defined(__x86_64__) && defined(__GNUC__) && !defined(PORTABLE)
#define HAS_BMI2_PATH 1
#include <cpuid.h>
#include <immintrin.h>
#endif

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* The two steps of a move that have a faster form on some processors. A slide also counts the
 * empty cells that it leaves, and a choice gives the lowest bit of one of them. */
typedef Packed SlideFunction(Packed packed, Direction direction, int *empty_count);
typedef Packed ChooseFunction(Packed empty, int index);

/* The score of a game that built these tiles from 2s alone. Each 4 that was given saves 4. */
static int64_t score_from_twos(const Board *board)
{
    int64_t score = 0;
    for (int cell = 0; cell < PACKED_CELLS; cell++)
        score += board->cells[cell] * (tile_rank(board->cells[cell]) - 1);
    return score;
}

static ALWAYS_INLINE int play(Game *game, const uint8_t *directions, int count, bool strict,
                              SlideFunction *slide, ChooseFunction *choose)
{
    Board *board = &game->board;
    if (!board_is_usual_size(board) || !game->has_seed || game->spawn_always ||
        game->score > INT64_MAX / 2 || game->moves > INT64_MAX / 2)
        return 0;
    /* Each move adds at most 4, so the sum needs no check in the loop. */
    const Tile sum = board_sum(board), safe = (PACKED_SUM_LIMIT - sum) / 4;
    if (safe <= 0)
        return 0;
    count = count < safe ? count : (int)safe;
    packed_prepare();

    const uint64_t seed = game->seed;
    const int four = game->four;
    Packed packed = packed_from_board(board);
    uint64_t half_sum = (uint64_t)sum / 2;
    int index = 0, unchanged = 0;
    for (; index < count; index++) {
        int empty_count;
        const Packed slid = slide(packed, directions[index], &empty_count);
        if (slid == packed) {
            if (strict)
                break;
            unchanged++;
            continue;
        }
        const uint64_t draw = random_draw(seed, half_sum);
        const bool is_four = random_chance(draw, four);
        packed = slid | choose(packed_empty_cells(slid), random_choice(draw, empty_count))
                            << is_four;
        half_sum += 1U + is_four;
    }

    const int64_t moves = index - unchanged, fours = (int64_t)half_sum - sum / 2 - moves;
    game->score -= score_from_twos(board);
    packed_to_board(packed, board);
    game->score += score_from_twos(board) - 4 * fours;
    game->moves += moves;
    return index;
}

/* Times this, each cell of a word holds the sum of the cells up to it. */
#define RUNNING_SUM UINT64_C(0x1111111111111111)

static inline Packed slide_portably(Packed packed, Direction direction, int *empty_count)
{
    const Packed slid = packed_slide(packed, direction);
    *empty_count = (int)(packed_empty_cells(slid) * RUNNING_SUM >> 60);
    return slid;
}

static inline Packed choose_portably(Packed empty, int index)
{
    return packed_empty_cells(empty * RUNNING_SUM ^ (Packed)(index + 1) * RUNNING_SUM) & empty;
}

int run_play_portably(Game *game, const uint8_t *directions, int count, bool strict)
{
    return play(game, directions, count, strict, slide_portably, choose_portably);
}

#ifdef HAS_BMI2_PATH
#define BMI2 __attribute__((target("bmi2")))

/* A row and a column differ only in their masks, so there is no branch on the direction. */
static BMI2 inline Packed slide_with_bmi2(Packed packed, Direction direction, int *empty_count)
{
    static const Packed masks[2][BOARD_USUAL_SIDE] = {
        {0x000000000000FFFF, 0x00000000FFFF0000, 0x0000FFFF00000000, 0xFFFF000000000000},
        {0x000F000F000F000F, 0x00F000F000F000F0, 0x0F000F000F000F00, 0xF000F000F000F000},
    };
    const Packed *mask = masks[direction % 2];
    const uint16_t *slid = packed_slid_rows[direction / 2];
    const Packed first = _pext_u64(packed, mask[0]), second = _pext_u64(packed, mask[1]);
    const Packed third = _pext_u64(packed, mask[2]), fourth = _pext_u64(packed, mask[3]);
    /* By table, the count is ready as soon as the board is; a popcount would come after it. */
    *empty_count = packed_empty_counts[first] + packed_empty_counts[second] +
                   packed_empty_counts[third] + packed_empty_counts[fourth];
    return _pdep_u64(slid[first], mask[0]) | _pdep_u64(slid[second], mask[1]) |
           _pdep_u64(slid[third], mask[2]) | _pdep_u64(slid[fourth], mask[3]);
}

static BMI2 inline Packed choose_with_bmi2(Packed empty, int index)
{
    return _pdep_u64((Packed)1 << index, empty);
}

static BMI2 int play_with_bmi2(Game *game, const uint8_t *directions, int count, bool strict)
{
    return play(game, directions, count, strict, slide_with_bmi2, choose_with_bmi2);
}

RunFunction *run_bmi2_path(bool even_if_slow)
{
    unsigned version, features, unused, vendor;
    if (!__get_cpuid_count(7, 0, &unused, &features, &unused, &unused) || !(features & bit_BMI2))
        return NULL;
    __cpuid(0, unused, vendor, unused, unused);
    __cpuid(1, version, unused, unused, unused);
    /* AMD's processors before Zen 3, family 0x19, have these instructions in slow microcode. */
    const bool is_fast =
        vendor == signature_INTEL_ebx || (version >> 8 & 0xF) + (version >> 20 & 0xFF) >= 0x19;
    return is_fast || even_if_slow ? play_with_bmi2 : NULL;
}
#else
RunFunction *run_bmi2_path(bool even_if_slow)
{
    (void)even_if_slow;
    return NULL;
}
#endif

int run_play(Game *game, const uint8_t *directions, int count, bool strict)
{
    /* Asking the processor is slow, above all in a virtual machine, so it is asked once. */
    static RunFunction *path;
    if (path == NULL && (path = run_bmi2_path(false)) == NULL)
        path = run_play_portably;
    return path(game, directions, count, strict);
}
