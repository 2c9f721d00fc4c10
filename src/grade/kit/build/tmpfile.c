/* The C library's tmpfile ignores TMPDIR, and an isolated program may write nowhere else. This one
 * is linked in its place. It is compiled as C or as C++. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

#include <stdio.h>
#include <stdlib.h>

__attribute__((weak)) FILE *tmpfile(void)
{
    char name[] = "tmpfile.XXXXXX";
    const int descriptor = mkstemp(name);
    return descriptor >= 0 && remove(name) == 0 ? fdopen(descriptor, "w+b") : NULL;
}
