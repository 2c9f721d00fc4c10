/* A whole game for the Windows console, with a title and the arrow keys. It has the commonest
 * fault of all: it ends as soon as the board is full, even if two tiles could still merge. */
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int board[16], empty = 16;

static void add_tile(void)
{
    for (int cell = 0, skip = rand() % empty--; cell < 16; cell++)
        if (board[cell] == 0 && skip-- == 0)
            board[cell] = 2;
}

/* Moves each tile of a lane to the cell at `stop`, or merges it there. */
static int slide(int wall, int step)
{
    int changed = 0;
    for (int cell = wall + step, stop = wall; cell != wall + 4 * step; cell += step) {
        if (board[cell] != 0 && board[stop] != 0 && board[stop] != board[cell])
            stop += step;
        if (board[cell] == 0 || stop == cell)
            continue;
        const int merges = board[stop] != 0;
        board[stop] += board[cell];
        board[cell] = 0;
        stop += merges * step;
        empty += merges;
        changed = 1;
    }
    return changed;
}

static void draw(void)
{
    system("cls"); /* NOLINT(cert-env33-c) */
    for (int cell = 0; cell < 16; cell++)
        printf("|%5.0d%s", board[cell], cell % 4 == 3 ? "|\n" : "");
}

int main(void)
{
    puts("2048. Press any key.");
    getch();
    srand((unsigned)time(NULL));
    add_tile();
    for (draw(); empty > 0; draw()) {
        const int key = getch() == 224 ? getch() : 0;
        int changed = 0;
        for (int lane = 0; lane < 4; lane++)
            changed |= key == 75   ? slide(4 * lane, 1)
                       : key == 77 ? slide(4 * lane + 3, -1)
                       : key == 72 ? slide(lane, 4)
                                   : key == 80 && slide(12 + lane, -4);
        if (changed)
            add_tile();
    }
    puts("Game over!");
    return 0;
}
