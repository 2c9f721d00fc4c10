/* The families of keys are tried in turn. A quick probe presses each key once. Only if that moves a
 * tile does the family get a trial, which waits for each answer and counts where the tiles went. A
 * mere change proves nothing, as many games add a tile on any key.
 *
 * The search ends at a family whose keys all do what they should. Failing that, the best is taken,
 * and play will show what is wrong with it. */
#include "grade/game/controls.h"

#include "grade/game/policy.h"

enum { FAMILY_MAX = 26, ROUNDS_MAX = 10, LEAD = 2, PROBE_SHARE = 5 };

typedef enum {
    MEANING_CERTAIN, /* everyone means left, up, right and down by them */
    MEANING_USUAL,
    MEANING_NONE, /* any four of them may be the directions */
} Meaning;

typedef struct {
    char keys[2 * FAMILY_MAX]; /* with spaces between */
    Meaning meaning;
} Family;

/* Digits come early, since a game that reads a number may not survive a letter. */
static const Family families[] = {
    {"a w d s", MEANING_CERTAIN},
    {"\033[D \033[A \033[C \033[B", MEANING_CERTAIN},
    {"4 8 6 2", MEANING_USUAL},
    {"A W D S", MEANING_CERTAIN},
    {"h k l j", MEANING_USUAL},
    {"j i l k", MEANING_USUAL},
    {"j i k m", MEANING_USUAL},
    {"l u r d", MEANING_USUAL},
    {"H K L J", MEANING_USUAL},
    {"J I L K", MEANING_USUAL},
    {"J I K M", MEANING_USUAL},
    {"L U R D", MEANING_USUAL},
    {"left up right down", MEANING_CERTAIN},
    {"1 2 3 4 5 6 7 8 9 0", MEANING_NONE},
    {"a b c d e f g h i j k l m n o p q r s t u v w x y z", MEANING_NONE},
};

/* A way to try all the families. The next is used only if no key moved a tile. */
typedef struct {
    bool is_quick;     /* a probe has only a share of the timeout */
    bool forces_enter; /* for a game that edits the line itself */
    int least_answers;
} Pass;

static const Pass passes[] = {
    {.is_quick = true}, {.forces_enter = true}, {.is_quick = true, .least_answers = 3}};

typedef struct {
    char text[KEY_SIZE];
    int votes[DIRECTION_COUNT], slides;
    bool is_fatal; /* the game did not outlive it */
} Key;

typedef struct {
    Console *console;
    Menus *menus;
    Pass pass;
    Keyboard keyboard;
    Meaning meaning; /* of the family in hand */
    int count;
    Key keys[FAMILY_MAX];
    Board board;       /* before the key */
    bool is_timed;     /* some key has shown how long the game takes */
    bool has_survived; /* any key */
} Search;

static void type(Console *console, const char *key, Keyboard keyboard)
{
    if (keyboard == KEYBOARD_KEYS)
        console_await_keys(console);
    console_type(console, key, keyboard == KEYBOARD_LINES);
}

void controls_press(const Controls *controls, Console *console, Direction direction)
{
    type(console, controls->keys[direction], controls->keyboard);
}

void controls_name(Text *text, const Controls *controls, Direction direction)
{
    const char *key = controls->keys[direction];
    if (key[0] == '\033')
        text_format(text, "the %s arrow", direction_name(direction));
    else
        text_format(text, "'%s'", key);
}

/* Whether a tile has left its cell, and none has gone away from this wall. That holds for a slide
 * with nearly any mistake. */
static bool went_to_wall(const Board *before, const Board *after, Direction direction)
{
    bool has_left = false;
    for (int index = 0; index < board_lane_count(before, direction); index++) {
        const Lane lane = board_lane(before, direction, index);
        Tile gain = 0;
        for (int distance = 0; distance < lane.length; distance++) {
            const int cell = lane_cell(lane, distance);
            has_left |= after->cells[cell] < before->cells[cell];
            if ((gain += after->cells[cell] - before->cells[cell]) < 0)
                return false;
        }
    }
    return has_left;
}

static unsigned walls_reached(const Board *before, const Board *after)
{
    unsigned walls = 0;
    for (Direction direction = LEFT; direction <= DOWN && board_is_valid(after); direction++)
        walls |= (unsigned)went_to_wall(before, after, direction) << direction;
    return walls;
}

static bool is_after_move(const Board *after, const void *before)
{
    return walls_reached(before, after) != 0 && board_sum(after) > board_sum(before);
}

static bool shows_move(Sight *sight, const void *before)
{
    return sight_finds(sight, is_after_move, before);
}

static bool restart(Search *search)
{
    Console *console = search->console;
    if (!menus_pass(search->menus, console))
        return false;
    search->keyboard = search->pass.forces_enter ? KEYBOARD_LINES : console_keyboard(console);
    board_copy(&search->board, &console->sight.board);
    return true;
}

static bool is_playable(const Search *search)
{
    const Console *console = search->console;
    return console_is_alive(console) && board_is_roomy(&search->board);
}

/* Whether the key would slide nothing, if it means what it usually does. */
static bool is_blocked(const Search *search, const Key *key)
{
    return search->meaning != MEANING_NONE &&
           !board_can_slide(&search->board, (Direction)(key - search->keys));
}

/* Returns a bit for each wall that the tiles may have gone to. */
static unsigned press(Search *search, Key *key, Watch watch)
{
    Console *console = search->console;
    const Sight *sight = &console->sight;
    watch.hope = shows_move;
    watch.context = &search->board;
    type(console, key->text, search->keyboard);
    console_watch(console, watch);
    key->is_fatal = !console_is_alive(console) && board_is_roomy(&search->board);
    search->has_survived |= console_trouble(console) == VERDICT_PASS;
    /* A game may complain of such a key, and take no other until it has had Enter. What that
     * moves is not counted: a game that edits the line itself may be answering an earlier key. */
    const bool adds_enter = is_blocked(search, key) && search->keyboard != KEYBOARD_LINES &&
                            (!sight->has_board || board_equal(&sight->board, &search->board));
    if (adds_enter) {
        type(console, "\r", search->keyboard);
        console_watch(console, (Watch){.patience = PATIENCE_LEAST});
    }
    if (!sight->has_board || !board_is_valid(&sight->board))
        return 0;
    const unsigned walls = adds_enter ? 0 : walls_reached(&search->board, &sight->board);
    board_copy(&search->board, &sight->board);
    return walls;
}

/* A new tile in the cell that a lone tile has left hides the move, so keys that have changed the
 * board get a second round. */
static bool probe(Search *search)
{
    Console *console = search->console;
    const int64_t timeout = console->runner->task->timeout;
    for (int turn = 0, rounds = 1; turn < rounds * search->count; turn++) {
        if ((turn == 0 || !is_playable(search)) && !restart(search))
            return false;
        const int tiles = board_tile_count(&search->board);
        const Watch watch = {console_patience(console),
                             search->pass.is_quick ? 1 + timeout / PROBE_SHARE : 0, NULL, NULL,
                             false};
        if (press(search, &search->keys[turn % search->count], watch) != 0)
            return true;
        if (tiles == 1 && board_tile_count(&search->board) > 1)
            rounds = 2;
        /* One key may be "quit", but a game that floods or hangs will do so for the rest too. */
        if (console_trouble(console) == VERDICT_FLOOD ||
            console_trouble(console) == VERDICT_TIMEOUT)
            return false;
    }
    return false;
}

static Direction effect_of(const Key *key)
{
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        int leads = 0;
        for (Direction other = LEFT; other <= DOWN; other++)
            leads += key->votes[direction] >= key->votes[other] + LEAD;
        if (leads == DIRECTION_COUNT - 1)
            return direction;
    }
    return NO_DIRECTION;
}

/* Keys that are known are still pressed, to clear the way for the others. */
static bool play_round(Search *search, int round)
{
    Console *console = search->console;
    unsigned found = 0;
    for (Key *key = search->keys; key < search->keys + search->count; key++) {
        const bool is_hopeless = key->is_fatal || (key->slides == 0 && round >= ROUNDS_MAX / 2);
        if (is_hopeless || (round < ROUNDS_MAX / 4 && is_blocked(search, key)))
            continue;
        if (!console_has_time(console) || (!is_playable(search) && !restart(search)))
            return false;
        const int64_t patience =
            search->is_timed ? 2 * console_patience(console) : console->runner->task->timeout;
        const unsigned walls = press(search, key, (Watch){.patience = patience});
        search->is_timed |= walls != 0;
        key->slides += walls != 0;
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            key->votes[direction] += (int)(walls >> direction & 1);
        found |= 1U << effect_of(key);
    }
    return (~found & ((1U << DIRECTION_COUNT) - 1)) != 0;
}

enum { WORTH_PERFECT = 100, WORTH_ANY_FOUR = 50, WORTH_ALL_SLIDE = 75 };

/* Fills in the controls, and returns how good they are: 0 if they are of no use. */
static int choose(const Search *search, Controls *controls)
{
    const Meaning meaning = search->meaning;
    int right = 0, sliding = 0;
    controls->keyboard = search->keyboard;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        const Key *key = meaning == MEANING_NONE ? search->keys : &search->keys[direction];
        while (meaning == MEANING_NONE && key < search->keys + search->count - 1 &&
               effect_of(key) != direction)
            key++;
        memcpy(controls->keys[direction], key->text, KEY_SIZE);
        controls->effects[direction] = effect_of(key);
        right += controls->effects[direction] == direction;
        sliding += controls->effects[direction] != NO_DIRECTION;
    }
    if (right == DIRECTION_COUNT)
        return meaning == MEANING_NONE ? WORTH_ANY_FOUR : WORTH_PERFECT;
    if (meaning == MEANING_CERTAIN && sliding == DIRECTION_COUNT)
        return WORTH_ALL_SLIDE;
    return meaning == MEANING_CERTAIN              ? 2 * right + sliding
           : meaning == MEANING_USUAL && right > 1 ? 2 * right
                                                   : 0;
}

static int try_family(Search *search, const Family *family, Controls *controls)
{
    search->meaning = family->meaning;
    search->count = 0;
    for (Span rest = span_of(family->keys); !span_is_empty(rest); search->count++) {
        const Span word = span_take_word(&rest);
        search->keys[search->count] = (Key){0};
        memcpy(search->keys[search->count].text, word.start, span_length(word));
    }
    /* The restart is for keys that the game has yet to answer. */
    if (!probe(search) || (search->console->blocked != BLOCKED_WHOLLY && !restart(search)))
        return 0;
    for (int round = 0; round < ROUNDS_MAX && play_round(search, round);)
        round++;
    return choose(search, controls);
}

/* Whether a game that is at rest after a move can be seen to wait. */
static void note_blocking(Console *console)
{
    console_watch(console, (Watch){.patience = console_patience(console)});
    console->blocks = console_is_alive(console) && console->blocked != BLOCKED_NO;
}

ControlsSearch controls_find(Controls *controls, Menus *menus, Console *console)
{
    const Task *task = console->runner->task;
    const char *given = task->keys.keys;
    const Family own = {{given[LEFT], ' ', given[UP], ' ', given[RIGHT], ' ', given[DOWN]},
                        MEANING_CERTAIN};
    const Family *first = task->has_keys ? &own : families;
    const Family *end = first + (task->has_keys ? 1 : sizeof families / sizeof *families);
    Search search = {.console = console, .menus = menus};
    int best = 0;
    for (const Pass *pass = passes; pass < passes + sizeof passes / sizeof *passes && best == 0;
         pass++) {
        search.pass = *pass;
        menus->least_answers = pass->least_answers;
        for (const Family *family = first;
             family < end && best < WORTH_ALL_SLIDE && console_has_time(console); family++) {
            Controls found;
            const int worth = try_family(&search, family, &found);
            if (!menus->has_worked)
                return CONTROLS_NO_BOARD;
            if (worth > best)
                note_blocking(console);
            *controls = worth > best ? found : *controls;
            best = worth > best ? worth : best;
        }
    }
    if (best == 0 && search.has_survived) {
        menus->least_answers = 0;
        restart(&search);
    }
    return best > 0 ? CONTROLS_FOUND : menus->has_worked ? CONTROLS_NO_MOVE : CONTROLS_NO_BOARD;
}
