#include "grade/game/controls.h"

bool controls_begin(const Controls *controls, Console *console, int game, Board *board)
{
    /* A first board may come after a pause, so it gets this part of the timeout. */
    enum { WAIT_DIVISOR = 50 };
    console_start(console, game, &controls->answers);
    console_linger(console, console->timeout / WAIT_DIVISOR);
    /* Some games show no board until a key has moved it, so each key is pressed up to twice. */
    for (int pressed = 0; pressed < 2 * DIRECTION_COUNT && console_is_alive(console); pressed++) {
        if (lattices_read(&controls->layout, &console->view, NULL, board))
            return true;
        if (controls->keys[pressed % DIRECTION_COUNT].text[0] != '\0')
            console_press(console, controls->keys[pressed % DIRECTION_COUNT].text);
    }
    return false;
}
