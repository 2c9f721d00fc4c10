/* Reads a table whose header names the cells, as that of --to csv does. Each row is a board. */
#ifndef READ_TABLE_H
#define READ_TABLE_H

#include "base/error.h"
#include "base/span.h"
#include "game/board.h"
#include "read/frame.h"
#include "read/options.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Column Column;

/* A zeroed one is ready, and has met no header. */
typedef struct {
    Column *columns;
    int count; /* How many columns the header has. */
    char separator;
    Size size;      /* The size that the names of the cells give. */
    bool is_own;    /* The header is just as this program writes it. */
    bool is_fresh;  /* No row has been read since the header. */
    int64_t game;   /* The last row's game, or 0 if it had none. */
    uint64_t moves; /* The last row's count of moves, or 0 if it had none. */
} Table;

void table_close(Table *table);

static inline bool table_is_open(const Table *table)
{
    return table->count > 0;
}

/* Makes the line the table's header. Gives NEXT_NONE, and changes nothing, if it is no header. */
Next table_read_header(Table *table, Span line, Error *error);

/* Whether a line below the header is meant as a row, though it may be faulty. */
bool table_may_have_row(const Table *table, Span line);

/* Reads a row into a frame that has just been begun. */
bool table_read_row(Table *table, Span line, const ReadOptions *options, Frame *frame,
                    Error *error);

#endif
