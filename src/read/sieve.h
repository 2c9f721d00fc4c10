/* Finds the boards of one size in whatever a program printed. It takes the same pieces as the
 * reader, but it forgives: any integer is a tile, fields are ignored, and a fault is only text. */
#ifndef READ_SIEVE_H
#define READ_SIEVE_H

#include "read/stack.h"

typedef struct {
    ReadOptions options;
    Scanner scanner;
    Stack stack;
} Sieve;

/* The sieve must stay where it is until it is closed. */
void sieve_open(Sieve *sieve, Input *input, Size size);
void sieve_close(Sieve *sieve);

/* Finds the next board. Of rows that no text parts, only the last board counts. */
bool sieve_next(Sieve *sieve, Frame *frame);

#endif
