/* A whole game, and a right one: wasd and Enter, with each board printed below the last. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    int cells[4][4], score;
} Game;

static Game turned(Game game)
{
    Game result = game;
    for (int cell = 0; cell < 16; cell++)
        result.cells[3 - cell % 4][cell / 4] = game.cells[cell / 4][cell % 4];
    return result;
}

/* Turns the board until the direction is left, slides, and turns it the rest of the way. */
static Game moved(Game game, int turns)
{
    for (int turn = 0; turn < 4; turn++, game = turned(game)) {
        for (int row = 0; row < 4 && turn == turns; row++) {
            int tiles[5] = {0}, count = 0;
            for (int column = 0; column < 4; column++)
                if (game.cells[row][column] != 0)
                    tiles[count++] = game.cells[row][column];
            for (int column = 0, next = 0; column < 4; column++) {
                int tile = next < count ? tiles[next++] : 0;
                if (tile != 0 && tile == tiles[next])
                    game.score += tile += tiles[next++];
                game.cells[row][column] = tile;
            }
        }
    }
    return game;
}

static int can_move(Game game, int turns)
{
    return memcmp(moved(game, turns).cells, game.cells, sizeof game.cells) != 0;
}

static Game with_tile(Game game)
{
    int cell = rand() % 16;
    while (game.cells[cell / 4][cell % 4] != 0)
        cell = rand() % 16;
    game.cells[cell / 4][cell % 4] = rand() % 10 == 0 ? 4 : 2;
    return game;
}

int main(void)
{
    static const char keys[] = "awds";
    srand((unsigned)time(NULL));
    Game game = with_tile(with_tile((Game){{{0}}, 0}));
    for (char key;;) {
        printf("\nScore: %d\n", game.score);
        for (int cell = 0; cell < 16; cell++)
            printf(cell % 4 < 3 ? "%5d" : "%5d\n", game.cells[cell / 4][cell % 4]);
        if (!can_move(game, 0) && !can_move(game, 1) && !can_move(game, 2) && !can_move(game, 3))
            break;
        printf("Your move (w, a, s or d): ");
        if (scanf(" %c", &key) != 1)
            return 0;
        const char *place = strchr(keys, key);
        if (place != NULL && can_move(game, (int)(place - keys)))
            game = with_tile(moved(game, (int)(place - keys)));
    }
    puts("No move is left.");
    return 0;
}
