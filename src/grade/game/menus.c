/* The answers are typed in turn until a board shows. A menu passes over most wrong answers, but one
 * may be taken for "quit" or for a size. So each attempt begins at another answer, and after a
 * round of those, with a longer stride: that brings every pair of answers first. */
#include "grade/game/menus.h"

static const char answers[][2] = {"\r", "1", "y", "4", " ", "s", "n", "r"};

enum {
    ANSWER_COUNT = sizeof answers / sizeof *answers,
    ANSWERS_MAX = 2 * ANSWER_COUNT, /* in one attempt */
    ATTEMPTS_MAX = ANSWER_COUNT * ANSWER_COUNT,
    SPENT_MAX = 8 * ANSWERS_MAX, /* answers in attempts that the program outlived */
    TROUBLES_MAX = 3,
    FIRST_PATIENCE = 300,
};

static bool shows_opening(Sight *sight, const void *context)
{
    const Task *task = context;
    const Size size = board_size(&task->rules.board);
    return sight_finds_opening(sight, task->has_size ? &size : NULL);
}

/* The first board is watched for a while, since its tiles may come one by one. */
static bool watch_for_board(Console *console, int64_t patience)
{
    const Task *task = console->runner->task;
    if (console_watch(console, (Watch){patience, .hope = shows_opening, .context = task}))
        console_watch(console, (Watch){.patience = console_patience(console)});
    return shows_opening(&console->sight, task) && console_is_alive(console);
}

static bool answer(Console *console, const char *key, bool may_add_enter)
{
    console_type(console, key,
                 may_add_enter && key[0] != '\r' && console_keyboard(console) == KEYBOARD_LINES);
    return watch_for_board(console, console_patience(console));
}

static bool type_input(Menus *menus, Console *console, bool has_board)
{
    Runner *runner = console->runner;
    Text input = {0};
    runner_input(runner, (Question){&runner->task->rules, NO_DIRECTION}, &input);
    text_add(&menus->typed, input.length > 0 ? "the text of --input" : "");
    for (Span rest = text_span(&input); !span_is_empty(rest) && console_is_alive(console);
         rest.start++)
        has_board = answer(
            console, (const char[]){(char)(*rest.start == '\n' ? '\r' : *rest.start), '\0'}, false);
    text_free(&input);
    return has_board;
}

/* Returns how many answers it typed, or -1 if they led to a board. */
static int try_answers(Menus *menus, Console *console, int attempt)
{
    const int stride = 1 + attempt / ANSWER_COUNT;
    menus->typed.length = 0;
    console_start(console);
    bool has_board = type_input(menus, console, watch_for_board(console, FIRST_PATIENCE));
    int count = 0;
    for (; (!has_board || count < menus->least_answers) && count < ANSWERS_MAX &&
           console_is_alive(console);
         count++) {
        const char *key = answers[(attempt + count * stride) % ANSWER_COUNT];
        text_format(&menus->typed, "%s%s", menus->typed.length > 0 ? ", " : "",
                    key[0] == '\r'  ? "Enter"
                    : key[0] == ' ' ? "space"
                                    : key);
        has_board = answer(console, key, true);
    }
    return has_board ? -1 : count;
}

bool menus_pass(Menus *menus, Console *console)
{
    const int first = menus->attempt;
    int spent = 0, troubles = 0;
    for (; menus->attempt < first + ATTEMPTS_MAX && console_has_time(console); menus->attempt++) {
        const int count = try_answers(menus, console, menus->attempt);
        if (count < 0)
            return menus->has_worked = true;
        spent += console_is_alive(console) ? count : 0;
        troubles += console_trouble(console) == VERDICT_TIMEOUT;
        if (count == 0 || spent >= SPENT_MAX || troubles == TROUBLES_MAX)
            break;
    }
    if (menus->attempt != first)
        try_answers(menus, console, menus->attempt = first);
    return false;
}
