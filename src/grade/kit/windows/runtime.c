/* Where the C library of Windows differs from this one in ways that homework counts on. It is
 * linked only with a program for Windows, and each function is weak, so that the program's own
 * takes its place. homework.sh defines CODE_PAGE. */
#undef _FORTIFY_SOURCE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>

#define WEAK __attribute__((weak))

/* The grader's own screen can be told how to read the program's text. */
__attribute__((constructor)) static void name_code_page(void)
{
    struct termios mode;
    if (CODE_PAGE != 0 && getenv("KIT_SEED") != NULL && tcgetattr(1, &mode) == 0)
        dprintf(1, "\033[=%dz", CODE_PAGE);
}

/* The numbers come from lrand48, since a program may well have a function called random. */
WEAK int rand(void)
{
    return (int)(lrand48() & 32767);
}

WEAK void srand(unsigned seed)
{
    srand48(seed);
}

/* A file that could not be opened gives an error where it is used, and no crash. Games read their
 * best score so, before there is one. */
#ifdef __GLIBC__
int _IO_fclose(FILE *file);

WEAK int fclose(FILE *file)
{
    return file != NULL ? _IO_fclose(file) : EOF;
}

WEAK int feof(FILE *file)
{
    return file == NULL || feof_unlocked(file);
}

WEAK int fgetc(FILE *file)
{
    return file != NULL ? getc_unlocked(file) : EOF;
}

WEAK int getc(FILE *file)
{
    return file != NULL ? getc_unlocked(file) : EOF;
}

WEAK char *fgets(char *text, int size, FILE *file)
{
    return file != NULL ? fgets_unlocked(text, size, file) : NULL;
}

WEAK size_t fread(void *items, size_t size, size_t count, FILE *file)
{
    return file != NULL ? fread_unlocked(items, size, count, file) : 0;
}

static int scan_file(FILE *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int count = file != NULL ? vfscanf(file, format, arguments) : EOF;
    va_end(arguments);
    return count;
}

/* The name by which a program calls fscanf depends on its dialect. */
#define SCAN_AS(name)                                            \
    int scan_as_##name(FILE *, const char *, ...) __asm__(#name) \
        __attribute__((weak, alias("scan_file")))
SCAN_AS(fscanf);
SCAN_AS(__isoc99_fscanf);
SCAN_AS(__isoc23_fscanf);
#endif
