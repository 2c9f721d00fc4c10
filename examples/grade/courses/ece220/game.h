/* Stands in for the course's header, for a game.c that is handed in alone. */
#ifndef GAME_H
#define GAME_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef int cell;

typedef struct {
    int rows, cols;
    cell *cells; /* row by row, with -1 for an empty one */
    int score;
} game;

game *make_game(int rows, int cols);
void remake_game(game **played, int rows, int cols);
void destroy_game(game *played);
cell *get_cell(game *played, int row, int col);
int move_w(game *played), move_a(game *played), move_s(game *played), move_d(game *played);
int legal_move_check(game *played), print_game(game *played);
int process_turn(char key, game *played);
void rand_new_tile(game *played);

#endif
