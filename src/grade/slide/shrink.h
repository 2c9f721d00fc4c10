/* Makes a case that went wrong as small as it can be, by running the program on smaller ones. */
#ifndef GRADE_SLIDE_SHRINK_H
#define GRADE_SLIDE_SHRINK_H

#include "game/board.h"
#include "grade/check.h"
#include "grade/runner.h"
#include "grade/slide/trial.h"
#include "play/mistake.h"

/* Leaves the example with the fewest and smallest tiles that still show this mistake, such as a
 * lone 2 2 4. For wrong-direction, `mistaken_for` is the direction that the answer is right for. */
void shrink_board(Trial *example, Check check, Mistake mistake, Direction mistaken_for,
                  Runner *runner);

/* Cuts a list of moves short after the first that goes wrong. That is then the runner's last run.
 */
void shrink_moves(Trial *example, Runner *runner);

#endif
