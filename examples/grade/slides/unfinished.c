/* Wrong: it reads the board and prints it, but the slide is still to be written. */
#include <stdio.h>

int main(void)
{
    char row[100];
    for (int count = 0; count < 4 && fgets(row, sizeof row, stdin) != NULL; count++)
        fputs(row, stdout);
    return 0;
}
