#include "grade/game/budget.h"

#include <string.h>

/* All in starts of a program in C. */
enum {
    BUDGET = 600,
    COST_IF_NOT_C = 4,  /* of one start */
    COST_IF_UNSEEN = 8, /* of one start of a program that cannot be seen to wait */
    COST_OF_HANG = 60,
};

bool budget_allows(const Budget *budget)
{
    return budget->spent < BUDGET && console_has_time(budget->console);
}

void budget_pay_for_start(Budget *budget)
{
    const Console *console = budget->console;
    budget->spent += console->is_unseen                                 ? COST_IF_UNSEEN
                     : strcmp(console->runner->language.text, "c") == 0 ? 1
                                                                        : COST_IF_NOT_C;
}

void budget_start(Budget *budget, int game, const Answers *answers)
{
    Console *console = budget->console;
    if (console_has_hung(console)) {
        budget->spent += COST_OF_HANG;
        console->timeout = console->runner->task->timeout / 10;
    }
    console_start(console, game, answers);
    budget_pay_for_start(budget);
}
