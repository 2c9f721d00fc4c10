#include "grade/game/budget.h"

/* The unit is the time that a program in C takes to start. */
enum {
    BUDGET = 600,
    COST_IF_NOT_C = 4,  /* The cost of one start in any other language. */
    COST_IF_UNSEEN = 8, /* The cost of one start of a program that cannot be seen to wait. */
    COST_OF_HANG = 40,  /* The extra cost of a run that hangs or floods. */
};

/* Once a program has hung, the search gives each key only this part of the task's timeout. */
enum { TIMEOUT_DIVISOR = 10 };

bool budget_allows(const Budget *budget)
{
    return budget->spent < BUDGET && console_has_time(budget->console);
}

void budget_pay_for_start(Budget *budget)
{
    const Console *console = budget->console;
    budget->spent += console->is_unseen              ? COST_IF_UNSEEN
                     : console->runner->program.is_c ? 1
                                                     : COST_IF_NOT_C;
}

void budget_start(Budget *budget, int game, const Answers *answers)
{
    Console *console = budget->console;
    if (console_has_hung(console)) {
        budget->spent += COST_OF_HANG;
        console->timeout = console->runner->task->timeout / TIMEOUT_DIVISOR;
    }
    console_start(console, game, answers);
    budget_pay_for_start(budget);
}
