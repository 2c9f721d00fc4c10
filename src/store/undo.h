/* Takes moves out of a log. A game cannot be played backwards, so the log is replayed twice: to
 * learn where it ends, and then up to the move that is to go. */
#ifndef STORE_UNDO_H
#define STORE_UNDO_H

#include "game/game.h"
#include "store/sink.h"

typedef enum { UNDO_DONE, UNDO_NO_MOVE, UNDO_OTHER_STATE } UndoResult;

/* Locks the log at the sink's path until the program ends. If it ends at the game and has a move
 * to undo, takes the game back, and prepares the sink with the log that is left. */
UndoResult undo_moves(Sink *shorter, Game *game, int64_t count);

#endif
