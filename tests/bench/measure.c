/* usage: measure ROUNDS COMMAND... [:: COMMAND...]...
 * Runs the commands in turn, so that a busy machine slows them alike, and discards their output.
 * Prints a line for each: its median CPU and elapsed seconds, and its most memory in KiB. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

enum { COMMANDS_MAX = 8, ROUNDS_MAX = 5000 };

typedef struct {
    char **words;
    double cpu[ROUNDS_MAX], elapsed[ROUNDS_MAX];
    long memory;
} Command;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void run(Command *command, long round, const posix_spawn_file_actions_t *actions)
{
    pid_t process;
    int status;
    struct rusage usage;
    const double start = now();
    if (command->words[0] == NULL ||
        posix_spawnp(&process, command->words[0], actions, NULL, command->words, environ) != 0 ||
        wait4(process, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) == 2) {
        fprintf(stderr, "measure: %s failed\n", command->words[0]);
        exit(2);
    }
    command->elapsed[round] = now() - start;
    command->cpu[round] = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                          (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    command->memory = usage.ru_maxrss > command->memory ? usage.ru_maxrss : command->memory;
}

static int ascending(const void *first, const void *second)
{
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static double median(double *values, long count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

int main(int argc, char **argv)
{
    static Command commands[COMMANDS_MAX];
    const long rounds = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
    if (rounds < 1 || rounds > ROUNDS_MAX)
        return 2;
    int count = 0;
    for (int index = 1; index < argc - 1 && count < COMMANDS_MAX; index++) {
        if (index == 1 || strcmp(argv[index], "::") == 0) {
            argv[index] = NULL;
            commands[count++].words = argv + index + 1;
        }
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
    for (long round = 0; round < rounds; round++)
        for (int index = 0; index < count; index++)
            run(&commands[index], round, &actions);
    for (Command *command = commands; command < commands + count; command++)
        printf("%f %f %ld\n", median(command->cpu, rounds), median(command->elapsed, rounds),
               command->memory);
    return 0;
}
