/* usage: rally COUNT   Two processes send a line to each other and back, so many times.
 *        rally         A bot that does no work: it answers each line with the next of four moves.
 */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void answer(int from, int to)
{
    char line[256];
    for (size_t turn = 0; read(from, line, sizeof line) > 0; turn++)
        if (write(to, &"L\nD\nR\nU\n"[turn % 4 * 2], 2) != 2)
            return;
}

int main(int argc, char **argv)
{
    static const char board[] = "2,0,0,0/0,0,2,0/0,0,0,0/0,0,0,0\n";
    int there[2], back[2];
    char line[256];
    if (argc < 2) {
        answer(0, 1);
        return 0;
    }
    if (pipe(there) != 0 || pipe(back) != 0)
        return 2;
    if (fork() == 0) {
        close(there[1]);
        answer(there[0], back[1]);
        return 0;
    }
    for (long left = strtol(argv[1], NULL, 10); left > 0; left--)
        if (write(there[1], board, sizeof board - 1) < 0 || read(back[0], line, sizeof line) <= 0)
            return 2;
    close(there[1]);
    return wait(NULL) < 0 ? 2 : 0;
}
