/* Wrong: it merges before it slides, so it misses equal tiles with a gap between them. */
#include <stdio.h>

static int board[4][4], direction;

static int *at(int line, int distance)
{
    const int place = direction < 2 ? distance : 3 - distance;
    return direction % 2 == 0 ? &board[line][place] : &board[place][line];
}

int main(void)
{
    for (int index = 0; index <= 16; index++)
        if (scanf("%d", index < 16 ? &board[index / 4][index % 4] : &direction) != 1)
            return 1;
    for (int line = 0; line < 4; line++) {
        for (int distance = 0, filled = 0; distance < 4; distance++) {
            int tile = *at(line, distance);
            *at(line, distance) = 0;
            if (distance < 3 && tile == *at(line, distance + 1)) {
                tile *= 2;
                *at(line, distance + 1) = 0;
            }
            if (tile != 0)
                *at(line, filled++) = tile;
        }
    }
    for (int index = 0; index < 16; index++)
        printf("%d%c", board[index / 4][index % 4], "   \n"[index % 4]);
    return 0;
}
