/* Wrong: it keeps pushing until nothing changes, so a merged tile can merge again. */
#include <stdio.h>

int main(void)
{
    int input[17];
    for (int *number = input; number < input + 17; number++)
        if (scanf("%d", number) != 1)
            return 1;
    const int right = (input[16] == 2) - (input[16] == 0),
              down = (input[16] == 3) - (input[16] == 1);
    for (int push = 0; push < 16 * 6; push++) {
        const int from = right + down > 0 ? 15 - push % 16 : push % 16;
        const int row = from / 4 + down, column = from % 4 + right, to = 4 * row + column;
        if (row >= 0 && row < 4 && column >= 0 && column < 4 &&
            (input[to] == 0 || input[to] == input[from])) {
            input[to] += input[from];
            input[from] = 0;
        }
    }
    for (const int *row = input; row < input + 16; row += 4)
        printf("%d %d %d %d\n", row[0], row[1], row[2], row[3]);
    return 0;
}
