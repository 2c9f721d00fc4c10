/* usage: game TRAIT...
 * A whole interactive game for the grader to play. With no traits it is right: it reads wasd
 * without Enter, and redraws a table. Each trait is one habit or one fault; grade/game*.bats
 * and samples/right-games use them. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static char **traits;
static int side = 4, cells[36], score, turn;
static int *newest; /* The cell of this turn's new tile, or NULL. */
static const char *message = "";

/* What follows the trait's name, as the 5 of size=5, or NULL if it was not given. */
static const char *value_of(const char *name)
{
    for (char **trait = traits; *trait != NULL; trait++)
        if (strncmp(*trait, name, strlen(name)) == 0 && strchr("=", (*trait)[strlen(name)]) != NULL)
            return *trait + strlen(name) + ((*trait)[strlen(name)] == '=');
    return NULL;
}

static bool has(const char *name)
{
    return value_of(name) != NULL;
}

static int number_of(const char *name, int otherwise)
{
    return has(name) ? (int)strtol(value_of(name), NULL, 10) : otherwise;
}

static int count_cells(int least, int most)
{
    int count = 0;
    for (int cell = 0; cell < side * side; cell++)
        count += cells[cell] >= least && cells[cell] <= most;
    return count;
}

/* With spawns=8, the new tile is now and then an 8. */
static int new_tile(void)
{
    if (has("spawns") && turn % 40 == 29)
        return number_of("spawns", 0);
    return random() % 8 == 0 ? 4 : 2;
}

static void add_tile(void)
{
    while (count_cells(0, 0) == 0 && has("hangs"))
        pause();
    for (int cell = 0, skip = count_cells(0, 0) > 0 ? (int)random() % count_cells(0, 0) : -1;
         cell < side * side; cell++)
        if (cells[cell] == 0 && skip-- == 0)
            newest = &cells[cell];
    if (count_cells(0, 0) > 0)
        *newest = new_tile();
}

/* pattern=2:a.ab is a lane that is reversed when it goes right, if its tiles are alike as those
 * letters are. */
static bool is_faulty_lane(const int *tiles, int direction)
{
    const char *pattern = value_of("pattern");
    bool fits = pattern != NULL && pattern[0] - '0' == direction;
    for (int pair = 0; fits && pair < 16; pair++)
        fits = (pattern[2 + pair / 4] == pattern[2 + pair % 4]) ==
                   (tiles[pair / 4] == tiles[pair % 4]) &&
               (pattern[2 + pair / 4] == '.') == (tiles[pair / 4] == 0);
    return fits;
}

static bool slide(int direction)
{
    const int step = (direction % 2 == 0 ? 1 : side) * (direction < 2 ? 1 : -1);
    bool changed = false;
    for (int lane = 0; lane < side; lane++) {
        int *wall = cells + lane * (direction % 2 == 0 ? side : 1) -
                    (direction < 2 ? 0 : (side - 1) * step);
        int given[6] = {0}, made[6] = {0}, count = 0, open = 0;
        for (int distance = 0; distance < side; distance++) {
            const int tile = given[distance] = wall[(long)distance * step];
            if (tile != 0 && tile == open && !has("never-merges")) {
                made[count - 1] *= 2;
                score += has("counts-merges") ? 1 : 2 * tile;
                open = has("merges-twice") ? 2 * tile : 0;
                /* With keeps-partner=2, a merge to the right does not clear its second tile. */
                if (direction == number_of("keeps-partner", -1))
                    made[count++] = tile;
            } else if (tile != 0) {
                open = made[count++] = tile;
            }
        }
        for (int distance = 0, is_faulty = is_faulty_lane(given, direction); distance < side;
             distance++) {
            wall[(long)distance * step] = made[is_faulty ? side - 1 - distance : distance];
            changed |= wall[(long)distance * step] != given[distance];
        }
    }
    return changed;
}

static bool seems_dead(void)
{
    const int end = side - has("skips-edges");
    for (int cell = 0; cell < side * side; cell++) {
        const int row = cell / side, column = cell % side;
        if (column > 0 && row < end && cells[cell] == cells[cell - 1] && !has("full-is-over"))
            return false;
        if (row > 0 && column < end && cells[cell] == cells[cell - side] && !has("full-is-over") &&
            !has("rows-only"))
            return false;
    }
    return count_cells(0, 0) == 0 && !has("endless");
}

enum { STAINED_CELL = 5 };

/* With stains, a stray digit appears in an empty cell, and stays until a tile covers it. */
static bool is_stained(void)
{
    static bool has_stain;
    has_stain = has("stains") && cells[STAINED_CELL] == 0 && (has_stain || turn == 24);
    return has_stain;
}

/* With restyles=32, the board loses its columns and gets a new word once it has such a tile. */
static bool is_restyled(void)
{
    return has("restyles") && count_cells(number_of("restyles", 0), 1 << 30) > 0;
}

static int widest_tile(void)
{
    return 1 + (count_cells(10, 1 << 30) > 0) + (count_cells(100, 1 << 30) > 0) +
           (count_cells(1000, 1 << 30) > 0);
}

static int take_byte(void);

static void draw(void)
{
    if (has("asks-cursor") && fputs("\033[6n", stdout) >= 0)
        while (take_byte() != 'R')
            continue;
    fputs(has("scrolls") ? "\n" : has("overdraws") ? "\033[H" : "\033[H\033[2J", stdout);
    printf("Рекорд 9000   %d,%03d очков\033[K\n", score / 1000, score % 1000);
    for (int cell = 0; cell < side * side; cell++) {
        if (has("smudges") && turn % 15 == 14 && cell == 1)
            fputs("?", stdout);
        if (has("blinks") && turn % 9 == 8 && cells[cell] > 8)
            printf("#      ");
        else if (cell == STAINED_CELL && is_stained())
            printf("#    6 ");
        else if (is_restyled())
            printf("%*s%.0d", 1 + cell % 3, "", cells[cell]);
        else if (has("overruns"))
            printf("\033[%dG%.0d", 2 * (cell % side) + 1, cells[cell]);
        else if (has("widens"))
            printf("%*.0d", 3 + widest_tile(), cells[cell]);
        else if (has("painted"))
            printf("\033[4%dm%5.0d \033[m", 1 + cells[cell] % 5, cells[cell]);
        else
            printf(has("cramped") ? "%3d" : has("scrolls") ? "%d\t" : "#%5.0d ", cells[cell]);
        if (cell % side == side - 1)
            puts(has("overruns") || has("widens") || has("painted") || has("cramped") ||
                         has("scrolls")
                     ? ""
                     : "#");
        if (has("stutters") && random() % 200 == 0 && fflush(stdout) == 0)
            usleep(6000);
    }
    if (is_restyled())
        puts("Ура!");
    printf("%s\033[K\n",
           has("warns") && count_cells(0, 0) == 0 && *message == '\0' ? "Осторожно!" : message);
    fflush(stdout);
}

static void set_lines(bool wants_lines, int when)
{
    struct termios mode;
    if (tcgetattr(0, &mode) != 0)
        return;
    mode.c_lflag = wants_lines ? mode.c_lflag | ICANON : mode.c_lflag & ~(tcflag_t)ICANON;
    tcsetattr(0, when, &mode);
}

static int take_byte(void)
{
    unsigned char byte;
    fflush(stdout);
    if (has("flushes"))
        set_lines(false, TCSAFLUSH);
    while (has("polls") && poll(&(struct pollfd){0, POLLIN, 0}, 1, 1) == 0)
        if (has("flickers") && turn > 0)
            draw();
    if (read(0, &byte, 1) != 1)
        exit(0);
    if (has("flushes"))
        set_lines(true, TCSANOW);
    return byte;
}

static const char *take_line(void)
{
    static char line[80];
    size_t length = 0;
    for (int key; (key = take_byte()) != '\n' && length + 1 < sizeof line;)
        line[length++] = (char)key;
    line[length] = '\0';
    return line;
}

/* Whether the text is this item, counted from 0, of a list with commas. */
static bool is_item(const char *text, const char *list, int index)
{
    while (index-- > 0)
        list += strcspn(list, ",") + 1;
    return strlen(text) == strcspn(list, ",") && strncmp(text, list, strlen(text)) == 0;
}

static int take_word(void)
{
    for (;;) {
        if (has("hints"))
            printf("(%s) ", value_of("words"));
        const char *word = take_line();
        for (int direction = 0; direction < 4; direction++)
            if (is_item(word, value_of("words"), direction))
                return direction;
    }
}

static int take_direction(void)
{
    if (has("words"))
        return take_word();
    const char *keys = has("arrows") ? "DACB" : has("keys") ? value_of("keys") : "awds";
    for (;;) {
        int key = take_byte();
        while (has("edits") && key != '\n' && take_byte() != '\n')
            continue;
        if (has("arrows"))
            key = key == '\033' && take_byte() == 'O' ? take_byte() : '?';
        if (key != 0 && strchr(keys, key) != NULL)
            return (int)(strchr(keys, key) - keys);
        if (key == 'q' || (key == '\n' && has("quits-at-enter")))
            exit(0);
    }
}

static int goal = 1 << 30;

/* It takes any number, and spins on a word, as a loop around scanf does. */
static int ask_number(const char *question)
{
    for (int number;;) {
        puts(question);
        const char *line = take_line();
        if ((number = (int)strtol(line, NULL, 10)) > 0)
            return number;
        while (*line > '9')
            puts(question);
    }
}

static void pass_menus(void)
{
    goal = has("asks-goal") ? ask_number("Цель?") : number_of("goal", goal);
    if (has("asks-goal") && puts("Имя?") >= 0 && *take_line() != '?' && puts("Готов?") >= 0)
        take_line();
    if (has("sample")) {
        puts("A board looks like this:\n0 2 0 0\n0 0 0 0\n0 0 4 0\n0 0 0 0\n1 starts");
        while (take_byte() != '1')
            continue;
    }
    const char *asks = has("asks") ? value_of("asks") : "";
    for (; *asks != '\0'; asks += strcspn(asks, ","), asks += *asks == ',') {
        for (bool is_right = false; !is_right;) {
            printf("Type %.*s: ", (int)strcspn(asks, ","), asks);
            is_right = is_item(take_line(), asks, 0);
            if (!is_right && !has("insists"))
                exit(0);
        }
    }
    for (const char *answer = has("menu") ? value_of("menu") : ""; *answer != '\0'; answer++) {
        int key;
        puts("Выбор?");
        while ((key = take_byte()) == '\n')
            continue;
        if (key != *answer)
            exit(0);
    }
}

/* With tears, some pictures have the new tile in the wrong cell, as a half-drawn one may. Call this
 * just after a key, to put the tile of the last picture elsewhere. */
static void move_new_tile(void)
{
    if (has("tears") && turn % 10 == 0 && newest != NULL && count_cells(0, 0) > 2) {
        int *shown = newest;
        add_tile();
        *shown = 0;
    }
    newest = NULL;
}

static void play_turn(void)
{
    const int direction = take_direction();
    move_new_tile();
    const bool changed = direction != number_of("ignores", -1) && slide(direction);
    turn++;
    /* With swerves, a move to the left is sometimes followed by an unseen one upwards. */
    if (has("swerves") && changed && direction == 0 && turn % 3 == 0)
        slide(1);
    /* With shreds, the tiles of the first two directions are thrown about. */
    for (int cell = 1; has("shreds") && direction < 2 && cell < side * side; cell += 5)
        cells[cell] = cells[cell - 1] > 2 ? 2 : 0;
    if (turn == number_of("tires", -1) && puts("Победа") >= 0)
        exit(0);
    message = has("praises") && turn % 23 == 0 ? "Молодец!"
              : has("cries") && turn % 31 == 0 ? "Конец игры"
                                               : "";
    if (has("animates") && changed) {
        draw();
        usleep((useconds_t)number_of("animates", 0) * 1000);
    }
    if ((changed && direction != number_of("stingy", -1)) || has("always") ||
        (has("eager") && score == 0 && count_cells(1, 1 << 30) == 1) ||
        (has("hangs") && count_cells(0, 0) == 0))
        add_tile();
    if (has("nags") && !changed) {
        puts("Нельзя. Enter?");
        while (take_byte() != '\n')
            continue;
    }
    if (has("sulks") && !changed && count_cells(0, 0) == 0) {
        puts("\033[H\033[2JКонец. Имя?");
        for (int letter = 0; letter < 3; letter++)
            take_byte();
        exit(0);
    }
    if (has("trips") && !changed && seems_dead())
        abort();
    if (turn == number_of("crashes", -1))
        abort();
    while (turn == number_of("stalls", -1))
        pause();
    while (turn == number_of("floods", -1))
        puts("?");
}

static void play_game(void)
{
    memset(cells, 0, sizeof cells);
    if (has("cornered"))
        cells[0] = 2;
    else
        add_tile();
    for (draw(); count_cells(goal, 1 << 30) == 0; draw()) {
        play_turn();
        message = seems_dead() && !has("trips") ? "Конец игры" : message;
        if (seems_dead() && !has("lingers") && !has("trips")) {
            if (!has("hides"))
                draw();
            return;
        }
    }
    puts("You win");
    exit(0);
}

int main(int argc, char **argv)
{
    traits = argv + (argc > 0);
    side = number_of("size", 4);
    srandom((unsigned)(getpid() * 2048L + time(NULL)));
    if (has("saves") && (access("save", F_OK) == 0 || fopen("save", "w") == NULL))
        abort();
    if (!has("lines") && !has("flushes"))
        set_lines(false, TCSANOW);
    /* A second process, so that the one that reads is not the whole program. */
    if (has("forks") && fork() == 0)
        pause();
    fputs(has("arrows") ? "\033[?1h" : "", stdout);
    pass_menus();
    do
        play_game();
    while (has("again"));
    if (has("late")) {
        take_byte();
        usleep(300000);
        puts("Пока");
    }
    if (has("fumbles") && take_byte() != '1')
        abort();
    while (has("stays"))
        take_byte();
    return number_of("status", 0);
}
