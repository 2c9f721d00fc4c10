/* The board is one word, and each lane slides by a lookup in a table of rows. The score is not kept
 * move by move: a tile of 16 that was built from 2s has earned 16 * 3 points, so the score follows
 * from the boards before and after the run, less 4 for each new tile that was a 4.
 *
 * One function, play(), is compiled twice: in plain C, and with the BMI2 instructions of x86-64. */
#include "play/fast.h"

#include "game/board.h"
#include "game/packed.h"
#include "game/random.h"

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

/* A board after a slide. Each move waits for the one before, so what the new tile needs comes from
 * tables, while the board is still being put together. */
typedef struct {
    Packed board;
    int empty_count;
    int shape; /* The direction, then each lane's count of empty cells, as digits in base 5. */
} Slid;

/* A lane has 0 to 4 empty cells, so each digit of a shape has five values. */
enum {
    SHAPE_BASE = BOARD_USUAL_SIDE + 1,
    SHAPES_PER_DIRECTION = SHAPE_BASE * SHAPE_BASE * SHAPE_BASE * SHAPE_BASE
};

/* The two steps of a move that differ between the paths. A choice gives the lowest bit of one of
 * the empty cells. */
typedef Slid SlideFunction(Packed packed, Direction direction);
typedef Packed ChooseFunction(Slid slid, int index);

/* A row and a column differ only in their masks, so there is no branch on the direction. */
static const Packed lane_masks[2][BOARD_USUAL_SIDE] = {
    {0x000000000000FFFF, 0x00000000FFFF0000, 0x0000FFFF00000000, 0xFFFF000000000000},
    {0x000F000F000F000F, 0x00F000F000F000F0, 0x0F000F000F000F00, 0xF000F000F000F000},
};

static inline Slid describe(Packed board, Direction direction, const Packed lanes[BOARD_USUAL_SIDE])
{
    const int first = packed_empty_counts[lanes[0]], second = packed_empty_counts[lanes[1]];
    const int third = packed_empty_counts[lanes[2]], fourth = packed_empty_counts[lanes[3]];
    return (Slid){board, first + second + third + fourth,
                  SHAPES_PER_DIRECTION * (int)direction +
                      SHAPE_BASE * SHAPE_BASE * (SHAPE_BASE * first + second) + SHAPE_BASE * third +
                      fourth};
}

/* The score of a game that built these tiles from 2s alone. Each 4 that was given saves 4. */
static int64_t score_from_twos(const Board *board)
{
    int64_t score = 0;
    for (int cell = 0; cell < PACKED_CELLS; cell++)
        score += board->cells[cell] * (tile_rank(board->cells[cell]) - 1);
    return score;
}

/* The state of a game on the fast path. */
typedef struct {
    Packed board;
    uint64_t half_sum; /* Half the tile sum, which is the counter of the random tile. */
    int unchanged;     /* How many moves slid nothing. */
} PackedGame;

/* play_random and play_given each play turns for as long as they are of its kind, and return the
 * index of the next turn. */
static ALWAYS_INLINE int play_random(PackedGame *packed, const Game *game, const Run *run,
                                     int index, int end, bool strict, SlideFunction *slide,
                                     ChooseFunction *choose)
{
    for (; index < end && run->turns[index] < RUN_IS_GIVEN; index++) {
        const Slid slid = slide(packed->board, run->turns[index]);
        if (slid.board == packed->board) {
            if (strict)
                break;
            packed->unchanged++;
            continue;
        }
        const uint64_t draw = random_draw(game->seed, packed->half_sum);
        const bool is_four = random_chance(draw, game->four);
        packed->board = slid.board | choose(slid, random_choice(draw, slid.empty_count)) << is_four;
        packed->half_sum += 1U + is_four;
    }
    return index;
}

static ALWAYS_INLINE int play_given(PackedGame *packed, const Run *run, int index, int end,
                                    SlideFunction *slide)
{
    for (; index < end && run->turns[index] & RUN_IS_GIVEN; index++) {
        const unsigned turn = run->turns[index];
        const Direction direction = turn & RUN_DIRECTION;
        const Packed slid = slide(packed->board, direction).board,
                     cell = (Packed)1 << 4 * (turn >> RUN_CELL_SHIFT);
        if (slid == packed->board || (slid & 0xF * cell) != 0 ||
            (run->has_points && run->points[index] != packed_points(packed->board, direction)))
            break;
        const bool is_four = turn & RUN_IS_FOUR;
        packed->board = slid | cell << is_four;
        packed->half_sum += 1U + is_four;
    }
    return index;
}

static ALWAYS_INLINE int play(Game *game, const Run *run, int first, int count, bool strict,
                              SlideFunction *slide, ChooseFunction *choose)
{
    Board *board = &game->board;
    if (!board_is_usual_size(board) || game->score > INT64_MAX / 2 || game->moves > INT64_MAX / 2)
        return 0;
    /* Each move adds at most 4, so the sum needs no check in the loops. */
    const Tile sum = board_sum(board), safe = (PACKED_SUM_LIMIT - sum) / 4;
    if (safe <= 0)
        return 0;
    packed_prepare();

    const int end = first + (count < safe ? count : (int)safe);
    PackedGame packed = {packed_from_board(board), (uint64_t)sum / 2, 0};
    int index = play_given(&packed, run, first, end, slide);
    if (game->has_seed && !game->spawn_always)
        index = play_random(&packed, game, run, index, end, strict, slide, choose);

    const int64_t moves = index - first - packed.unchanged,
                  fours = (int64_t)packed.half_sum - sum / 2 - moves;
    game->score -= score_from_twos(board);
    packed_to_board(packed.board, board);
    game->score += score_from_twos(board) - 4 * fours;
    game->moves += moves;
    return index - first;
}

/* Multiplying moves the four cells of a lane to the top of the word. */
static inline Slid slide_portably(Packed packed, Direction direction)
{
    static const Packed gatherers[2][BOARD_USUAL_SIDE] = {
        {0x1000000000000, 0x100000000, 0x10000, 0x1},
        {0x1001001001000, 0x100100100100, 0x10010010010, 0x1001001001},
    };
    const Packed *mask = lane_masks[direction % 2], *gatherer = gatherers[direction % 2];
    const Packed lanes[] = {
        (packed & mask[0]) * gatherer[0] >> 48, (packed & mask[1]) * gatherer[1] >> 48,
        (packed & mask[2]) * gatherer[2] >> 48, (packed & mask[3]) * gatherer[3] >> 48};
    const uint16_t *slid = packed_slid_rows[direction / 2];
    const Packed rows = slid[lanes[0]] | (Packed)slid[lanes[1]] << 16 |
                        (Packed)slid[lanes[2]] << 32 | (Packed)slid[lanes[3]] << 48;
    const Packed if_vertical = -(Packed)(direction % 2);
    return describe(rows ^ ((rows ^ packed_transpose(rows)) & if_vertical), direction, lanes);
}

enum { SHAPE_COUNT = DIRECTION_COUNT * SHAPES_PER_DIRECTION };

/* For each shape, the lowest bit of each empty cell in turn. */
static uint8_t empty_bits[SHAPE_COUNT][PACKED_CELLS];

static void fill_empty_bits(int shape)
{
    Board board;
    board_clear(&board, BOARD_USUAL_SIDE, BOARD_USUAL_SIDE);
    for (int index = BOARD_USUAL_SIDE - 1, digits = shape; index >= 0;
         index--, digits /= SHAPE_BASE) {
        const Lane lane = board_lane(&board, (Direction)(shape / SHAPES_PER_DIRECTION), index);
        for (int distance = 0; distance < lane.length - digits % SHAPE_BASE; distance++)
            board.cells[lane_cell(lane, distance)] = 2;
    }
    for (int cell = 0, count = 0; cell < PACKED_CELLS; cell++)
        if (board.cells[cell] == 0)
            empty_bits[shape][count++] = (uint8_t)(4 * cell);
}

static inline Packed choose_portably(Slid slid, int index)
{
    return (Packed)1 << empty_bits[slid.shape][index];
}

int fast_play_portably(Game *game, const Run *run, int first, int count, bool strict)
{
    static int filled;
    for (; filled < SHAPE_COUNT; filled++)
        fill_empty_bits(filled);
    return play(game, run, first, count, strict, slide_portably, choose_portably);
}

#ifdef HAS_BMI2_PATH
#define BMI2 __attribute__((target("bmi,bmi2")))

static BMI2 inline Slid slide_with_bmi2(Packed packed, Direction direction)
{
    const Packed *mask = lane_masks[direction % 2];
    const Packed lanes[] = {_pext_u64(packed, mask[0]), _pext_u64(packed, mask[1]),
                            _pext_u64(packed, mask[2]), _pext_u64(packed, mask[3])};
    const uint16_t *slid = packed_slid_rows[direction / 2];
    /* With a sum in the middle, the compiler joins them in two steps and not three. */
    return describe((_pdep_u64(slid[lanes[0]], mask[0]) | _pdep_u64(slid[lanes[1]], mask[1])) +
                        (_pdep_u64(slid[lanes[2]], mask[2]) | _pdep_u64(slid[lanes[3]], mask[3])),
                    direction, lanes);
}

static BMI2 inline Packed choose_with_bmi2(Slid slid, int index)
{
    return _pdep_u64((Packed)1 << index, packed_empty_cells(slid.board));
}

static BMI2 int play_with_bmi2(Game *game, const Run *run, int first, int count, bool strict)
{
    return play(game, run, first, count, strict, slide_with_bmi2, choose_with_bmi2);
}

FastFunction *fast_bmi2_path(bool even_if_slow)
{
    unsigned version, features, unused, vendor;
    if (!__get_cpuid_count(7, 0, &unused, &features, &unused, &unused) || !(features & bit_BMI) ||
        !(features & bit_BMI2))
        return NULL;
    __cpuid(0, unused, vendor, unused, unused);
    __cpuid(1, version, unused, unused, unused);
    /* AMD's processors before Zen 3, family 0x19, have these instructions in slow microcode. */
    const bool is_fast =
        vendor == signature_INTEL_ebx || (version >> 8 & 0xF) + (version >> 20 & 0xFF) >= 0x19;
    return is_fast || even_if_slow ? play_with_bmi2 : NULL;
}
#else
FastFunction *fast_bmi2_path(bool even_if_slow)
{
    (void)even_if_slow;
    return NULL;
}
#endif

int fast_play(Game *game, const Run *run, int first, int count, bool strict)
{
    /* Asking the processor is slow, above all in a virtual machine, so it is asked once. */
    static FastFunction *path;
    if (path == NULL && (path = fast_bmi2_path(false)) == NULL)
        path = fast_play_portably;
    return path(game, run, first, count, strict);
}
