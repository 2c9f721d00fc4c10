/* The menus are a tree, which is searched by replay: each answer is tried from a fresh start, so a
 * wrong one, even "quit", costs nothing. A screen that has not been seen before is a new node.
 * Where a screen may be a board, each family of keys is pressed at random until lattice.c
 * finds a board in what came of it. The search is bounded by starts and not by time, so that it
 * ends in the same place on every machine. */
#include "grade/game/exam.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    BUDGET = 600,       /* in starts of a program in C; the next three are in the same unit */
    COST_IF_NOT_C = 4,  /* of a start */
    COST_IF_UNSEEN = 8, /* of a start of a program that cannot be seen to wait */
    COST_OF_HANG = 60,
    WORDS_MAX = 40, /* that are taken from a screen */
    NODES_MAX = 128,
    KEYS_A_GAME = 70,               /* of random play */
    SHOTS_ENOUGH = 2 * KEYS_A_GAME, /* to learn a board from */
    SHOTS_COMPARED = 8,             /* to tell whether a game repeats */
    NEVER = INT_MAX,                /* the cost of a step that is not to be taken */
};

/* Keys that are pressed together. Four are in the order of the directions, as far as is known. */
typedef struct {
    int count;
    bool is_binding; /* everyone knows what they mean, so one that goes another way is a fault */
    Key keys[FAMILY_MAX];
} KeyFamily;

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
};
enum { USUAL_COUNT = sizeof usual_families / sizeof *usual_families };

/* A screen that the menus can reach. Two steps can be taken from it: to try its next answer, and to
 * try keys. The search always takes the cheapest step of any node. */
typedef struct {
    Answers answers;    /* that lead to it */
    Tile offered;       /* as in Controls, on the way here */
    Tile shown;         /* the same, on this screen */
    uint64_t signature; /* a hash of its words, which tells whether it has been seen before */
    bool wants_lines;   /* the terminal is in line mode here */
    int word_count;
    Key words[WORDS_MAX]; /* that it shows, the likeliest answers first */
    KeyFamily named;      /* its words for the directions, such as goLeft */
    KeyFamily phrases;    /* the same in two words each, such as "move left" */
    int next;             /* the index of the next answer */
    int cost, keys_cost;  /* of the two steps */
} MenuNode;

typedef struct {
    Console *console;
    Controls *controls; /* what is being found */
    int spent;          /* of the budget */
    int node_count, shot_count;
    MenuNode nodes[NODES_MAX];
    Snapshot shots[SHOTS_ENOUGH + KEYS_A_GAME]; /* of the family of keys that is being tried */

    /* For the note, if the search fails. */
    const MenuNode *board; /* a screen whose tiles follow the seed or the keys, or NULL */
    Answers fatal;         /* the longest plausible answers that crashed it */
} Discovery;

static bool may_go_on(const Discovery *discovery)
{
    return discovery->spent < BUDGET && console_has_time(discovery->console);
}

static void pay_for_start(Discovery *discovery)
{
    const Console *console = discovery->console;
    discovery->spent += console->is_unseen                                 ? COST_IF_UNSEEN
                        : strcmp(console->runner->language.text, "c") == 0 ? 1
                                                                           : COST_IF_NOT_C;
}

static void start(Discovery *discovery, int game, const Answers *answers)
{
    Console *console = discovery->console;
    if (console_has_hung(console)) {
        discovery->spent += COST_OF_HANG;
        console->timeout = console->runner->task->timeout / 10;
    }
    console_start(console, game, answers);
    pay_for_start(discovery);
}

/* ---- The words of a screen */

static Key key_of(Span word, bool adds_enter)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%.*s%s", (int)span_length(word), word.start,
             adds_enter ? "\r" : "");
    return key;
}

static bool is_among(const Key *keys, int count, const char *text)
{
    while (count > 0 && strcmp(keys[count - 1].text, text) != 0)
        count--;
    return count > 0;
}

static bool shows_word(const MenuNode *node, const char *word)
{
    return is_among(node->words, node->word_count, word);
}

static void add_word(MenuNode *node, Span word)
{
    const Key key = key_of(word, false);
    if (node->word_count < WORDS_MAX && span_length(word) < KEY_WORD_SIZE &&
        !shows_word(node, key.text))
        node->words[node->word_count++] = key;
}

/* Takes the last run of ASCII letters and digits, which underscores may join. */
static Span take_last_word(Span *rest)
{
    while (!span_is_empty(*rest) && !is_letter(rest->end[-1]) && !is_digit(rest->end[-1]))
        rest->end--;
    const char *end = rest->end;
    while (!span_is_empty(*rest) &&
           (is_letter(rest->end[-1]) || is_digit(rest->end[-1]) || rest->end[-1] == '_'))
        rest->end--;
    return span_trim((Span){rest->end, end}, "_");
}

static bool holds_any_case(Span word, const char *part)
{
    for (const size_t length = strlen(part); span_length(word) >= length; word.start++)
        if (span_is_any_case((Span){word.start, word.start + length}, part))
            return true;
    return false;
}

/* A single character, a word such as 4x4 or PlayGame, or one that speaks of starting. */
static bool is_likely_answer(Span word)
{
    bool is_odd = span_length(word) == 1;
    for (const char *at = word.start; at < word.end; at++)
        is_odd |= is_digit(*at) || (at > word.start && at[-1] >= 'a' && *at < 'a');
    return is_odd || holds_any_case(word, "start") || holds_any_case(word, "play") ||
           holds_any_case(word, "new") || span_is_any_case(word, "yes");
}

/* Looks for words that end in the name of a direction, as goLeft does, and keeps the longest. If
 * the same word comes before each, as in "move left", it keeps those phrases too. */
static void find_named(MenuNode *node, Span text)
{
    Key pairs[DIRECTION_COUNT] = {0};
    KeyFamily *family = &node->named;
    for (Span word; !span_is_empty(word = take_last_word(&text));) {
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            const size_t length = strlen(direction_name(direction));
            if (span_length(word) < length ||
                span_length(word) <= strlen(family->keys[direction].text) ||
                !span_is_any_case((Span){word.end - length, word.end}, direction_name(direction)))
                continue;
            family->count += family->keys[direction].text[0] == '\0';
            family->keys[direction] = key_of(word, false);
            pairs[direction] = key_of(
                (Span){take_last_word(&(Span){text.start, text.end}).start, word.end}, false);
        }
    }
    const size_t length = strcspn(pairs[LEFT].text, " ") + 1;
    if (length > 2 && strncmp(pairs[LEFT].text, pairs[UP].text, length) == 0 &&
        strncmp(pairs[RIGHT].text, pairs[DOWN].text, length) == 0)
        node->phrases = (KeyFamily){4, true, {pairs[0], pairs[1], pairs[2], pairs[3]}};
    family->is_binding = true;
}

/* The signature leaves out digits, and the answer that led here, which the screen may only echo. */
static void read_words(MenuNode *node, Span text, const char *answer)
{
    for (int pass = 0; pass < 2; pass++)
        for (Span rest = text, word; !span_is_empty(word = take_last_word(&rest));)
            if (is_likely_answer(word) == (pass == 0))
                add_word(node, word);
    find_named(node, text);
    for (Span rest = text; !span_is_empty(rest);) {
        Span line = span_cut(&rest, '\n');
        for (Span word; !span_is_empty(word = span_take_word(&line));) {
            uint64_t hash = 0;
            for (const char *at = word.start; at < word.end; at++)
                hash = is_digit(*at) ? hash : 131 * hash + (unsigned char)*at;
            node->signature += span_is(span_trim(word, "'\".,:!"), answer) ? 0 : hash * hash;
        }
    }
    for (const Key *word = node->words; word < node->words + node->word_count; word++) {
        const Tile number = strtoll(word->text, NULL, 10);
        node->shown |= tile_is_valid(number) ? number : 0;
    }
}

/* ---- Keys */

static void forget_shots(Discovery *discovery)
{
    while (discovery->shot_count > 0)
        view_free(&discovery->shots[--discovery->shot_count].view);
}

static const ScreenView *take_shot(Discovery *discovery, int key)
{
    Snapshot *shot = &discovery->shots[discovery->shot_count++];
    shot->key = key;
    view_take(&shot->view, discovery->console->screen);
    return &shot->view;
}

/* Plays one game at random, for as long as 2s and 4s keep moving. It first presses each key in
 * turn, twice. Returns how many different pictures it saw. */
static int play_at_random(Discovery *discovery, const MenuNode *node, const KeyFamily *family,
                          int game)
{
    enum { FEW_PICTURES = 4, STILL_MOST = 12 };
    Console *console = discovery->console;
    uint64_t pictures[KEYS_A_GAME];
    int count = 1;
    start(discovery, game, &node->answers);
    pictures[0] = view_picture(take_shot(discovery, -1), false);
    for (int turn = 0, still = 0; turn < KEYS_A_GAME - 1 && console_is_alive(console) &&
                                  still <= (count < FEW_PICTURES ? family->count + 1 : STILL_MOST);
         turn++) {
        const int key =
            turn < 2 * family->count
                ? turn % family->count
                : random_choice(random_draw((uint64_t)game, (uint64_t)turn), family->count);
        console_press(console, family->keys[key].text);
        pictures[count] = view_picture(take_shot(discovery, key), false);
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
static bool seed_decides_game(Discovery *discovery, const MenuNode *node, const KeyFamily *family)
{
    Console *console = discovery->console;
    const Snapshot *first = discovery->shots, *second = first + 1;
    bool repeats = true, differs = false;
    while (second < first + discovery->shot_count - SHOTS_COMPARED && second->key >= 0)
        second++;
    start(discovery, 0, &node->answers);
    for (int index = 0; index < SHOTS_COMPARED; index++) {
        if (index > 0 && first[index].key >= 0)
            console_press(console, family->keys[first[index].key].text);
        repeats &= have_same_text(&first[index], &(Snapshot){.view = console->view});
        differs |= !have_same_text(&first[index], &second[index]);
    }
    return repeats && differs && !console->is_unseen;
}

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

/* Whether each direction that still lacks a key would change this board in a way of its own. */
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
    return board_tile_count(board) >= 3;
}

/* Plays a fresh game with the keys that are known, up to such a board. */
static bool reach_telling_board(Discovery *discovery, Board *board)
{
    enum { GAMES_TRIED = 4, KEYS_MOST = 24 };
    const Controls *controls = discovery->controls;
    Console *console = discovery->console;
    for (int game = 0; game < GAMES_TRIED; game++) {
        pay_for_start(discovery);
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

/* The screen's words, the usual keys, and then each printable character. */
static Key other_key(const MenuNode *node, int index)
{
    enum { USUAL_KEYS = USUAL_COUNT * DIRECTION_COUNT, CHARACTERS = '~' - ' ' };
    if (index < node->word_count)
        return node->words[index];
    if ((index -= node->word_count) < USUAL_KEYS)
        return usual_families[index / DIRECTION_COUNT].keys[index % DIRECTION_COUNT];
    /* Backwards, so that small letters come first. */
    return (Key){{(char)((index -= USUAL_KEYS) < CHARACTERS ? '~' - index : 0)}};
}

/* Looks for the keys that a family lacks. One game serves until some key disturbs it. */
static void try_other_keys(Discovery *discovery, const MenuNode *node, const KeyFamily *family)
{
    Controls *controls = discovery->controls;
    Console *console = discovery->console;
    const bool adds_enter = strchr(family->keys[0].text, '\r') != NULL;
    bool is_ready = false;
    Board before, after;
    Key key;
    for (int index = 0; count_known(controls) < DIRECTION_COUNT && console_has_time(console) &&
                        (key = other_key(node, index)).text[0] != '\0';
         index++) {
        const bool is_word = key.text[1] != '\0' && key.text[0] != '\033';
        key = key_of(span_of(key.text), adds_enter);
        if (is_among(controls->keys, DIRECTION_COUNT, key.text) ||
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
 * to play. A faulty game must still be played, so that its fault is found. So a family of four is
 * taken in its own order if that is binding and three keys work, or if all four change the board
 * and those that work are in their places. Otherwise, beside three that work, the spare key is the
 * fourth. */
static bool assign_keys(Discovery *discovery, const MenuNode *node, const KeyFamily *family)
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
    if (!discovery->console->runner->task->has_keys)
        try_other_keys(discovery, node, family);
    int own = 0, in_place = 0, changing = 0, spare = 0;
    for (int key = 0; key < family->count; key++) {
        const bool is_used = is_among(controls->keys, DIRECTION_COUNT, family->keys[key].text);
        own += is_used;
        spare = is_used ? spare : key;
        in_place += layout->effects[key] == (Direction)key;
        changing += layout->changes[key] > 0;
    }
    const int known = count_known(controls);
    if (family->count != DIRECTION_COUNT || own < known)
        return known == DIRECTION_COUNT;
    if ((family->is_binding && known >= 3) ||
        (known > 0 && in_place == known && changing == DIRECTION_COUNT)) {
        memcpy(controls->keys, family->keys, sizeof controls->keys);
        memcpy(controls->effects, layout->effects, sizeof controls->effects);
        return true;
    }
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (controls->effects[direction] == NO_DIRECTION)
            controls->keys[direction] = family->keys[spare];
    return known >= 3;
}

/* Returns whether a board shows in enough random games. */
static bool learn_board(Discovery *discovery, const MenuNode *node, const KeyFamily *family)
{
    enum { PICTURES_LEAST = 5, GAMES_TRIED = 12 };
    const Task *task = discovery->console->runner->task;
    forget_shots(discovery);
    if (play_at_random(discovery, node, family, 0) < PICTURES_LEAST)
        return false;
    for (int game = 1; game < GAMES_TRIED && discovery->shot_count < SHOTS_ENOUGH; game++)
        play_at_random(discovery, node, family, game);
    return lattices_learn(&discovery->controls->layout, discovery->shots, discovery->shot_count,
                          task->has_size ? board_size(&task->rules.board) : (Size){0});
}

static bool try_family(Discovery *discovery, const MenuNode *node, KeyFamily family,
                       bool adds_enter)
{
    Controls *controls = discovery->controls;
    for (Key *key = family.keys; key < family.keys + family.count; key++) {
        /* Where each key counts at once, a word would be a run of commands. */
        if (!node->wants_lines && !adds_enter && key->text[0] != '\033' && key->text[1] != '\0')
            return false;
        *key = key_of(span_of(key->text), adds_enter);
    }
    if (family.count < 2 || !may_go_on(discovery) || !learn_board(discovery, node, &family))
        return false;
    discovery->board = node;
    controls->answers = node->answers;
    controls->offered = node->offered;
    controls->is_repeatable = seed_decides_game(discovery, node, &family);
    if (!assign_keys(discovery, node, &family))
        return false;
    bool is_whole = true;
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        is_whole &= is_among(family.keys, family.count, controls->keys[direction].text);
    if (is_whole)
        return true;
    /* With only some of the keys, play may have missed a side of the board. */
    family.count = DIRECTION_COUNT;
    memcpy(family.keys, controls->keys, sizeof controls->keys);
    bool is_confirmed = learn_board(discovery, node, &family);
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        is_confirmed &= controls->layout.effects[direction] == direction;
    return is_confirmed;
}

/* Those of the screen's words that move a 2 or a 4 when they are typed. */
static KeyFamily find_movers(Discovery *discovery, const MenuNode *node)
{
    enum { TRIED_MOST = 20 };
    Console *console = discovery->console;
    KeyFamily movers = {0};
    for (int index = 0; index < node->word_count && index < TRIED_MOST &&
                        movers.count < FAMILY_MAX && may_go_on(discovery);
         index++) {
        const Key *word = &node->words[index];
        if (!node->wants_lines && word->text[1] != '\0')
            continue;
        start(discovery, 0, &node->answers);
        const uint64_t before = view_picture(&console->view, true);
        console_press(console, word->text);
        const uint64_t after = view_picture(&console->view, true);
        if (console_is_alive(console) && after != 0 && after != before)
            movers.keys[movers.count++] = *word;
    }
    return movers;
}

static bool is_shown(const MenuNode *node, const KeyFamily *family)
{
    for (const Key *key = family->keys; key < family->keys + family->count; key++)
        if (!shows_word(node, key->text))
            return false;
    return true;
}

/* The usual families that the screen shows come first. In raw mode all are tried with Enter too,
 * since a program that uses readline takes each key at once, but acts only at Enter. */
static bool try_keys(Discovery *discovery, const MenuNode *node)
{
    const Task *task = discovery->console->runner->task;
    KeyFamily given = {DIRECTION_COUNT, true, {{{0}}}};
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        given.keys[direction] = key_of(span_of(task->keys.words[direction]), false);
    for (int adds_enter = 0; adds_enter <= !node->wants_lines; adds_enter++) {
        if (task->has_keys) {
            if (try_family(discovery, node, given, adds_enter))
                return true;
            continue;
        }
        for (int index = 0; index < 2 * USUAL_COUNT; index++) {
            const KeyFamily *family = &usual_families[index % USUAL_COUNT];
            if (is_shown(node, family) == (index < USUAL_COUNT) &&
                try_family(discovery, node, *family, adds_enter))
                return true;
        }
        if ((node->named.count == DIRECTION_COUNT &&
             try_family(discovery, node, node->named, adds_enter)) ||
            try_family(discovery, node, node->phrases, adds_enter))
            return true;
    }
    return !task->has_keys && try_family(discovery, node, find_movers(discovery, node), false);
}

/* ---- Menus */

/* The usual answers come first, and then the screen's words. A menu that shows a 1 gets that before
 * the size 4. Returns false when there are no more. */
static bool next_answer(MenuNode *node, Key *answer)
{
    static const Key usual[] = {{"\r"},     {"4"}, {"1"},     {"y"}, {"n"},
                                {"2048\r"}, {" "}, {"4\r"},   {"s"}, {"Bob\r"},
                                {"0"},      {"r"}, {"4 4\r"}, {"2"}, {"4x4\r"}};
    enum { COUNT = sizeof usual / sizeof *usual };
    const bool shows_one = shows_word(node, "1");
    while (node->next < COUNT + node->word_count) {
        const int index = node->next++;
        if (index < COUNT) {
            *answer = usual[shows_one && (index == 1 || index == 2) ? 3 - index : index];
            if (!node->wants_lines || (answer->text[0] != ' ' && strcmp(answer->text, "4\r") != 0))
                return true;
            continue;
        }
        *answer = node->words[index - COUNT];
        if (!is_among(usual, COUNT, answer->text) && (node->wants_lines || answer->text[1] == '\0'))
            return true;
    }
    return false;
}

/* A screen that has been seen before costs more, but is still tried, as the answers may have done
 * something unseen. After a few times it is dropped. A first answer of 4 is exempt, since a game
 * may ask for its second side just as it did for the first. */
static int cost_of_repeating(const Discovery *discovery, const MenuNode *node)
{
    enum { COST_OF_REPEAT = 12, REPEATS_MOST = 2 };
    const Answers *answers = &node->answers;
    int repeats = 0;
    if (answers->count == 0 ||
        (answers->keys[answers->count - 1].text[0] == '4' &&
         !is_among(answers->keys, answers->count - 1, answers->keys[answers->count - 1].text)))
        return 0;
    for (const MenuNode *other = discovery->nodes; other < node; other++)
        repeats += other->signature == node->signature;
    return repeats > REPEATS_MOST ? NEVER : repeats * COST_OF_REPEAT;
}

/* Keys are tried at once if the 2s and 4s lie elsewhere under another seed, soon if some are on
 * lines with no words, and late if there are any at all. */
static void rate_for_keys(Discovery *discovery, MenuNode *node)
{
    enum { SOON = 2, LATE = 9 };
    Console *console = discovery->console;
    const uint64_t picture = view_picture(&console->view, false);
    const bool is_bare = view_picture(&console->view, true) != 0;
    node->keys_cost = picture == 0 ? NEVER : node->cost + (is_bare ? SOON : LATE);
    if (picture == 0)
        return;
    start(discovery, 1, &node->answers);
    if (view_picture(&console->view, false) == picture)
        return;
    node->keys_cost = node->cost - LATE;
    discovery->board = discovery->board != NULL ? discovery->board : node;
}

/* Adds the screen that this answer leads to from a node, or the first screen for NULL. */
static void visit(Discovery *discovery, const MenuNode *parent, Key answer)
{
    Console *console = discovery->console;
    MenuNode *node = &discovery->nodes[discovery->node_count];
    *node = (MenuNode){0};
    if (parent != NULL) {
        /* The parent's cost has risen by 1 with each answer tried; a child inherits half of that.
         */
        *node = (MenuNode){parent->answers,
                           parent->offered | (answer.text[0] != '\r' ? parent->shown : 0),
                           .cost = parent->cost + 1 - parent->next / 2};
        node->answers.keys[node->answers.count++] = answer;
    }
    start(discovery, 0, &node->answers);
    if (console_trouble(console) == VERDICT_CRASH && node->answers.count > discovery->fatal.count &&
        (strcmp(answer.text, "4") == 0 || strcmp(answer.text, "1") == 0))
        discovery->fatal = node->answers;
    if (!console_is_alive(console))
        return;
    node->wants_lines = child_wants_lines(console->runner->child);
    answer.text[strcspn(answer.text, "\r")] = '\0';
    read_words(node, text_span(&console->view.text), answer.text);
    node->signature += view_picture(&console->view, true) != 0;
    const int cost = cost_of_repeating(discovery, node);
    if (cost == NEVER)
        return;
    node->cost += cost;
    discovery->node_count++;
    rate_for_keys(discovery, node);
    node->cost = node->answers.count < ANSWERS_MAX ? node->cost : NEVER;
}

static bool search(Discovery *discovery)
{
    visit(discovery, NULL, (Key){{0}});
    while (may_go_on(discovery) && discovery->node_count < NODES_MAX) {
        MenuNode *best = NULL;
        int least = NEVER;
        for (MenuNode *node = discovery->nodes; node < discovery->nodes + discovery->node_count;
             node++) {
            const int cost = node->keys_cost < node->cost ? node->keys_cost : node->cost;
            best = cost < least ? node : best;
            least = cost < least ? cost : least;
        }
        Key answer;
        if (best == NULL)
            return false;
        if (best->keys_cost == least) {
            best->keys_cost = NEVER;
            if (try_keys(discovery, best))
                return true;
        } else if (next_answer(best, &answer)) {
            best->cost++;
            visit(discovery, best, answer);
        } else {
            best->cost = NEVER;
        }
    }
    return false;
}

static void describe_end(Text *text, const Child *child)
{
    if (child->end == CHILD_SIGNALLED)
        text_format(text, "It was killed by signal %d (%s)", child->code,
                    child_signal_name(child->code));
    else if (child->end == CHILD_EXITED)
        text_format(text, "It exited with status %d", child->code);
    else
        text_add(text,
                 child->end == CHILD_FLOODED ? "It printed over 1 MiB" : "It ran out of time");
}

/* Goes to the screen that tells the teacher most: a board, a crash, or else the first. It presses
 * one key there, since a program may show only then what it lacks. */
static void give_up(Discovery *discovery)
{
    Console *console = discovery->console;
    Runner *runner = console->runner;
    const bool has_board = discovery->board != NULL;
    const Answers *answers = has_board ? &discovery->board->answers : &discovery->fatal;
    const char *by_hand = "play it with --run, and mark it yourself";
    Text reason = {0};
    Excerpt screen, crash = {""};
    if (discovery->node_count > 0)
        console_start(console, 0, answers);
    console_excerpt(console, &screen);
    const bool waited = console_is_alive(console);
    console_press(console, "a");
    if (!console_is_alive(console) && runner->child->code != 0)
        build_diagnose(runner, text_span(&console->view.text));
    if (!waited) {
        describe_end(&reason, runner->child);
        text_add(&reason, answers->count > 0 ? " after" : " before it asked for a key");
        for (int index = 0; index < answers->count; index++) {
            text_add(&reason, index > 0 ? ", " : " ");
            key_describe(&reason, &answers->keys[index]);
        }
        text_add(&reason, answers->count > 0 ? "; --input types other answers."
                          : runner->child->end == CHILD_EXITED
                              ? "; if it needs arguments, give its command after --."
                          : runner->child->end == CHILD_TIMED_OUT ? "; --timeout gives it longer."
                                                                  : ".");
    } else if (has_board && console_trouble(console) != VERDICT_PASS) {
        describe_end(&reason, runner->child);
        text_format(&reason, " at the key 'a'; %s.",
                    runner->task->has_keys ? by_hand : "if it has other keys, --keys names them");
        if (console_trouble(console) == VERDICT_CRASH)
            console_excerpt(console, &crash);
    } else {
        text_add(&reason,
                 has_board ? "No keys were found that slide its tiles each way; --keys names them, "
                             "as in --keys esdf=ULDR, and --size gives a board that is not square."
                           : "No board was found that keys move; --input types the answers to a "
                             "menu, and --keys names unusual keys.");
        text_format(&reason, " Failing that, %s.", by_hand);
    }
    runner_give_up(runner, has_board ? OBSTACLE_NO_KEYS : OBSTACLE_NO_BOARD, "%s\n%s%s",
                   text_string(&reason), screen.text, crash.text);
    text_free(&reason);
}

bool controls_discover(Controls *controls, Console *console)
{
    Discovery *discovery = allocate(1, sizeof *discovery);
    discovery->console = console;
    discovery->controls = controls;
    const bool is_found = search(discovery);
    console->timeout = console->runner->task->timeout;
    if (!is_found)
        give_up(discovery);
    forget_shots(discovery);
    free(discovery);
    return is_found;
}
