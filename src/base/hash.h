/* The one hash for telling things apart: FNV-1a. It is no defence against someone who wants two
 * things to collide. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/span.h"

#include <stdint.h>

#define HASH_START UINT64_C(14695981039346656037)

/* Adds a byte, or any larger number, to a hash. A caller that wants 0 to mean "nothing was added"
 * may start from 0. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * UINT64_C(1099511628211);
}

static inline uint64_t hash_of_span(Span span)
{
    uint64_t hash = HASH_START;
    for (; span.start < span.end; span.start++)
        hash = hash_add(hash, (unsigned char)*span.start);
    return hash;
}

#endif
