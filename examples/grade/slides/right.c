/* Right, though it prints a prompt and a space after every number. */
#include <stdio.h>

int main(void)
{
    static const int corners[] = {0, 0, 3, 12}, steps[] = {1, 4, -1, -4};
    int before[16], after[16] = {0}, direction;
    puts("Enter a board and a direction:");
    for (int cell = 0; cell < 16; cell++)
        if (scanf("%d", &before[cell]) != 1)
            return 1;
    if (scanf("%d", &direction) != 1)
        return 1;
    for (int line = 0; line < 4; line++) {
        const int step = steps[direction],
                  wall = corners[direction] + line * (direction % 2 ? 1 : 4);
        for (int distance = 0, free = wall, open = 0; distance < 4; distance++) {
            const int tile = before[wall + distance * step];
            if (tile != 0 && tile == open) {
                after[free - step] *= 2;
                open = 0;
            } else if (tile != 0) {
                after[free] = open = tile;
                free += step;
            }
        }
    }
    for (int cell = 0; cell < 16; cell++)
        printf(cell % 4 == 3 ? "%d \n" : "%d ", after[cell]);
    return 0;
}
