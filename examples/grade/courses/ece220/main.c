// Illinois's ECE 220: game.c. This file takes the place of the course's main.c.
//
//     2048 grade --with examples/grade/courses/ece220 --check score class/*
#include "game.h"

enum { SIDE = 4, EMPTY = -1 };

int main(void)
{
    int (*const moves[])(game *) = {move_a, move_w, move_d, move_s};
    for (int tile, direction;;) {
        game *played = make_game(SIDE, SIDE);
        for (int at = 0; at < SIDE * SIDE && scanf("%d", &tile) == 1; at++)
            played->cells[at] = tile != 0 ? tile : EMPTY;
        if (scanf("%d", &direction) != 1)
            return 0;
        moves[direction](played);
        putchar('\n');
        for (int at = 0; at < SIDE * SIDE; at++)
            printf("%d%c", played->cells[at] != EMPTY ? played->cells[at] : 0,
                   at % SIDE < SIDE - 1 ? ' ' : '\n');
        printf("score %d\n", played->score);
    }
}
