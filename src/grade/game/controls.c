#include "grade/game/controls.h"

bool controls_begin(const Controls *controls, Console *console, int game, Board *board)
{
    console_start(console, game, &controls->answers);
    console_linger(console, console->timeout / 50);
    /* Some show no board before their first key. */
    for (int pressed = 0; pressed < 2 * DIRECTION_COUNT && console_is_alive(console); pressed++) {
        if (lattices_read(&controls->layout, &console->view, NULL, board))
            return true;
        if (controls->keys[pressed % DIRECTION_COUNT].text[0] != '\0')
            console_press(console, controls->keys[pressed % DIRECTION_COUNT].text);
    }
    return false;
}
