#include "cli/destination.h"

#include "base/fail.h"
#include "cli/boards.h"
#include "write/format.h"

/* A name such as pic.svg does not choose the format. */
static void warn_of_ending(const char *path)
{
    static const char *const pictures[] = {"png", "jpg", "jpeg", "gif", "pdf"};
    const char *dot = strrchr(path, '.'), *meant = NULL;
    if (dot == NULL)
        return;
    for (const Format *format = formats; format->name != NULL; format++)
        if (format->write != state_write && span_is_any_case(span_of(dot + 1), format->name))
            meant = format->name;
    for (size_t index = 0; index < sizeof pictures / sizeof *pictures; index++)
        if (span_is_any_case(span_of(dot + 1), pictures[index]))
            meant = "svg";
    if (meant == NULL)
        return;
    Error warning;
    error_set(&warning,
              "it gets the state as plain text, whatever its name; for %s, give --to %s%s", meant,
              meant, strcmp(meant, "svg") == 0 ? ", or to replay or auto --to animation" : "");
    warn_in(path, &warning);
}

static const char *choose_path(const Options *options, const char *input)
{
    const char *path = options->values[OPTION_OUTPUT];
    if (!options_have(options, OPTION_IN_PLACE))
        return means_stdin(path) ? NULL : path;
    if (path != NULL)
        fail("'-i' and '-o' both say where to write; give one");
    if (means_stdin(input))
        fail("'-i' needs a FILE to write back to; name the one that holds the board");
    if (file_info(input).kind == FILE_MISSING)
        boards_refuse_file(input);
    return input;
}

static FileInfo input_info(const char *input)
{
    return means_stdin(input) ? file_info_of(STDIN_FILENO) : file_info(input);
}

static void check_log(const Store *store, const char *log, const char *input)
{
    if (means_stdin(log))
        fail("--log: '-' is not a file; name one");
    store_refuse_alias(store, log, file_info(log));
    if (file_is_same(file_info(log), input_info(input)))
        fail("%s: the log is also where the board comes from; a game file needs no --log, as -i "
             "adds to it",
             log);
}

void destination_open(Store *store, const Options *options, const char *input)
{
    const char *path = choose_path(options, input), *log = options->values[OPTION_LOG];
    store_open(store, path, options_have(options, OPTION_QUIET), log);
    if (log != NULL)
        check_log(store, log, input);
    if (path == NULL)
        return;
    /* Any other file is locked only when there is a state for it, so a pipeline cannot deadlock. */
    if (path == input || file_is_same(file_info(path), input_info(input)))
        sink_claim(&store->state, true);
    else if (!options_have(options, OPTION_TO))
        warn_of_ending(path);
}
