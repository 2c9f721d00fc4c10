/* The menus are a tree, which is searched by replay: each answer is tried from a fresh start, so
 * a wrong one, even "quit", costs nothing. A screen that has not been seen before is a new node.
 * Where a screen may be a board, discover.c tries keys on it. */
#include "grade/game/menus.h"

#include "base/span.h"
#include "base/text.h"
#include "game/game.h"
#include "grade/game/budget.h"
#include "grade/game/discover.h"
#include "grade/game/key.h"
#include "grade/game/prompt.h"
#include "grade/game/view.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/runner.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NODES_MAX = 128 };

/* The cost of a step that is not to be taken. */
enum { NEVER = INT_MAX };

static const Key usual_answers[] = {{"\r"},     {"4"}, {"1"},     {"y"}, {"n"},
                                    {"2048\r"}, {" "}, {"4\r"},   {"s"}, {"Bob\r"},
                                    {"0"},      {"r"}, {"4 4\r"}, {"2"}, {"4x4\r"}};
enum { USUAL_COUNT = COUNT_OF(usual_answers) };

/* A screen that the menus can reach. Two steps can be taken from it: to try its next answer, and to
 * try keys. The search always takes the cheapest step of any node. */
typedef struct {
    Prompt prompt;
    int tried;           /* How many answers have been tried here. */
    bool wants_number;   /* The game has hung on a word here, as scanf("%d") in a loop does. */
    int next;            /* The index of the next answer to try. */
    int cost, keys_cost; /* The costs of trying that answer, and of trying keys. */
} MenuNode;

typedef struct {
    Budget budget;
    Controls *controls; /* These are filled in as they are found. */
    int node_count;
    MenuNode nodes[NODES_MAX];

    /* For the note, if the search fails. */
    const MenuNode *board; /* A screen whose tiles follow the seed or the keys, or NULL. */
    Discovered most;       /* The most that keys have shown, which was at that screen. */
    Answers fatal;         /* The longest plausible answers that crashed the program. */
} MenuSearch;

/* Gives the answer of this index, and returns whether it suits the screen. Enter comes first, then
 * the usual characters that the screen offers, then the other usual answers, and then its own
 * words. */
static bool answer_at(const Prompt *prompt, int index, Key *answer)
{
    const bool is_offered_round = index < USUAL_COUNT;
    if (index >= 2 * USUAL_COUNT) {
        *answer = prompt->words[index - 2 * USUAL_COUNT];
        return !keys_include(usual_answers, USUAL_COUNT, answer->text) &&
               (prompt->wants_lines || answer->text[1] == '\0');
    }
    /* A menu that offers 1 is likelier to want that than the size 4. */
    index %= USUAL_COUNT;
    *answer = usual_answers[is_offered_round && (index == 1 || index == 2) ? 3 - index : index];
    const bool is_offered =
        index == 0 || (answer->text[1] == '\0' && prompt_shows(prompt, answer->text));
    return is_offered == is_offered_round &&
           (!prompt->wants_lines || (answer->text[0] != ' ' && strcmp(answer->text, "4\r") != 0));
}

/* Returns false when there are no more. */
static bool next_answer(MenuNode *node, Key *answer)
{
    while (node->next < 2 * USUAL_COUNT + node->prompt.word_count)
        if (answer_at(&node->prompt, node->next++, answer) &&
            !(node->wants_number && is_letter(answer->text[0])))
            return true;
    return false;
}

/* A screen that has been seen before costs more, but is still tried, as the answers may have done
 * something unseen. After a few times the screen is dropped. The first 4 among the answers is
 * exempt, since a game may ask for its width in the same words as for its height. */
static int cost_of_repeating(const MenuSearch *search, const MenuNode *node)
{
    enum { COST_OF_REPEAT = 12, REPEATS_MOST = 2 };
    const Answers *answers = &node->prompt.answers;
    int repeats = 0;
    if (answers->count == 0 ||
        (answers->keys[answers->count - 1].text[0] == '4' &&
         !keys_include(answers->keys, answers->count - 1, answers->keys[answers->count - 1].text)))
        return 0;
    for (const MenuNode *other = search->nodes; other < node; other++)
        repeats += other->prompt.signature == node->prompt.signature;
    return repeats > REPEATS_MOST ? NEVER : repeats * COST_OF_REPEAT;
}

/* Sets the cost of trying keys at this screen. They are tried at once if its 2s and 4s lie
 * elsewhere under another seed, soon if some are on lines with no words, late if there are any at
 * all, and otherwise never. */
static void rate_for_keys(MenuSearch *search, MenuNode *node)
{
    enum { SOON = 2, LATE = 9 };
    Console *console = search->budget.console;
    const uint64_t picture = view_hash_small_tiles(&console->view, false);
    const bool is_bare = view_hash_small_tiles(&console->view, true) != 0;
    node->keys_cost = picture == 0 ? NEVER : node->cost + (is_bare ? SOON : LATE);
    if (picture == 0)
        return;
    budget_start(&search->budget, 1, &node->prompt.answers);
    if (view_hash_small_tiles(&console->view, false) == picture)
        return;
    node->keys_cost = node->cost - LATE;
    search->board = search->board != NULL ? search->board : node;
}

/* Adds the screen that this answer leads to from a node, or the first screen for NULL. */
static void visit(MenuSearch *search, const MenuNode *parent, Key answer)
{
    Console *console = search->budget.console;
    MenuNode *node = &search->nodes[search->node_count];
    *node = (MenuNode){0};
    if (parent != NULL) {
        /* Each answer that was tried has added 1 to the parent's cost. A child inherits half. */
        *node = (MenuNode){{parent->prompt.answers,
                            .offered = parent->prompt.offered |
                                       (answer.text[0] != '\r' ? parent->prompt.shown : 0)},
                           .cost = parent->cost + 1 - parent->tried / 2};
        node->prompt.answers.keys[node->prompt.answers.count++] = answer;
    }
    budget_start(&search->budget, 0, &node->prompt.answers);
    if (console_trouble(console) == VERDICT_CRASH &&
        node->prompt.answers.count > search->fatal.count &&
        (strcmp(answer.text, "4") == 0 || strcmp(answer.text, "1") == 0))
        search->fatal = node->prompt.answers;
    if (!console_is_alive(console))
        return;
    node->prompt.wants_lines = child_wants_lines(console->runner->child);
    answer.text[strcspn(answer.text, "\r")] = '\0';
    prompt_read(&node->prompt, text_span(&console->view.text), answer.text);
    node->prompt.signature += view_hash_small_tiles(&console->view, true) != 0;
    /* A goal shows its effect only in play, so the screens after it are not repeats of the others.
     */
    if (keys_include(node->prompt.answers.keys, node->prompt.answers.count, "2048\r"))
        node->prompt.signature += USUAL_TARGET;
    const int cost = cost_of_repeating(search, node);
    if (cost == NEVER)
        return;
    node->cost += cost;
    search->node_count++;
    rate_for_keys(search, node);
    node->cost = node->prompt.answers.count < ANSWERS_MAX ? node->cost : NEVER;
}

static bool find_controls(MenuSearch *search)
{
    visit(search, NULL, (Key){{0}});
    while (budget_allows(&search->budget) && search->node_count < NODES_MAX) {
        MenuNode *best = NULL;
        int least = NEVER;
        for (MenuNode *node = search->nodes; node < search->nodes + search->node_count; node++) {
            const int cost = node->keys_cost < node->cost ? node->keys_cost : node->cost;
            best = cost < least ? node : best;
            least = cost < least ? cost : least;
        }
        Key answer;
        if (best == NULL)
            return false;
        if (best->keys_cost == least) {
            best->keys_cost = NEVER;
            const Discovered found =
                controls_discover(search->controls, &search->budget, &best->prompt);
            if (found == DISCOVERED_CONTROLS)
                return true;
            if (found >= search->most && found != DISCOVERED_NOTHING) {
                search->most = found;
                search->board = best;
            }
        } else if (next_answer(best, &answer)) {
            best->cost++;
            best->tried++;
            visit(search, best, answer);
            if (console_has_hung(search->budget.console) && is_letter(answer.text[0]))
                best->wants_number = true;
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

/* An option is named only where what was seen leaves room for it to help. */
static const char *what_was_seen(const MenuSearch *search)
{
    if (search->most == DISCOVERED_BOARD)
        return "Keys move its tiles, but none was found for some direction. If it has unusual "
               "keys, --keys names them, as in --keys esdf=ULDR.";
    if (search->most == DISCOVERED_MOTION)
        return "Keys change its screen, but no square grid of tiles that slide could be read from "
               "it. If its board is not square, --size gives the shape.";
    if (search->board != NULL)
        return "It shows tiles, but no key that was tried moves them. If it has unusual keys, "
               "--keys names them, as in --keys esdf=ULDR.";
    return "No screen that was reached shows a board of numbers. If a menu needs an unusual "
           "answer, give it with --input.";
}

/* Explains why no controls were found, with the screen that tells the teacher most: a board, a
 * crash, or else the first screen. One key is pressed there, since a program may crash only then.
 */
static void give_up(MenuSearch *search)
{
    Console *console = search->budget.console;
    Runner *runner = console->runner;
    const bool has_board = search->board != NULL;
    const Answers *answers = has_board ? &search->board->prompt.answers : &search->fatal;
    const char *by_hand = "play it with --run, and mark it yourself";
    Text reason = {0};
    Excerpt screen, crash = {""};
    if (search->node_count > 0)
        console_start(console, 0, answers);
    console_excerpt(console, &screen);
    const bool waited = console_is_alive(console);
    console_press(console, "a");
    if (!waited) {
        describe_end(&reason, runner->child);
        text_add(&reason,
                 answers->count > 0 ? " after the grader typed" : " before it asked for a key");
        for (int index = 0; index < answers->count; index++) {
            text_add(&reason, index > 0 ? ", " : " ");
            key_describe(&reason, &answers->keys[index]);
        }
        text_add(&reason,
                 answers->count > 0 ? ". If its menu needs other answers, give them with --input."
                 : runner->child->end == CHILD_EXITED && console_trouble(console) == VERDICT_PASS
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
        text_add(&reason, what_was_seen(search));
        text_format(&reason, " For a mark, %s.", by_hand);
    }
    /* A program that fails before anything has been typed cannot be blamed on our answers. */
    const Verdict own = waited || answers->count > 0
                            ? VERDICT_PASS
                            : verdict_of_end(runner->child->end, runner->child->code);
    text_format(&reason, "\n%s%s", screen.text, crash.text);
    if (own != VERDICT_PASS)
        runner_blame(runner, own, "%s", reason.bytes);
    else
        runner_give_up(runner,
                       has_board && search->most != DISCOVERED_MOTION ? OBSTACLE_NO_KEYS
                                                                      : OBSTACLE_NO_BOARD,
                       "%s", reason.bytes);
    text_free(&reason);
}

bool menus_search(Controls *controls, Console *console)
{
    MenuSearch *search = allocate(1, sizeof *search);
    search->budget.console = console;
    search->controls = controls;
    const bool is_found = find_controls(search);
    console->timeout = console->runner->task->timeout;
    if (!is_found)
        give_up(search);
    free(search);
    return is_found;
}
