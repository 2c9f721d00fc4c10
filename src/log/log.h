/* Recorded games: read as turns, replayed, and written. */
#ifndef LOG_LOG_H
#define LOG_LOG_H

#include "play/play.h"
#include "read/read.h"

/* log.c: a log, in any of its formats, as entries: a game starts, a turn is played, a state is
 * expected. A new format is a file that defines a LogFormat, and a row in the table in log.c. */

typedef enum {
    ENTRY_START,
    ENTRY_TURN,
    ENTRY_EXPECT,
    ENTRY_FAULT, /* a move that cannot be played: an error if the game gets that far */
} EntryKind;

typedef struct {
    EntryKind kind;
    int64_t line;
    int64_t offset;                        /* in the input, for a turn in our own format */
    Turn turn;                             /* for ENTRY_TURN */
    bool has_board;                        /* a start or an expect may give only fields */
    Error fault;                           /* for ENTRY_FAULT */
    Frame frame;                           /* for a start or an expect */
    Placement placements[BOARD_MAX_CELLS]; /* those of the turn */
} LogEntry;

typedef struct {
    ReadOptions read;  /* with the keys */
    Fields overrides;  /* of each game's own */
    bool no_spawn;     /* no move of a series adds a tile */
    bool needs_start;  /* to be a log of ours, and not a series of boards */
    bool is_arguments; /* a command line: it has no comments or keywords */
    bool is_probe;     /* a word that is no move need not be explained */
} LogOptions;

typedef struct LogFormat LogFormat;

typedef struct {
    Input *input;
    LogOptions options;
    const LogFormat *format; /* NULL until something is read */
    void *state;             /* the format's own; it starts as zeros */
} LogReader;

struct LogFormat {
    const char *name;                                            /* for messages */
    size_t state_size;                                           /* of a LogReader's `state` */
    bool (*detect)(const LogReader *log);                        /* what it takes is put back */
    Next (*next)(LogReader *log, LogEntry *entry, Error *error); /* sets the entry's line */
    void (*next_run)(LogReader *log, Run *run);                  /* may be NULL */
    void (*close)(LogReader *log);                               /* may be NULL */
};

extern const LogFormat own_format, listed_format, verse_format, episode_format, series_format;

void log_open(LogReader *log, Input *input, const LogOptions *options);
void log_close(LogReader *log);

/* For a caller that knows the format, before anything is read. */
void log_choose(LogReader *log, const LogFormat *format);

/* Looks ahead to tell the format, unless that is known. */
const LogFormat *log_format(LogReader *log);

Next log_next(LogReader *log, LogEntry *entry, Error *error);

/* Takes the turns that come next, if they can be a run. Otherwise log_next gives what does. */
bool log_next_run(LogReader *log, Run *run);

/* For the formats: steps over white space, but only so far while a format is being detected. */
void log_skip_space(Input *input);

/* Makes the entry a start on an empty board, or a turn with no tile yet. */
void entry_start_empty(LogEntry *entry, Size size);
void entry_begin_turn(LogEntry *entry, Direction direction);

/* own.c: what tells our own log format from other text. */

typedef enum {
    OPENS_GAME,   /* `start`, with a board or a field */
    OPENS_LOG,    /* any other word of a log, or no word at all */
    OPENS_NUMBER, /* a few digits that might be moves, given --keys */
    OPENS_TYPO,   /* nearly a word of a log */
    OPENS_TEXT,
} Opening;

/* Looks at the first word or two, and takes nothing. For the last three, the error is what the
 * reader of a log would say of it. */
Opening log_opening(const LogReader *log, Error *error);

/* Whether the input is a game file. It takes nothing. If the input only starts as one, the error
 * says where it stops being a log; otherwise its line is 0. */
bool log_opens_game_file(const LogReader *log, Error *error);

/* steps.c: a series of boards, as the steps from each to the next. `replay` and `verify` both take
 * their steps from here, and so cannot disagree. */

typedef enum {
    STEP_BEGIN,  /* the first board of a game */
    STEP_REPEAT, /* the board is the one before, again */
    STEP_MOVE,
} StepKind;

/* Programs state a move with the board that it is played on, or with the one that it made. Text
 * goes with the board above it, so a third pairing is for a heading above the board to be played
 * on. */
enum { WITH_BEFORE, WITH_AFTER, IN_HEADING, PAIRING_COUNT };

/* How the first steps fit what is stated. */
typedef struct {
    bool is_closed;          /* no later step has a say */
    int moves;               /* the steps that changed the board */
    int fits[PAIRING_COUNT]; /* the steps that are as each pairing says */
    int echoes;              /* the moves that were also stated at a repeat, just before or after */
    unsigned last, at_repeat; /* the directions that fit the last move, and those stated since */
} PairingVote;

typedef struct {
    StepKind kind;
    const Game *before;              /* unless it begins a game */
    Spawning spawning;               /* by the rules of its game */
    Inference inference;             /* a repeat fits the directions in which nothing slides */
    Direction stated[PAIRING_COUNT]; /* see steps_stated */
    Placement tile;                  /* the new one, if the fast path found it; else a tile of 0 */
    Tile sum;                        /* of the board that it leads to */
    Packed packed;                   /* that board, if it fits the fast path; else 0 */
    Frame frame;                     /* that board as it was read */
} SeriesStep;

typedef struct {
    Fields overrides; /* from the options */
    bool no_spawn;
    int64_t pictures;  /* how many have been passed over */
    bool states_moves; /* any board so far has had one */

    /* Steps are counted from 0, and each is held at its number modulo the size of `held`. Those
     * from `judged` to `read` may yet turn out to be pictures. */
    int64_t given, judged, read;
    bool is_too_long; /* the tile sum has stood still for more boards than can be pictures */
    PairingVote vote;
    Next end;    /* NEXT_FOUND until the reader has no more */
    Error error; /* if `end` is NEXT_FAILED */
    SeriesStep *held;
    Reader *reader;
} Steps;

void steps_open(Steps *steps, Input *input, const ReadOptions *options, const Fields *overrides,
                bool no_spawn);
void steps_close(Steps *steps);

/* The step is valid until the next call. Fewer than two boards are an error. */
Next steps_next(Steps *steps, const SeriesStep **step, Error *error);

/* The move that the input states for the last step, or NO_DIRECTION. It may read ahead. */
Direction steps_stated(Steps *steps, const SeriesStep *step);

/* What is wrong with a step that has a mistake: its name, the move, and a sentence. The move is the
 * stated one, or with NO_DIRECTION the one that explains the step best. */
void step_explain(const SeriesStep *step, Direction stated, Text *text);

/* replay.c: gives the turns of a log, whatever its format, to a player:
 *
 *     while (replay_start(...) == NEXT_FOUND)
 *         while (replay_turn(...) == NEXT_FOUND)        or: replay_finish(...)
 *             ...
 *
 * After a failure, only `detail` may be used. */

typedef enum {
    GAME_PLAYED,        /* The player gets the turns, until --until stops it. */
    GAME_PLAYED_UNSEEN, /* A copy gets them, until one of them fails. */
    GAME_PASSED_OVER,   /* They are only read, until the next start line. */
} Progression;

typedef struct {
    LogReader log;
    Player player;
    bool is_given;  /* the game did not come from the log */
    bool is_empty;  /* nothing has been found in the log yet */
    bool has_entry; /* the entry has been read, and not yet acted on */
    Text detail;    /* lines that go with the error */
    LogEntry entry; /* the last that was read */
    Game game;      /* the player's, unless one was given */
    Fields started; /* What the game's last start line said, whatever the options made of it. */

    /* Once --until has stopped the player, a copy of the game is played on, unseen. Only that tells
     * whether a later start line goes on with this game or begins another. */
    Progression progression;
    Player unseen_player;
    Game unseen_game;
} Replay;

void replay_open(Replay *replay, Input *input, const LogOptions *log, const PlayOptions *play);
void replay_close(Replay *replay);

/* Begins the log's next game. Gives NEXT_NONE at the end, and for a log that has no start. */
Next replay_start(Replay *replay, Error *error);

/* Tells those two apart. */
static inline bool replay_needs_game(const Replay *replay)
{
    return replay->has_entry;
}

/* Begins this game in place of a start, which is then an error. */
void replay_give(Replay *replay, Game *game);

/* That error, for the start that was last read. */
void replay_refuse_given(const Replay *replay, Error *error);

/* Plays the next turn, and checks what is expected before it. NEXT_NONE ends the game. A start line
 * that only changes the game's fields is a turn too. */
Next replay_turn(Replay *replay, Error *error);

/* Plays the rest of the game, as fast as it can. */
bool replay_finish(Replay *replay, Error *error);

/* history.c: a log as the history of a game: the state that it ends at, and the log without its
 * last moves. No option has a say in how it is read, so it means the same to every call. */

/* Where a log ends. */
typedef struct {
    int64_t games;       /* in the log */
    int64_t line;        /* of its last start */
    int64_t first_moves; /* the count of moves at the start of the last game */
    Game game;
} HistoryEnd;

/* As log_opens_game_file, with no options. A game file stands for its last state. */
bool history_is_game_file(Input *input, Error *error);

/* Plays a whole game file. `detail` gets any lines that go with an error. */
bool history_read(Input *input, HistoryEnd *ending, Error *error, Text *detail);

/* Takes back up to `count` moves of the last game of a log that has been read, and returns how
 * many. It updates the ending, and writes the log that is left, with all its comments. */
int64_t history_undo(Span log, HistoryEnd *ending, int64_t count, Text *shorter);

/* writer.c: writes a log in our own format. It adds only whole lines to the text, so that not even
 * a kill can leave half a word in a file. */

/* A zeroed one is ready. */
typedef struct {
    Text line;        /* not yet ended */
    bool in_initials; /* it ends in a run of initials, which the next move can join */
} LogWriter;

void writer_start(LogWriter *writer, Text *text, const Game *game);

/* Writes the player's last turn, less a move that changed nothing. */
void writer_turn(LogWriter *writer, Text *text, const Player *player);

void writer_end_line(LogWriter *writer, Text *text);
void writer_close(LogWriter *writer);

/* What --to log writes: for each game its history or else a start line, and then its turns. They
 * gather here until they are drained, so a game that fails early leaves nothing in the output. */

/* A zeroed one is ready. */
typedef struct {
    LogWriter writer;
    bool is_begun;   /* a game is being written */
    Span history;    /* a log that comes before the text */
    const Game *end; /* the state that it ends at, or NULL if there is none */
    Text text;       /* not yet drained */
} Transcript;

/* The next game comes after this log, which ends at this state. Both are only borrowed. */
void transcript_resume(Transcript *transcript, Span history, const Game *end);

/* Begins a game, unless one is begun. It gets a start line unless the history ends at it. */
void transcript_begin(Transcript *transcript, const Game *game);

void transcript_turn(Transcript *transcript, const Player *player);

/* Moves all that has gathered to the text. */
void transcript_drain(Transcript *transcript, Text *text);

static inline void transcript_end(Transcript *transcript)
{
    transcript->is_begun = false;
}

void transcript_close(Transcript *transcript);

#endif
