/* Writes steps as the rows of a table, for spreadsheets and data frames. */
#ifndef WRITE_CSV_H
#define WRITE_CSV_H

#include "write/step.h"

/* Writes the header too before the first row. The column `move` has only a move that is stated or
 * advised for the board. One that made the board would be a wrong label, so that is `last`. */
StepFunction csv_write_step;

#endif
