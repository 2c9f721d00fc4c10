/* The steady world of a game that is being graded. It is loaded before the C library, in place of
 * the functions by which a program could tell one run from another:
 *
 *   - Chance comes from KIT_SEED, and the program's own seeding does nothing.
 *   - The clock moves only when it is read, or slept by. A sleep takes no time.
 *   - A look at the keyboard finds nothing a few times, and then waits for a key. So a program that
 *     polls waits as any other does, where the grader can see it.
 *
 * Only the first thread has this clock, since runtimes time their own work in the others. A program
 * that is linked statically cannot be given any of this. */
#undef _FORTIFY_SOURCE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

/* Declares `real` as the C library's own function of this name. */
#define REAL(name)                 \
    static __typeof__(name) *real; \
    if (real == NULL)              \
    *(void **)&real = dlsym(RTLD_NEXT, #name)

/* In microseconds. */
enum { SECOND = 1000000, A_READING = 10007, LONGEST_LOOK = 300000, LOOKS_MOST = 4 };

static uint64_t chance;
static int64_t start, elapsed; /* in microseconds: the time of day at the start, and since then */
static int empty_looks;        /* since the last key */
static __thread int is_first_thread;

__attribute__((constructor)) static void begin(void)
{
    const char *seed = getenv("KIT_SEED");
    chance = seed != NULL ? strtoull(seed, NULL, 10) : 0;
    start = (int64_t)(1600000000 + chance % 100000000) * SECOND;
    is_first_thread = 1;
}

/* ---- Chance */

/* SplitMix64 */
static uint64_t draw(void)
{
    uint64_t bits = chance += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

int rand(void)
{
    return (int)(draw() >> 33);
}

long random(void)
{
    return rand();
}

/* These do without rand, which a program for Windows has of its own. */
long lrand48(void)
{
    return (long)(draw() >> 33);
}

double drand48(void)
{
    return (double)lrand48() / 2147483648.0;
}

/* std::random_device, in GNU's C++ library and in LLVM's. */
unsigned _ZNSt13random_device9_M_getvalEv(void)
{
    return (unsigned)draw();
}

unsigned _ZNSt3__113random_deviceclEv(void)
{
    return (unsigned)draw();
}

/* ---- Time */

int clock_gettime(clockid_t clock, struct timespec *time)
{
    REAL(clock_gettime);
    if (!is_first_thread)
        return real(clock, time);
    const int64_t now = (elapsed += A_READING) + (clock == CLOCK_REALTIME ? start : 0);
    time->tv_sec = now / SECOND;
    time->tv_nsec = now % SECOND * 1000;
    return 0;
}

int gettimeofday(struct timeval *time, void *zone)
{
    struct timespec now;
    (void)zone;
    clock_gettime(CLOCK_REALTIME, &now);
    time->tv_sec = now.tv_sec;
    time->tv_usec = now.tv_nsec / 1000;
    return 0;
}

time_t time(time_t *copy)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return copy != NULL ? *copy = now.tv_sec : now.tv_sec;
}

clock_t clock(void)
{
    return elapsed += A_READING;
}

int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time, struct timespec *left)
{
    REAL(clock_nanosleep);
    if (!is_first_thread)
        return real(clock, flags, time, left);
    const int64_t now = elapsed + (clock == CLOCK_REALTIME ? start : 0);
    const int64_t length = time->tv_sec * SECOND + time->tv_nsec / 1000 - (flags != 0 ? now : 0);
    elapsed += length > 0 ? length : 0;
    return 0;
}

static int nap(int64_t length)
{
    const struct timespec time = {length / SECOND, length % SECOND * 1000};
    return clock_nanosleep(CLOCK_MONOTONIC, 0, &time, NULL);
}

int nanosleep(const struct timespec *time, struct timespec *left)
{
    return clock_nanosleep(CLOCK_MONOTONIC, 0, time, left);
}

int usleep(useconds_t length)
{
    return nap(length);
}

unsigned sleep(unsigned seconds)
{
    return (unsigned)nap((int64_t)seconds * SECOND);
}

/* ---- The keyboard */

/* A look that would wait so long, or for ever if that is negative. A long one waits at once, since
 * some games move by themselves when no key comes. */
static void look_for_key(int64_t length)
{
    REAL(poll);
    struct pollfd keyboard = {0, POLLIN, 0};
    const int waits =
        length < 0 || empty_looks >= LOOKS_MOST || (empty_looks + 1) * length > LONGEST_LOOK;
    if (waits)
        fflush(stdout);
    if (real(&keyboard, 1, waits ? -1 : 0) > 0) {
        empty_looks = 0;
    } else {
        empty_looks++;
        elapsed += length;
    }
}

/* While it draws, curses looks for keys that were typed ahead, and must not wait for one there. It
 * can be told not to look. */
static void calm_curses(void *caller)
{
    static void *last;
    Dl_info place;
    int (*typeahead)(int) = NULL;
    if (caller != last && dladdr(last = caller, &place) &&
        strstr(place.dli_fname, "curses") != NULL)
        *(void **)&typeahead = dlsym(dlopen(place.dli_fname, RTLD_LAZY | RTLD_NOLOAD), "typeahead");
    if (typeahead != NULL)
        typeahead(-1);
}

static int poll_for(void *caller, struct pollfd *files, nfds_t count, int milliseconds)
{
    REAL(poll);
    if (count == 0 && milliseconds >= 0)
        return nap(milliseconds * INT64_C(1000));
    if (count != 1 || files->fd != 0 || !isatty(0))
        return real(files, count, milliseconds);
    calm_curses(caller);
    look_for_key(milliseconds * INT64_C(1000));
    return real(files, count, 0);
}

int poll(struct pollfd *files, nfds_t count, int milliseconds)
{
    return poll_for(__builtin_return_address(0), files, count, milliseconds);
}

int __poll_chk(struct pollfd *files, nfds_t count, int milliseconds)
{
    return poll_for(__builtin_return_address(0), files, count, milliseconds);
}

int select(int count, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *time)
{
    REAL(select);
    const int64_t length = time != NULL ? time->tv_sec * SECOND + time->tv_usec : -1;
    struct timeval none = {0, 0};
    if (count == 0 && time != NULL)
        return nap(length);
    if (count != 1 || reads == NULL || !FD_ISSET(0, reads) || !isatty(0))
        return real(count, reads, writes, errors, time);
    look_for_key(length);
    return real(count, reads, writes, errors, &none);
}

/* Before a read of the keyboard that would not wait. */
static void look_if_polling(void)
{
    struct termios mode;
    if (tcgetattr(0, &mode) == 0 && ((fcntl(0, F_GETFL) & O_NONBLOCK) != 0 ||
                                     (!(mode.c_lflag & ICANON) && mode.c_cc[VMIN] == 0)))
        look_for_key(0);
}

ssize_t read(int file, void *bytes, size_t size)
{
    REAL(read);
    if (file == 0)
        look_if_polling();
    return real(file, bytes, size);
}

#ifdef __GLIBC__
int fgetc(FILE *file)
{
    REAL(fgetc);
    if (file == stdin && file->_IO_read_ptr >= file->_IO_read_end)
        look_if_polling();
    return real(file);
}

int getc(FILE *file)
{
    return fgetc(file);
}

int getchar(void)
{
    return fgetc(stdin);
}

int ioctl(int file, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (file == 0 && request == FIONREAD && isatty(0))
        look_for_key(0);
    return (int)syscall(SYS_ioctl, file, request, argument);
}
#endif

/* Most games clear the screen so at each move, and two processes for that would be most of their
 * time. */
int system(const char *command)
{
    REAL(system);
    fflush(stdout);
    if (command == NULL || (strcasecmp(command, "cls") != 0 && strcmp(command, "clear") != 0))
        return real(command);
    return write(1, "\033[H\033[2J", 7) < 0;
}
