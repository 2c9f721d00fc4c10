#include "game.h"

game *make_game(int rows, int cols)
{
    static cell cells[16];
    static game played;
    played = (game){rows, cols, cells, 0};
    return &played;
}

static int slide(game *played, int first, int across, int step)
{
    for (int lane = 0; lane < 4; lane++) {
        cell *wall = played->cells + first + (long)lane * across, *to = wall;
        for (long at = 1; at < 4; at++) {
            const cell tile = wall[at * step];
            wall[at * step] = -1;
            if (tile > 0 && *to == tile) {
                played->score += *to = 2 * tile;
                to += step;
            } else if (tile > 0) {
                to += *to > 0 ? step : 0;
                *to = tile;
            }
        }
    }
    return 1;
}

#define MOVE(name, ...)                    \
    int name(game *played)                 \
    {                                      \
        return slide(played, __VA_ARGS__); \
    }
MOVE(move_a, 0, 4, 1)
MOVE(move_d, 3, 4, -1)
MOVE(move_w, 0, 1, 4)
MOVE(move_s, 12, 1, -4)
