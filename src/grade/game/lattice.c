/* Nothing here knows what a border is. While keys are pressed at random, 2s and 4s come and go in
 * the cells of the board and hardly anywhere else. So each evenly spaced set of lines that has them
 * is a guess at the rows, and their commonest places on those lines are a guess at the columns.
 * A guess is right if the boards that it reads behave as boards: from one to the next their tiles
 * keep their sum, and slide the same way for the same key. */
#include "grade/game/lattice.h"

#include "base/text.h"
#include "grade/run/screen.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE_LEAST = 2,
    SIDE_MOST = 16,
    PITCH_MOST = SCREEN_ROWS / 3, /* A board with rows so far apart fills the screen. */
    CHANGES_LEAST = 10,           /* Some game must change the board so often to confirm it. */
    NEW_TILES_MOST = 2,           /* A faulty game may add a second tile. */
    WIDE_CELL = 4,                /* In so many columns, a centred number can be off by one. */
};

/* ---- Reading */

/* What a line has from a lattice's first cell to its last. */
typedef struct {
    int counts[COUNT_KINDS];
    int mark_count;
    uint32_t marks[MARKS_MAX]; /* Each different mark, once. */
} RowShape;

/* Returns the index of the mark, or -1. */
static int find_mark(const uint32_t *marks, int count, uint32_t mark)
{
    while (count > 0 && marks[count - 1] != mark)
        count--;
    return count - 1;
}

/* Numbers that are aligned right run together when they fill their cells. This cuts such a number
 * into the cells from `first` to `last`, and returns whether that makes tiles. */
static bool cut_number(const int *places, Tile number, Tile *cells, int first, int last)
{
    const bool is_whole = last == first;
    for (; last > first; last--) {
        Tile unit = 1;
        for (int digits = places[last] - places[last - 1]; digits > 0 && unit < TILE_MAX; digits--)
            unit *= 10;
        cells[last] = number % unit;
        number /= unit;
        if (cells[last] != 0 && !tile_is_valid(cells[last]))
            return false;
    }
    cells[first] = number;
    return is_whole || number == 0 || tile_is_valid(number);
}

/* Reads one line as a row of cells. Returns false if a number lies between the cells. When places
 * are columns, a long number must cover the place of a short one, or miss it by only one column if
 * the cells are wide. */
static bool read_row(const Lattice *lattice, const ScreenView *view, int line, Tile *cells,
                     RowShape *shape)
{
    const int *places = lattice->places, columns = lattice->size.columns;
    const bool is_by_columns = lattice->ruler == RULER_COLUMNS;
    const int slack = is_by_columns && places[1] - places[0] >= WIDE_CELL;
    *shape = (RowShape){0};
    memset(cells, 0, (size_t)columns * sizeof *cells);
    if (line >= view->height)
        return true;
    for (int index = view->starts[line]; index < view->starts[line + 1]; index++) {
        const Glyph *glyph = &view->glyphs[index];
        const int reach = glyph->mark == 0 ? slack : 0;
        const int first = glyph->places[lattice->ruler] - reach;
        const int last = first + 2 * reach + (is_by_columns ? glyph->width - 1 : 0);
        /* Where only numbers are counted, the marks before the first cell share its place. */
        if (last < places[0] + (glyph->mark != 0 && lattice->ruler == RULER_NUMBERS) ||
            first > places[columns - 1])
            continue;
        shape->counts[glyph->mark == 0 ? COUNT_NUMBERS : COUNT_MARKS]++;
        shape->counts[COUNT_BOTH]++;
        if (glyph->mark != 0 && shape->mark_count < MARKS_MAX &&
            find_mark(shape->marks, shape->mark_count, glyph->mark) < 0)
            shape->marks[shape->mark_count++] = glyph->mark;
        if (glyph->number == 0)
            continue;
        int cell = 0;
        while (places[cell] < first)
            cell++;
        int end = cell;
        while (end + 1 < columns && places[end + 1] <= last - reach)
            end++;
        if (places[cell] > last || cells[cell] != 0 ||
            (end > cell && places[end] != last - reach) ||
            !cut_number(places, glyph->number, cells, cell, end))
            return false;
        shape->counts[COUNT_NUMBERS] += end - cell;
        shape->counts[COUNT_BOTH] += end - cell;
    }
    return true;
}

static bool has_shape(const Lattice *lattice, const RowShape *shape)
{
    for (CountKind kind = 0; kind < COUNT_KINDS; kind++)
        if (lattice->counts[kind] >= 0 && lattice->counts[kind] != shape->counts[kind])
            return false;
    for (int index = 0; index < shape->mark_count && lattice->mark_count >= 0; index++)
        if (find_mark(lattice->marks, lattice->mark_count, shape->marks[index]) < 0)
            return false;
    return true;
}

/* The digits of the longest number on this line. */
static int widest_number(const ScreenView *view, int line)
{
    int widest = 1;
    for (int index = view->starts[line]; index < view->starts[line + 1]; index++)
        if (view->glyphs[index].mark == 0 && view->glyphs[index].width > widest)
            widest = view->glyphs[index].width;
    return widest;
}

/* Gives the lattice the places that it has in this view. */
static void stretch_places(Lattice *lattice, const ScreenView *view, int top)
{
    int widest = 1;
    for (int line = top, row = 0; row < lattice->size.rows && line < view->height;
         row++, line += lattice->pitch)
        widest = widest_number(view, line) > widest ? widest_number(view, line) : widest;
    for (int column = 0; column < lattice->size.columns; column++)
        lattice->places[column] += (widest - 1) * (column + (lattice->stretch == STRETCH_BEFORE));
}

/* Reads a board whose first row is on this line. `shapes`, if not NULL, gets each row's shape. */
static bool read_at(const Lattice *lattice, const ScreenView *view, int top, Board *board,
                    RowShape *shapes)
{
    RowShape shape;
    Lattice stretched;
    if (lattice->stretch != STRETCH_NONE && top >= 0) {
        stretched = *lattice;
        stretch_places(&stretched, view, top);
        lattice = &stretched;
    }
    board->rows = lattice->size.rows;
    board->columns = lattice->size.columns;
    for (int row = 0; row < board->rows; row++) {
        if (top < 0 ||
            !read_row(lattice, view, top + row * lattice->pitch,
                      &board->cells[row * board->columns], &shape) ||
            !has_shape(lattice, &shape))
            return false;
        if (shapes != NULL)
            shapes[row] = shape;
    }
    return board_tile_count(board) > 0;
}

static int usual_top(const Lattice *lattice, const ScreenView *view)
{
    return lattice->top + (lattice->top < 0 ? view->height : 0);
}

/* Reads the board where it usually is, or else from the lowest lines that have its shape. Returns
 * its first line, or -1. If the rows have no fixed shape, any line could pass for a row, so then
 * the board is read only in its usual place. */
static int read_board(const Lattice *lattice, const ScreenView *view, Board *board)
{
    if (read_at(lattice, view, usual_top(lattice, view), board, NULL))
        return usual_top(lattice, view);
    int top =
        lattice->counts[COUNT_BOTH] > 0 || lattice->counts[COUNT_MARKS] > 0 ? view->height : -1;
    while (top >= 0 && !read_at(lattice, view, top, board, NULL))
        top--;
    return top;
}

int lattices_cell_width(const BoardLayout *layout)
{
    const Lattice *best = layout->lattices;
    return best->ruler == RULER_COLUMNS && best->stretch == STRETCH_NONE && best->size.columns > 1
               ? best->places[1] - best->places[0]
               : INT_MAX;
}

bool keeps_sum(const Board *before, const Board *after)
{
    const Tile gain = board_sum(after) - board_sum(before);
    return gain >= 0 && gain <= 4 * NEW_TILES_MOST && gain % 2 == 0;
}

/* Compares the sums from the wall to each cell of each line, or only those of whole lines. */
static bool sums_hold(const Board *before, Direction direction, const Board *after,
                      bool at_each_cell)
{
    for (int index = 0; index < board_lane_count(before, direction); index++) {
        const Lane lane = board_lane(before, direction, index);
        Tile gain = 0;
        for (int distance = 0; distance < lane.length; distance++) {
            gain +=
                after->cells[lane_cell(lane, distance)] - before->cells[lane_cell(lane, distance)];
            if (gain < 0 && (at_each_cell || distance == lane.length - 1))
                return false;
        }
    }
    return keeps_sum(before, after);
}

bool keeps_line_sums(const Board *before, Direction direction, const Board *after)
{
    return sums_hold(before, direction, after, false);
}

/* Sliding and merging only bring tiles nearer to the wall, so no sum from the wall can fall. */
bool has_drifted(const Board *before, Direction direction, const Board *after)
{
    bool has_left = false;
    for (int cell = 0; cell < board_cell_count(before); cell++)
        has_left |= after->cells[cell] < before->cells[cell];
    return has_left && sums_hold(before, direction, after, true);
}

bool has_slid(const Board *before, Direction direction, const Board *after)
{
    Board slid;
    board_copy(&slid, before);
    if (!board_slide(&slid, direction).moved)
        return false;
    for (int cell = 0; cell < board_cell_count(before); cell++)
        if (slid.cells[cell] != 0 && slid.cells[cell] != after->cells[cell])
            return false;
    return keeps_sum(before, after) && !board_equal(before, after);
}

/* How well a reading fits the move that was made, from worst to best. */
typedef enum { FIT_UNREAD, FIT_NONE, FIT_KEEPS_SUM, FIT_LAWFUL } Fit;

static Fit fit_of(const Expectation *expected, const Board *board)
{
    if (expected == NULL)
        return FIT_NONE;
    if (judge_accepts(expected->before, expected->direction, &(Claim){.board = board},
                      expected->spawning))
        return FIT_LAWFUL;
    return keeps_sum(expected->before, board) ? FIT_KEEPS_SUM : FIT_NONE;
}

/* A message may have pushed the board up or down, so the lines around it are tried as well, nearest
 * first. Such a shifted reading is taken only if it is lawful. */
bool lattices_read(const BoardLayout *layout, const ScreenView *view, const Expectation *expected,
                   Board *board)
{
    Fit best = FIT_UNREAD;
    Board reading;
    for (const Lattice *lattice = layout->lattices; lattice < layout->lattices + layout->count;
         lattice++) {
        const int top = read_board(lattice, view, &reading);
        const int reach = top < 0 ? -1 : (lattice->size.rows - 1) * lattice->pitch;
        for (int tried = 0; tried <= 2 * reach && best < FIT_LAWFUL; tried++) {
            const int shift = tried % 2 == 0 ? tried / 2 : -1 - tried / 2;
            const Fit fit = read_at(lattice, view, top + shift, &reading, NULL)
                                ? fit_of(expected, &reading)
                                : FIT_UNREAD;
            if (fit > best && (shift == 0 || fit == FIT_LAWFUL)) {
                best = fit;
                board_copy(board, &reading);
            }
        }
    }
    return best != FIT_UNREAD;
}

/* ---- Learning */

typedef struct {
    const Snapshot *shots;
    int count; /* The number of snapshots. */
    BoardLayout *layout;
    int scores[LATTICES_MAX];                   /* How well each lattice of the layout did. */
    uint16_t seen[SCREEN_ROWS][SCREEN_COLUMNS]; /* How often each place had a 2 or a 4. */
    int spread[SCREEN_ROWS];                    /* How many places of each line ever had one. */
} Learning;

/* Learns what the lattice's rows are like. A count is fixed if nine rows in ten have it, and a mark
 * belongs if one board in five has it. */
static void learn_shape(Lattice *lattice, const Learning *learning)
{
    enum { KNOWN_MAX = 4 * MARKS_MAX };
    int frequencies[COUNT_KINDS][SCREEN_COLUMNS + 1] = {0}, uses[KNOWN_MAX] = {0};
    int known = 0, boards = 0;
    uint32_t marks[KNOWN_MAX];
    RowShape shapes[BOARD_MAX_SIDE];
    Board board;
    for (const Snapshot *shot = learning->shots; shot < learning->shots + learning->count; shot++) {
        if (!read_at(lattice, &shot->view, usual_top(lattice, &shot->view), &board, shapes))
            continue;
        bool is_used[KNOWN_MAX] = {0};
        for (const RowShape *shape = shapes; shape < shapes + board.rows; shape++) {
            for (CountKind kind = 0; kind < COUNT_KINDS; kind++)
                frequencies[kind][shape->counts[kind]]++;
            for (int index = 0; index < shape->mark_count && known < KNOWN_MAX; index++) {
                if (find_mark(marks, known, shape->marks[index]) < 0)
                    marks[known++] = shape->marks[index];
                is_used[find_mark(marks, known, shape->marks[index])] = true;
            }
        }
        for (int index = 0; index < known; index++)
            uses[index] += is_used[index];
        boards++;
    }
    for (CountKind kind = 0; kind < COUNT_KINDS; kind++)
        for (int count = 0; count <= SCREEN_COLUMNS; count++)
            if (10 * frequencies[kind][count] > 9 * boards * lattice->size.rows)
                lattice->counts[kind] = count;
    lattice->mark_count = 0;
    for (int index = 0; index < known && lattice->mark_count < MARKS_MAX; index++)
        if (5 * uses[index] >= boards)
            lattice->marks[lattice->mark_count++] = marks[index];
}

/* What the snapshots show when a lattice reads them. */
typedef struct {
    int changes[FAMILY_MAX];                      /* How often each key changed the board. */
    int slides[FAMILY_MAX][DIRECTION_COUNT];      /* How many of those took the tiles each way. */
    int late_slides[FAMILY_MAX][DIRECTION_COUNT]; /* The slides, credited to the key before. */
    int kept;                                     /* How many changes kept the sum. */
    int longest;                                  /* The most such changes in one game. */
} Evidence;

static Evidence gather(const Lattice *lattice, const Learning *learning)
{
    Evidence evidence = {0};
    Board before, after;
    bool has_before = false;
    int kept = 0;
    for (const Snapshot *shot = learning->shots; shot < learning->shots + learning->count; shot++) {
        has_before &= shot->key >= 0;
        kept *= shot->key >= 0;
        if (read_board(lattice, &shot->view, &after) < 0)
            continue;
        if (has_before && !board_equal(&before, &after)) {
            evidence.changes[shot->key]++;
            evidence.kept += keeps_sum(&before, &after);
            kept += keeps_sum(&before, &after);
            evidence.longest = kept > evidence.longest ? kept : evidence.longest;
            for (Direction direction = LEFT; direction <= DOWN; direction++) {
                const bool is_slide =
                    has_drifted(&before, direction, &after) || has_slid(&before, direction, &after);
                evidence.slides[shot->key][direction] += is_slide;
                if (shot[-1].key >= 0)
                    evidence.late_slides[shot[-1].key][direction] += is_slide;
            }
        }
        board_copy(&before, &after);
        has_before = board_is_valid(&after);
    }
    return evidence;
}

static Direction likeliest(const int slides[DIRECTION_COUNT])
{
    Direction best = LEFT;
    for (Direction direction = UP; direction <= DOWN; direction++)
        best = slides[direction] > slides[best] ? direction : best;
    return best;
}

/* Keeps the lattice among the best, if two changes in three keep the sum and half are slides, or if
 * two keys nearly always slide, since the other two may be broken in any way. If the key before
 * explains more slides, the lattice is reading the previous board, which some games show too. */
static void try_lattice(Learning *learning, Lattice lattice)
{
    BoardLayout *layout = learning->layout;
    learn_shape(&lattice, learning);
    const Evidence evidence = gather(&lattice, learning);
    int changes = 0, slides = 0, late_slides = 0;
    unsigned sound = 0;
    for (int key = 0; key < FAMILY_MAX; key++) {
        const Direction way = likeliest(evidence.slides[key]);
        if (evidence.changes[key] >= CHANGES_LEAST &&
            10 * evidence.slides[key][way] >= 9 * evidence.changes[key])
            sound |= 1U << way;
        changes += evidence.changes[key];
        late_slides += evidence.late_slides[key][likeliest(evidence.late_slides[key])];
        slides += evidence.slides[key][likeliest(evidence.slides[key])];
    }
    const bool is_mostly_sound = 3 * evidence.kept >= 2 * changes && 2 * slides >= changes;
    const bool has_two_sound_ways = (sound & (sound - 1)) != 0;
    if (evidence.longest < CHANGES_LEAST || !(is_mostly_sound || has_two_sound_ways) ||
        late_slides > slides)
        return;
    const int score = slides + evidence.kept - changes;
    int place = layout->count;
    layout->count += layout->count < LATTICES_MAX;
    for (; place > 0 && learning->scores[place - 1] < score; place--) {
        if (place < LATTICES_MAX) {
            layout->lattices[place] = layout->lattices[place - 1];
            learning->scores[place] = learning->scores[place - 1];
        }
    }
    if (place < LATTICES_MAX) {
        layout->lattices[place] = lattice;
        learning->scores[place] = score;
    }
    for (int key = 0; key < FAMILY_MAX && place == 0; key++) {
        const Direction effect = likeliest(evidence.slides[key]);
        const int count = evidence.slides[key][effect];
        layout->changes[key] = evidence.changes[key];
        layout->effects[key] =
            count >= 2 && 2 * count >= evidence.changes[key] ? effect : NO_DIRECTION;
    }
}

/* Fills in `seen` and `spread`. Lines are counted from the top of each view, or from its end. A 2
 * or a 4 that is there 19 times in 20 is part of a title, and is left out. For a lattice that
 * stretches, only the views with no long tile count. */
static void count_tiles(Learning *learning, Ruler ruler, bool is_from_end, bool is_stretched)
{
    memset(learning->seen, 0, sizeof learning->seen);
    for (const Snapshot *shot = learning->shots; shot < learning->shots + learning->count; shot++) {
        const ScreenView *view = &shot->view;
        if (is_stretched && view_has_long_tile(view))
            continue;
        for (int line = 0; line < view->height; line++)
            for (int index = view->starts[line]; index < view->starts[line + 1]; index++)
                learning->seen[line + is_from_end * (SCREEN_ROWS - view->height)]
                              [view->glyphs[index].places[ruler]] +=
                    glyph_is_small_tile(&view->glyphs[index]);
    }
    for (int line = 0; line < SCREEN_ROWS; line++) {
        learning->spread[line] = 0;
        for (uint16_t *seen = learning->seen[line]; seen < learning->seen[line] + SCREEN_COLUMNS;
             seen++) {
            *seen = 20 * *seen < 19 * learning->count ? *seen : 0;
            learning->spread[line] += *seen > 0;
        }
    }
}

/* Gives the lattice the places that are most often used in its rows, of which the first is on this
 * line. Returns whether over half of its cells have had a 2 or a 4. */
static bool guess_places(const Learning *learning, Lattice *lattice, int top)
{
    /* One cell counts no more than this, so that a place must be used in several rows to win. */
    enum { WEIGHT_MOST = 3 };
    const Size size = lattice->size;
    int weights[SCREEN_COLUMNS] = {0}, used = 0, count = 0;
    bool is_chosen[SCREEN_COLUMNS] = {0};
    for (int row = 0; row < size.rows; row++)
        if (top + row * lattice->pitch >= SCREEN_ROWS ||
            learning->spread[top + row * lattice->pitch] < 2)
            return false;
    for (int row = 0; row < size.rows; row++) {
        const uint16_t *seen = learning->seen[top + row * lattice->pitch];
        for (int place = 0; place < SCREEN_COLUMNS; place++)
            weights[place] += seen[place] < WEIGHT_MOST ? seen[place] : WEIGHT_MOST;
    }
    for (int column = 0; column < size.columns; column++) {
        int best = 0;
        for (int place = 0; place < SCREEN_COLUMNS; place++)
            best = weights[place] > weights[best] ? place : best;
        if (weights[best] == 0)
            return false;
        is_chosen[best] = true;
        weights[best] = 0;
        for (int row = 0; row < size.rows; row++)
            used += learning->seen[top + row * lattice->pitch][best] > 0;
    }
    for (int place = 0; place < SCREEN_COLUMNS; place++)
        if (is_chosen[place])
            lattice->places[count++] = place;
    return 2 * used > size.rows * size.columns;
}

static void try_size(Learning *learning, Ruler ruler, bool is_from_end, Stretch stretch, Size size)
{
    for (int top = 0; top < SCREEN_ROWS; top++) {
        for (int pitch = 1; pitch <= PITCH_MOST && learning->spread[top] >= 2; pitch++) {
            Lattice lattice = {size,
                               ruler,
                               top - is_from_end * SCREEN_ROWS,
                               pitch,
                               .stretch = stretch,
                               .counts = {-1, -1, -1},
                               .mark_count = -1};
            if (guess_places(learning, &lattice, top))
                try_lattice(learning, lattice);
        }
    }
}

static void try_way(Learning *learning, Ruler ruler, bool is_from_end, Stretch stretch, Size size)
{
    count_tiles(learning, ruler, is_from_end, stretch != STRETCH_NONE);
    if (size.rows != 0)
        try_size(learning, ruler, is_from_end, stretch, size);
    for (int side = SIDE_LEAST; size.rows == 0 && side <= SIDE_MOST; side++)
        try_size(learning, ruler, is_from_end, stretch, (Size){side, side});
}

/* Lattices with nine tenths of the best score are kept too, as one of them may still read the board
 * when its tiles grow long. */
bool lattices_learn(BoardLayout *layout, const Snapshot *shots, int count, Size size)
{
    Learning *learning = allocate(1, sizeof *learning);
    learning->shots = shots;
    learning->count = count;
    learning->layout = layout;
    layout->count = 0;
    for (int way = 0; way < 2 * RULER_COUNT; way++)
        try_way(learning, (Ruler)(way / 2), way % 2 == 0, STRETCH_NONE, size);
    for (int way = 0; way < 4; way++)
        try_way(learning, RULER_COLUMNS, way % 2 == 0, way < 2 ? STRETCH_AFTER : STRETCH_BEFORE,
                size);
    int kept = layout->count > 0;
    for (int index = 1; index < layout->count; index++)
        if (size_equal(layout->lattices[index].size, layout->lattices[0].size) &&
            10 * learning->scores[index] >= 9 * learning->scores[0])
            layout->lattices[kept++] = layout->lattices[index];
    layout->count = kept;
    free(learning);
    return kept > 0;
}
