/* A game as first courses set it: a menu, the keys wasd, and a save in 2048.dat after each move. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int board[16];

static void add_tile(void)
{
    int cell = rand() % 16;
    while (board[cell] != 0)
        cell = (cell + 1) % 16;
    board[cell] = 2;
}

/* Slides the four cells from `wall` on, and says whether any changed. */
static int slide(int *wall, long step)
{
    int line[5] = {0}, count = 0, changed = 0;
    for (int index = 0; index < 4; index++)
        if (wall[index * step] != 0)
            line[count++] = wall[index * step];
    for (int index = 0, next = 0; index < 4; index++) {
        int tile = next < count ? line[next++] : 0;
        if (tile != 0 && tile == line[next])
            tile += line[next++];
        changed |= wall[index * step] != tile;
        wall[index * step] = tile;
    }
    return changed;
}

static void print(FILE *file)
{
    for (int cell = 0; cell < 16; cell++)
        fprintf(file, "%d %s", board[cell], cell % 4 == 3 ? "\n" : "");
}

int main(void)
{
    puts("1. New game\n2. Continue");
    FILE *save = getchar() == '2' ? fopen("2048.dat", "r") : NULL;
    if (save == NULL)
        add_tile();
    for (int cell = 0; save != NULL && cell < 16 && fscanf(save, "%d", &board[cell]) == 1;)
        cell++;
    if (save != NULL)
        fclose(save);
    for (int key; (key = getchar()) != EOF && key != 'q';) {
        if (strchr("wasd", key) == NULL)
            continue;
        int changed = 0;
        for (long line = 0; line < 4; line++)
            changed |= key == 'a'   ? slide(board + 4 * line, 1)
                       : key == 'd' ? slide(board + 4 * line + 3, -1)
                       : key == 'w' ? slide(board + line, 4)
                                    : slide(board + 12 + line, -4);
        if (changed)
            add_tile();
        print(stdout);
        if ((save = fopen("2048.dat", "w")) == NULL)
            return 1;
        print(save);
        fclose(save);
    }
    return 0;
}
