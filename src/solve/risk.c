/* This is an expectimax over losses alone, so it needs no evaluation, and is exact. Three things
 * keep it small. A move adds only one tile, so a board with more empty cells than moves ahead
 * has no risk. The move that leaves the most room is tried first, and one with no risk ends the
 * search. And a move is dropped as soon as it is riskier than another. */
#include "solve/risk.h"

#include "base/hash.h"
#include "base/text.h"
#include "game/random.h"

enum { CACHE_SIZE = 1 << 18 };

struct RiskCache {
    struct {
        uint64_t key; /* A hash of the board, the rules and the moves ahead. */
        double risk;
    } entries[CACHE_SIZE];
};

typedef struct {
    RiskCache *cache;
    double four; /* The chance that a new tile is a 4. */
    bool spawn_always;
    uint64_t rules; /* A hash of those two, and of the board's size. */
} RiskSearch;

RiskCache *risk_cache_create(void)
{
    return allocate(1, sizeof(RiskCache));
}

/* Makes the board after the slide. Returns its empty cells, or 0 if the move would change nothing.
 */
static int room_after(const RiskSearch *search, const Board *board, Direction direction,
                      Board *slid)
{
    board_copy(slid, board);
    return board_slide(slid, direction).moved || search->spawn_always ? board_empty_count(slid) : 0;
}

static double least_risk(const RiskSearch *search, const Board *board, int ahead);

/* The risk of a board that is about to get its new tile, or at least `enough` if it is that high.
 */
static double risk_of_slid(const RiskSearch *search, Board *slid, int room, int ahead,
                           double enough)
{
    double risk = 0;
    for (int cell = 0; room <= ahead && risk < enough && cell < board_cell_count(slid); cell++) {
        if (slid->cells[cell] != 0)
            continue;
        for (Tile tile = 2; tile <= 4; tile += 2) {
            const double chance = (tile == 4 ? search->four : 1 - search->four) / room;
            slid->cells[cell] = tile;
            if (chance > 0)
                risk += chance *
                        (ahead > 1 ? least_risk(search, slid, ahead - 1) : board_is_dead(slid));
        }
        slid->cells[cell] = 0;
    }
    return risk;
}

static double search_moves(const RiskSearch *search, const Board *board, int ahead)
{
    Board slid[DIRECTION_COUNT];
    int rooms[DIRECTION_COUNT];
    double least = 1;
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if ((rooms[direction] = room_after(search, board, direction, &slid[direction])) > ahead)
            return 0;
    while (least > 0) {
        Direction roomiest = LEFT;
        for (Direction direction = UP; direction <= DOWN; direction++)
            roomiest = rooms[direction] > rooms[roomiest] ? direction : roomiest;
        if (rooms[roomiest] == 0)
            break;
        const double risk = risk_of_slid(search, &slid[roomiest], rooms[roomiest], ahead, least);
        least = risk < least ? risk : least;
        rooms[roomiest] = 0;
    }
    return least;
}

/* The risk of the board's safest move, or 1 if it has none. */
static double least_risk(const RiskSearch *search, const Board *board, int ahead)
{
    enum { RANK_BITS = 6, RANKS_A_WORD = 10 };
    uint64_t key = search->rules, ranks = (uint64_t)ahead;
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (cell % RANKS_A_WORD == RANKS_A_WORD - 1) {
            key = random_draw(key, ranks);
            ranks = 0;
        }
        ranks = ranks << RANK_BITS | (uint64_t)tile_rank(board->cells[cell]);
    }
    key = random_draw(key, ranks);
    const size_t slot = (size_t)(key % CACHE_SIZE);
    if (search->cache->entries[slot].key != key) {
        const double risk = search_moves(search, board, ahead);
        search->cache->entries[slot].key = key;
        search->cache->entries[slot].risk = risk;
    }
    return search->cache->entries[slot].risk;
}

double risk_of_move(RiskCache *cache, const Game *game, Direction direction, int ahead)
{
    const uint64_t rules =
        hash_add(hash_add(hash_add(hash_add(HASH_START, (uint64_t)game->four), game->spawn_always),
                          (uint64_t)game->board.rows),
                 (uint64_t)game->board.columns);
    const RiskSearch search = {cache, game->four / 100.0, game->spawn_always, rules};
    Board slid;
    const int room = room_after(&search, &game->board, direction, &slid);
    return room > 0 ? risk_of_slid(&search, &slid, room, ahead, 1) : -1;
}
