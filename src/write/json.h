/* Writes a board as JSON: in our own form, or as the original web game saves it. */
#ifndef WRITE_JSON_H
#define WRITE_JSON_H

#include "base/text.h"
#include "game/board.h"
#include "write/step.h"
#include "write/style.h"

WriteFunction json_write, web_write;

/* As json_write, with any hint as `move`, and the move that made a step as `last`. */
StepFunction json_write_step;

/* Writes the board as a JSON list of rows. */
void lists_write(Text *text, const Board *board);

#endif
