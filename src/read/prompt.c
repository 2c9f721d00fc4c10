#include "read/prompt.h"

const char *after_prompt(Span line)
{
    const char *start = line.end;
    while (start > line.start && !is_letter(start[-1]) && (unsigned char)start[-1] < 0x80 &&
           !is_one_of(start[-1], ":>?!)="))
        start--;
    return start > line.start ? start : line.end;
}

bool prompt_has_first_row(Lines *lines, const ReadOptions *options)
{
    Row row;
    Error unused;
    const char *start = after_prompt(lines->rest);
    /* Without such a mark, as in "x 0 0 2", the text may be a cell that is wrong. */
    if (start == lines->rest.end || !is_one_of(start[-1], ":>?!)") ||
        !row_read(&row, (Span){start, lines->rest.end}, options) || row.health != ROW_SOUND)
        return false;
    const Size size = options->size.rows != 0 ? options->size : (Size){row.count, row.count};
    /* A pair of numbers after text is far more often a place or a size. */
    if (row.count != size.columns || size.rows < 3 || size.rows > BOARD_MAX_SIDE)
        return false;
    const LineMark mark = lines_mark(lines);
    int rows = 1;
    for (int line = 0; line < 2 * size.rows && lines_next(lines, &unused) == NEXT_FOUND; line++) {
        if (row_read(&row, lines->rest, options) && row.count == size.columns && row.words == 0)
            rows++;
        else if (!is_border(lines->rest))
            break;
    }
    lines_return(lines, mark);
    return rows == size.rows;
}
