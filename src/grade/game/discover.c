/* Each family of keys is pressed at random, until lattice.c finds a board in what came of it. If
 * some direction then has no key, other keys are tried one at a time. */
#include "grade/game/discover.h"

#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/random.h"
#include "grade/game/console.h"
#include "grade/game/key.h"
#include "grade/game/lattice.h"
#include "grade/game/view.h"
#include "grade/result.h"
#include "grade/task.h"

#include <string.h>

enum {
    KEYS_A_GAME = 70,               /* The length of one random game. */
    SHOTS_ENOUGH = 2 * KEYS_A_GAME, /* A board is learned from this many snapshots. */
    SHOTS_COMPARED = 8,             /* This many tell whether a game repeats. */
};

/* The commonest come first. Each has its count, whether it is binding, and its keys. */
static const KeyFamily usual_families[] = {
    {4, true, {{"a"}, {"w"}, {"d"}, {"s"}}},
    {4, true, {{"\033[D"}, {"\033[A"}, {"\033[C"}, {"\033[B"}}},
    {4, true, {{"A"}, {"W"}, {"D"}, {"S"}}},
    {4, false, {{"l"}, {"u"}, {"r"}, {"d"}}},
    {4, false, {{"4"}, {"8"}, {"6"}, {"2"}}},
    {4, false, {{"j"}, {"i"}, {"l"}, {"k"}}},
    {4, true, {{"left"}, {"up"}, {"right"}, {"down"}}},
    {4, false, {{"1"}, {"2"}, {"3"}, {"4"}}},
    {4, false, {{"L"}, {"U"}, {"R"}, {"D"}}},
    {4, false, {{"J"}, {"I"}, {"L"}, {"K"}}},
    /* The kit gives these as the arrows of the keypad, whose first code on Windows is 0. */
    {4, true, {{"\033[1D"}, {"\033[1A"}, {"\033[1C"}, {"\033[1B"}}},
};
enum { USUAL_COUNT = sizeof usual_families / sizeof *usual_families };

typedef struct {
    Budget *budget;
    Controls *controls; /* These are filled in as they are found. */
    bool has_board;     /* Some family of keys has moved tiles. */
    bool has_motion;    /* Some family has made 2s and 4s come and go, whether or not on a board. */
    int shot_count;
    Snapshot shots[SHOTS_ENOUGH + KEYS_A_GAME]; /* From the family that is being tried. */
} Discovery;

static void forget_shots(Discovery *discovery)
{
    while (discovery->shot_count > 0)
        view_free(&discovery->shots[--discovery->shot_count].view);
}

static const ScreenView *take_shot(Discovery *discovery, int key)
{
    Snapshot *shot = &discovery->shots[discovery->shot_count++];
    shot->key = key;
    view_take(&shot->view, discovery->budget->console->screen);
    return &shot->view;
}

/* Plays one game at random, for as long as 2s and 4s keep moving. It first presses each key in
 * turn, twice. Returns how many different pictures it saw. */
static int play_at_random(Discovery *discovery, const Prompt *prompt, const KeyFamily *family,
                          int game)
{
    /* Until this many pictures have come, one round of keys with no new picture ends the game.
     * After that, it takes more than STILL_MOST keys. */
    enum { FEW_PICTURES = 4, STILL_MOST = 12 };
    Console *console = discovery->budget->console;
    uint64_t pictures[KEYS_A_GAME];
    int count = 1;
    budget_start(discovery->budget, game, &prompt->answers);
    pictures[0] = view_hash_small_tiles(take_shot(discovery, -1), false);
    for (int turn = 0, still = 0; turn < KEYS_A_GAME - 1 && console_is_alive(console) &&
                                  still <= (count < FEW_PICTURES ? family->count + 1 : STILL_MOST);
         turn++) {
        const int key =
            turn < 2 * family->count
                ? turn % family->count
                : random_choice(random_draw((uint64_t)game, (uint64_t)turn), family->count);
        console_press(console, family->keys[key].text);
        pictures[count] = view_hash_small_tiles(take_shot(discovery, key), false);
        int first = 0;
        while (pictures[first] != pictures[count])
            first++;
        still = first < count ? still + 1 : 0;
        count += first == count;
    }
    return count;
}

static bool have_same_text(const Snapshot *first, const Snapshot *second)
{
    const Text *one = &first->view.text, *other = &second->view.text;
    return one->length == other->length && memcmp(one->bytes, other->bytes, one->length) == 0;
}

/* Whether the seed decides the game: the first one repeats, and the second differed from it. */
static bool seed_decides_game(Discovery *discovery, const Prompt *prompt, const KeyFamily *family)
{
    Console *console = discovery->budget->console;
    const Snapshot *first = discovery->shots, *second = first + 1;
    bool repeats = true, differs = false;
    while (second < first + discovery->shot_count - SHOTS_COMPARED && second->key >= 0)
        second++;
    budget_start(discovery->budget, 0, &prompt->answers);
    for (int index = 0; index < SHOTS_COMPARED; index++) {
        if (index > 0 && first[index].key >= 0)
            console_press(console, family->keys[first[index].key].text);
        repeats &= have_same_text(&first[index], &(Snapshot){.view = console->view});
        differs |= !have_same_text(&first[index], &second[index]);
    }
    return repeats && differs && !console->is_unseen;
}

/* Whether this is a telling board: one that each direction that still lacks a key would change in a
 * way of its own. */
static bool tells_directions(const Controls *controls, const Board *board)
{
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        if (controls->effects[direction] != NO_DIRECTION)
            continue;
        const Board slid = slid_board(board, direction);
        if (board_equal(&slid, board))
            return false;
        for (Direction other = LEFT; other <= DOWN; other++)
            if (other != direction && has_slid(board, other, &slid))
                return false;
    }
    /* With fewer tiles, a new game could pass for a slide. */
    enum { TILES_LEAST = 3 };
    return board_tile_count(board) >= TILES_LEAST;
}

/* Plays a fresh game with the keys that are known, until it has a telling board. */
static bool reach_telling_board(Discovery *discovery, Board *board)
{
    enum { GAMES_TRIED = 4, KEYS_MOST = 24 };
    const Controls *controls = discovery->controls;
    Console *console = discovery->budget->console;
    for (int game = 0; game < GAMES_TRIED; game++) {
        budget_pay_for_start(discovery->budget);
        bool has_board = controls_begin(controls, console, game, board);
        for (int turn = 0; turn < KEYS_MOST && has_board && console_is_alive(console); turn++) {
            if (tells_directions(controls, board))
                return true;
            const Key *key =
                &controls->keys[random_choice(random_draw(0, (uint64_t)turn), DIRECTION_COUNT)];
            if (key->text[0] != '\0')
                console_press(console, key->text);
            lattices_read(&controls->layout, &console->view, NULL, board);
        }
    }
    return false;
}

static int count_known(const Controls *controls)
{
    int count = 0;
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        count += controls->effects[direction] != NO_DIRECTION;
    return count;
}

/* The key at this index of a list: the screen's words, the usual keys, and then each printable
 * character. Past the end of the list the key is empty. */
static Key other_key(const Prompt *prompt, int index)
{
    enum { USUAL_KEYS = USUAL_COUNT * DIRECTION_COUNT, CHARACTERS = '~' - ' ' };
    if (index < prompt->word_count)
        return prompt->words[index];
    if ((index -= prompt->word_count) < USUAL_KEYS)
        return usual_families[index / DIRECTION_COUNT].keys[index % DIRECTION_COUNT];
    /* Backwards, so that small letters come first. */
    return (Key){{(char)((index -= USUAL_KEYS) < CHARACTERS ? '~' - index : 0)}};
}

/* Looks for the keys that a family lacks. One telling board serves until a key changes it. */
static void try_other_keys(Discovery *discovery, const Prompt *prompt, const KeyFamily *family)
{
    Controls *controls = discovery->controls;
    Console *console = discovery->budget->console;
    const bool adds_enter = strchr(family->keys[0].text, '\r') != NULL;
    bool is_ready = false;
    Board before, after;
    Key key;
    for (int index = 0; count_known(controls) < DIRECTION_COUNT && console_has_time(console) &&
                        (key = other_key(prompt, index)).text[0] != '\0';
         index++) {
        const bool is_word = key.text[1] != '\0' && key.text[0] != '\033';
        key = key_of(span_of(key.text), adds_enter);
        if (keys_include(controls->keys, DIRECTION_COUNT, key.text) ||
            (is_word && !adds_enter && !console->wants_lines))
            continue;
        if (!is_ready && !reach_telling_board(discovery, &before))
            return;
        console_press(console, key.text);
        const bool has_board = lattices_read(&controls->layout, &console->view, NULL, &after);
        for (Direction direction = LEFT; direction <= DOWN && has_board; direction++) {
            if (controls->effects[direction] == NO_DIRECTION &&
                has_slid(&before, direction, &after)) {
                controls->keys[direction] = key;
                controls->effects[direction] = direction;
            }
        }
        is_ready = console_is_alive(console) &&
                   (has_board ? board_equal(&before, &after)
                              : console->view.starts[console->view.height] == 0);
    }
}

/* Gives each direction the key that was seen to slide that way, and returns whether that is enough
 * to play. A faulty game must still be played, so that its fault is found. So a family of four keys
 * is taken in its own order in two cases:
 *
 *   - The family is binding, and at least three of its keys slide.
 *   - All four keys change the board, and those that slide go the way that the family says.
 *
 * Otherwise, if three keys slide, the spare key is taken for the fourth direction. */
static bool assign_keys(Discovery *discovery, const Prompt *prompt, const KeyFamily *family)
{
    Controls *controls = discovery->controls;
    const BoardLayout *layout = &controls->layout;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        int key = 0;
        while (key < family->count && layout->effects[key] != direction)
            key++;
        controls->keys[direction] = key < family->count ? family->keys[key] : (Key){{0}};
        controls->effects[direction] = key < family->count ? direction : NO_DIRECTION;
    }
    if (!discovery->budget->console->runner->task->has_keys)
        try_other_keys(discovery, prompt, family);
    int own = 0, in_place = 0, changing = 0, spare = 0;
    for (int key = 0; key < family->count; key++) {
        const bool is_used = keys_include(controls->keys, DIRECTION_COUNT, family->keys[key].text);
        own += is_used;
        spare = is_used ? spare : key;
        in_place += layout->effects[key] == (Direction)key;
        changing += layout->changes[key] > 0;
    }
    const int known = count_known(controls);
    if (family->count != DIRECTION_COUNT || own < known)
        return known == DIRECTION_COUNT;
    if ((family->is_binding && known >= DIRECTION_COUNT - 1) ||
        (known > 0 && in_place == known &&
         (changing == DIRECTION_COUNT || (family->is_binding && known == 2)))) {
        memcpy(controls->keys, family->keys, sizeof controls->keys);
        memcpy(controls->effects, layout->effects, sizeof controls->effects);
        return true;
    }
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (controls->effects[direction] == NO_DIRECTION)
            controls->keys[direction] = family->keys[spare];
    return known >= DIRECTION_COUNT - 1;
}

/* Plays random games with the family, and returns whether a board can be learned from them. */
static bool learn_board(Discovery *discovery, const Prompt *prompt, const KeyFamily *family)
{
    /* A family is dropped at once if its first game shows fewer pictures than this. */
    enum { PICTURES_LEAST = 5, GAMES_TRIED = 12 };
    const Task *task = discovery->budget->console->runner->task;
    forget_shots(discovery);
    if (play_at_random(discovery, prompt, family, 0) < PICTURES_LEAST)
        return false;
    discovery->has_motion = true;
    for (int game = 1; game < GAMES_TRIED && discovery->shot_count < SHOTS_ENOUGH; game++)
        play_at_random(discovery, prompt, family, game);
    return lattices_learn(&discovery->controls->layout, discovery->shots, discovery->shot_count,
                          task->has_size ? board_size(&task->rules.board) : (Size){0});
}

/* Returns whether this family leads to a key for each direction, and then the controls are set. */
static bool try_family(Discovery *discovery, const Prompt *prompt, KeyFamily family,
                       bool adds_enter)
{
    Controls *controls = discovery->controls;
    for (Key *key = family.keys; key < family.keys + family.count; key++) {
        /* If the program acts on each key at once, a word would be a run of commands. */
        if (!prompt->wants_lines && !adds_enter && key->text[0] != '\033' && key->text[1] != '\0')
            return false;
        *key = key_of(span_of(key->text), adds_enter);
    }
    if (family.count < 2 || !budget_allows(discovery->budget) ||
        !learn_board(discovery, prompt, &family))
        return false;
    discovery->has_board = true;
    controls->answers = prompt->answers;
    controls->offered = prompt->offered;
    controls->is_repeatable = seed_decides_game(discovery, prompt, &family);
    if (!assign_keys(discovery, prompt, &family))
        return false;
    bool is_whole = true;
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        is_whole &= keys_include(family.keys, family.count, controls->keys[direction].text);
    if (is_whole)
        return true;
    /* With only some of the keys, play may have missed a side of the board. */
    family.count = DIRECTION_COUNT;
    memcpy(family.keys, controls->keys, sizeof controls->keys);
    bool is_confirmed = learn_board(discovery, prompt, &family);
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        is_confirmed &= controls->layout.effects[direction] == direction;
    return is_confirmed;
}

/* Returns the words of the screen that move a 2 or a 4 when they are typed. */
static KeyFamily find_movers(Discovery *discovery, const Prompt *prompt)
{
    enum { TRIED_MOST = 20 };
    Console *console = discovery->budget->console;
    KeyFamily movers = {0};
    for (int index = 0; index < prompt->word_count && index < TRIED_MOST &&
                        movers.count < FAMILY_MAX && budget_allows(discovery->budget);
         index++) {
        const Key *word = &prompt->words[index];
        if (!prompt->wants_lines && word->text[1] != '\0')
            continue;
        budget_start(discovery->budget, 0, &prompt->answers);
        const uint64_t before = view_hash_small_tiles(&console->view, true);
        console_press(console, word->text);
        const uint64_t after = view_hash_small_tiles(&console->view, true);
        if (console_is_alive(console) && after != 0 && after != before)
            movers.keys[movers.count++] = *word;
    }
    return movers;
}

static bool is_shown(const Prompt *prompt, const KeyFamily *family)
{
    for (const Key *key = family->keys; key < family->keys + family->count; key++)
        if (!prompt_shows(prompt, key->text))
            return false;
    return true;
}

/* The usual families that the screen shows come first. In raw mode all are tried with Enter too,
 * since a program that uses readline takes each key at once, but acts only at Enter. */
static bool try_keys(Discovery *discovery, const Prompt *prompt)
{
    const Task *task = discovery->budget->console->runner->task;
    KeyFamily given = {DIRECTION_COUNT, true, {{{0}}}};
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        given.keys[direction] = key_of(span_of(task->keys.words[direction]), false);
    for (int adds_enter = 0; adds_enter <= !prompt->wants_lines; adds_enter++) {
        if (task->has_keys) {
            if (try_family(discovery, prompt, given, adds_enter))
                return true;
            continue;
        }
        for (int index = 0; index < 2 * USUAL_COUNT; index++) {
            const KeyFamily *family = &usual_families[index % USUAL_COUNT];
            if (is_shown(prompt, family) == (index < USUAL_COUNT) &&
                try_family(discovery, prompt, *family, adds_enter))
                return true;
        }
        if ((prompt->named.count == DIRECTION_COUNT &&
             try_family(discovery, prompt, prompt->named, adds_enter)) ||
            try_family(discovery, prompt, prompt->phrases, adds_enter))
            return true;
    }
    return !task->has_keys && try_family(discovery, prompt, find_movers(discovery, prompt), false);
}

Discovered controls_discover(Controls *controls, Budget *budget, const Prompt *prompt)
{
    Discovery discovery = {budget, .controls = controls};
    const bool is_found = try_keys(&discovery, prompt);
    forget_shots(&discovery);
    if (is_found)
        return DISCOVERED_CONTROLS;
    return discovery.has_board    ? DISCOVERED_BOARD
           : discovery.has_motion ? DISCOVERED_MOTION
                                  : DISCOVERED_NOTHING;
}
