/* A bot to start from. It reads each board, and keeps its tiles in the bottom left corner: it plays
 * the first of down, left, right and up that would move a tile. */
#include <stdio.h>

static int board[16];

static int can_move(int step)
{
    for (int from = 0, to = step; from < 16; from++, to++)
        if (to >= 0 && to < 16 && (to / 4 == from / 4 || to % 4 == from % 4) && board[from] != 0 &&
            (board[to] == 0 || board[to] == board[from]))
            return 1;
    return 0;
}

int main(void)
{
    for (int count = 0; scanf("%d", &board[count % 16]) == 1;)
        if (++count % 16 == 0)
            puts(can_move(4) ? "down" : can_move(-1) ? "left" : can_move(1) ? "right" : "up");
    return 0;
}
