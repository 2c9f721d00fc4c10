#include "grade/build/step.h"

#include "base/error.h"
#include "base/text.h"
#include "grade/detail.h"
#include "grade/message.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/run/confine.h"
#include "grade/run/directory.h"
#include "grade/run/path.h"
#include "grade/run/reach.h"
#include "os/fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_SECONDS = 60 };

/* The exit statuses that kit/build/step.sh and recipe.sh give. */
enum {
    STATUS_DONE = 0,
    STATUS_REFUSED = 1,
    STATUS_LACKS = 3,
    STATUS_RIVALS = 4,
    STATUS_TEACHERS_FAULT = 5
};

/* For each file of the kit: its name, a NUL, its text and a NUL. An empty name ends it. */
extern const unsigned char kit_files[];

static Path kit_of(const Runner *runner)
{
    return path_of("%s/build", runner->scratch.text);
}

/* Only the first step may set a mode, so console.sh is made executable here. */
void step_install_kit(Runner *runner)
{
    const Path kit = kit_of(runner);
    bool is_written = directory_create(kit.text);
    for (const char *name = (const char *)kit_files; is_written && *name != '\0';) {
        const Span text = span_of(name + strlen(name) + 1);
        is_written = file_put(path_of("%s/%s", kit.text, name).text, text.start, span_length(text));
        name = text.end + 1;
    }
    if (!is_written || !file_make_executable(path_of("%s/console.sh", kit.text).text))
        runner_fail(runner, errno);
    reach_allow(&runner->confinement.reach, kit.text);
}

static StepEnd judge_end(Runner *runner)
{
    const Child *child = runner->child;
    const Span said = output_of(child);
    const int length = (int)span_length(said);
    const int status =
        child->end == CHILD_EXITED && (length > 0 || child->code == 0) ? child->code : -1;
    if (status == STATUS_DONE || status == STATUS_RIVALS)
        return status == STATUS_DONE ? STEP_DONE : STEP_FOUND_RIVALS;
    runner_note_end(runner);
    if (status == STATUS_TEACHERS_FAULT && !runner->was_short) {
        worker_send(MESSAGE_ERROR, said.start, span_length(said));
        exit(EXIT_SUCCESS);
    }
    if (status == STATUS_REFUSED)
        runner_blame(runner, VERDICT_NOT_RUN, "%.*s", length, said.start);
    else if (status == STATUS_LACKS)
        runner_give_up(runner, OBSTACLE_NO_TOOL, "%.*s", length, said.start);
    else if (child->end == CHILD_TIMED_OUT)
        runner_blame(runner, VERDICT_NOT_RUN, "The build took over %d seconds.", STEP_SECONDS);
    else if (child->end == CHILD_NOT_STARTED)
        runner_give_up(runner, OBSTACLE_NO_TOOL, "sh: %s; put a shell on the PATH.",
                       strerror(child->code));
    else
        runner_blame(runner, VERDICT_NOT_RUN, "The build broke down:\n%.*s",
                     (int)child->tail_length, child->tail);
    return STEP_FAILED;
}

StepEnd step_run(Runner *runner, const char *name, Span arguments)
{
    const Path kit = kit_of(runner);
    Child *child = runner->child;
    Text words = {0};
    if (!runner_is_ready(runner))
        return STEP_FAILED;
    text_format(&words, "sh%c%s/%s.sh%c", 0, kit.text, name, 0);
    text_add_span(&words, arguments);
    child_discard(child);
    child->home = NULL;
    child->settings = span_of("");
    confine_to(&runner->confinement, kit.text, strcmp(name, "unpack") == 0);
    runner_tell(runner, MESSAGE_BUILDING);
    if (!child_start(child, words.bytes, words.length, WIRING_PIPES, (Feed){.is_last = true}) ||
        !child_await(child, STEP_SECONDS * 1000))
        runner_fail(runner, errno);
    runner_tell(runner, MESSAGE_BUILT);
    confine_to(&runner->confinement, runner->place.text, false);
    text_free(&words);
    return runner_is_ready(runner) ? judge_end(runner) : STEP_FAILED;
}

void step_refuse_driver(const Task *task, Message message)
{
    Span quoted = span_of(message.bytes);
    const Span sentence = span_cut(&quoted, '\n');
    Text lines = {0};
    Error error;
    refuse(&error, PHRASE("%.*s", (int)span_length(sentence), sentence.start), "");
    detail_of_lines(&lines, quoted, false);
    fail_in(task->with, &error, text_span(&lines));
}
