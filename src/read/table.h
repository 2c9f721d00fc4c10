/* Tables from a spreadsheet, in which a blank field may be an empty cell or only a margin:
 *
 *     ,4,32,4                         ,2,0,4
 *     ,16,16,2     is 4x4, with       ,0,0,0     spells its empty cells, so it is
 *     ,2,2,4       empty cells        ,8,0,2     3x3 with a margin
 *     ,,,16
 *
 * A table is adjacent lines with equally many fields, all blank or cells. Its blanks are cells only
 * if it has just the wanted size, which is seen by looking ahead from its first line. */
#ifndef READ_TABLE_H
#define READ_TABLE_H

#include "read/lines.h"
#include "read/row.h"

/* The table that the last line was in. A zeroed one is ready. */
typedef struct {
    int64_t line;
    int width;
    bool is_board;       /* its blanks are empty cells */
    bool follows_sparse; /* one line parts it from a table of lone tiles, perhaps its first half */
    bool has_row;        /* a line has two or more cells */
    bool has_margin;     /* a row starts or ends with a blank */
    int lone_count;      /* of the lines with one tile and nothing else */
    int64_t lone_line;   /* the last of them */
} Table;

/* Notes the current line, of which nothing has been taken. Returns whether the table says what it
 * is, and then `row` is either its cells or faulty. */
bool table_read(Table *table, Lines *lines, const ReadOptions *options, Row *row);

#endif
