/* Writes a log in our own format. It adds only whole lines to the text, so that not even a kill
 * can leave half a word in a file. */
#ifndef LOG_WRITER_H
#define LOG_WRITER_H

#include "base/text.h"
#include "game/game.h"
#include "play/player.h"

#include <stdbool.h>

/* A zeroed one is ready. */
typedef struct {
    Text line;        /* The line that has not been ended yet. */
    bool in_initials; /* The line ends in a run of initials, which the next move can join. */
} LogWriter;

void writer_start(LogWriter *writer, Text *text, const Game *game);

/* Writes the player's last turn. A move that changed nothing is left out. */
void writer_turn(LogWriter *writer, Text *text, const Player *player);

void writer_end_line(LogWriter *writer, Text *text);
void writer_close(LogWriter *writer);

#endif
