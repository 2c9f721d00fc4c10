/* Draws a game's rows anew, in the form that the reader knows best. Each of these lines becomes
 * "| 2 |  | 4 |":
 *
 *     #  2 #    #  4 #       any mark as the bar          B  2  x  4     a heading, any empty mark
 *     best 8  | 2| |(4)|     text beside it, a marked tile    | 2 | |   | | 4 |     a box each */
#ifndef GRADE_REDRAW_H
#define GRADE_REDRAW_H

#include "base/text.h"
#include "game/board.h"

/* Makes each line of the text a row of such a board, a border, a blank or a word. `drawn` must be
 * empty. */
void redraw(Text *drawn, Span text, Size size);

#endif
