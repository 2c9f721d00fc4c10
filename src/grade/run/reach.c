#include "os/posix.h"

#include "grade/run/reach.h"

#include "base/span.h"
#include "grade/run/directory.h"
#include "grade/run/path.h"
#include "os/file.h"

#include <glob.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems have it */

/* Of /etc it gets only what runtimes need, since a grader that is root could read the secrets
 * there. Of /proc it gets no process's files. */
static const char *const system_patterns[] = {
    "/bin",
    "/sbin",
    "/lib*",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib*",
    "/usr/include",
    "/usr/share",
    "/usr/*-linux-*",
    "/usr/local/bin",
    "/usr/local/lib*",
    "/usr/local/include",
    "/usr/local/share",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/etc/ld[.-]*",
    "/etc/passwd",
    "/etc/group",
    "/etc/nsswitch.conf",
    "/etc/local[et]*",
    "/etc/timezone",
    "/etc/terminfo",
    "/etc/inputrc",
    "/etc/java*",
    "/etc/python*",
    "/etc/perl",
    "/etc/php*",
    "/etc/mono",
    "/etc/clang*",
    "/etc/crypto-policies",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
};

/* The parts of a prefix that are a toolchain's own, wherever pyenv, nvm, conda or a JDK has put it.
 */
static const char *const toolchain_patterns[] = {"bin",     "shims",    "versions", "version",
                                                 "lib*",    "include",  "conf",     "jre",
                                                 "release", "*-linux-*"};

/* A submission cannot add to these by its #! line, or it could choose what it reads. */
static const char *const usual_tools[] = {"cc",   "c++",  "java", "javac", "python3", "python",
                                          "node", "perl", "ruby", "php",   "lua",     "sh",
                                          "bash", "awk",  "gawk", "bsdtar"};

/* The variables that it inherits. Some list the places of a toolchain, and it may read those. */
static const struct {
    const char *start;
    const char *separators; /* between its places, or NULL if it has none */
} variables[] = {
    {"PATH=", NULL},
    {"LANG=", NULL},
    {"LANGUAGE=", NULL},
    {"LC_", NULL},
    {"PYENV_VERSION=", NULL},
    {"CC=", " "},
    {"CXX=", " "},
    {"CFLAGS=", " "},
    {"CXXFLAGS=", " "},
    {"CPATH=", ":"},
    {"C_INCLUDE_PATH=", ":"},
    {"CPLUS_INCLUDE_PATH=", ":"},
    {"LIBRARY_PATH=", ":"},
    {"LD_LIBRARY_PATH=", ":"},
    {"JAVA_HOME=", ":"},
    {"CLASSPATH=", ":"},
    {"NODE_PATH=", ":"},
    {"PYTHONPATH=", ":"},
    {"PYTHONUSERBASE=", NULL},
    {"LOCPATH=", ":"},
};

static bool list_holds(const Text *list, const char *path)
{
    for (Span rest = text_span(list); !span_is_empty(rest);)
        if (path_holds(span_cut(&rest, '\0').start, path))
            return true;
    return false;
}

static bool list_has(const Text *list, const char *path)
{
    for (Span rest = text_span(list); !span_is_empty(rest);)
        if (span_is(span_cut(&rest, '\0'), path))
            return true;
    return false;
}

void reach_hide(Reach *reach, const char *path)
{
    char real[PATH_SIZE];
    if (path != NULL && file_real_path(path, real))
        text_format(&reach->secrets, "%s%c", real, 0);
}

void reach_allow(Reach *reach, const char *path)
{
    char real[PATH_SIZE];
    if (file_real_path(path, real) && !list_holds(&reach->paths, real))
        text_format(&reach->paths, "%s%c", real, 0);
}

static bool has_secret_below(const Reach *reach, const char *real)
{
    for (Span rest = text_span(&reach->secrets); !span_is_empty(rest);) {
        const char *secret = span_cut(&rest, '\0').start;
        if (path_holds(real, secret) && strcmp(real, secret) != 0)
            return true;
    }
    return false;
}

/* Landlock cannot deny a path inside an allowed folder, so such a folder's other entries are
 * allowed one by one. A link among them needs nothing, as it is its target that counts. */
static void allow_around_secrets(Reach *reach, const char *real)
{
    Text names = {0};
    if (!has_secret_below(reach, real)) {
        text_format(&reach->paths, "%s%c", real, 0);
        return;
    }
    text_format(&reach->listed, "%s%c", real, 0);
    directory_list(real, &names);
    for (Span rest = text_span(&names); !span_is_empty(rest);) {
        const Path entry = path_of("%s/%s", real, span_cut(&rest, '\0').start);
        if (!file_is_link(entry.text) && !list_has(&reach->secrets, entry.text))
            allow_around_secrets(reach, entry.text);
    }
    text_free(&names);
}

typedef enum {
    OF_SYSTEM, /* Nothing would run without it, so it is allowed even if it is itself a secret. */
    OF_TOOLCHAIN,
} Origin;

static void allow_public(Reach *reach, const char *path, Origin origin)
{
    char real[PATH_SIZE];
    if (file_real_path(path, real) && !list_holds(&reach->paths, real) &&
        !list_has(&reach->listed, real) &&
        (origin == OF_SYSTEM || !list_has(&reach->secrets, real)))
        allow_around_secrets(reach, real);
}

static void allow_matches(Reach *reach, const char *prefix, const char *pattern, Origin origin)
{
    Text escaped = {0};
    glob_t found;
    pattern_add_literal(&escaped, span_of(prefix));
    text_format(&escaped, "%s", pattern);
    if (glob(escaped.bytes, 0, NULL, &found) == 0) {
        for (size_t match = 0; match < found.gl_pathc; match++)
            allow_public(reach, found.gl_pathv[match], origin);
        globfree(&found);
    }
    text_free(&escaped);
}

/* For PREFIX/bin/tool gives PREFIX and a slash, and for a tool anywhere else nothing. */
static Path prefix_of(const char *tool)
{
    const Path folder = path_folder(tool), prefix = path_folder(folder.text);
    const char *name = path_name(folder.text);
    return strcmp(name, "bin") == 0 || strcmp(name, "shims") == 0 ? path_of("%s/", prefix.text)
                                                                  : (Path){""};
}

/* A link to a tool opens nothing around the link, unless that is a virtual environment of Python.
 */
void reach_allow_tool(Reach *reach, const char *name)
{
    char found[PATH_SIZE], real[PATH_SIZE];
    if (!file_find_command(name, found) || !file_real_path(found, real))
        return;
    const Path environment = prefix_of(found);
    const Path prefix = list_holds(&reach->paths, real) ? (Path){""} : prefix_of(real);
    if (environment.text[0] != '\0' &&
        file_info(path_of("%spyvenv.cfg", environment.text).text).kind == FILE_REGULAR) {
        allow_matches(reach, environment.text, "lib*", OF_TOOLCHAIN);
        allow_matches(reach, environment.text, "pyvenv.cfg", OF_TOOLCHAIN);
    }
    for (size_t index = 0; prefix.text[0] != '\0' && index < COUNT_OF(toolchain_patterns); index++)
        allow_matches(reach, prefix.text, toolchain_patterns[index], OF_TOOLCHAIN);
    reach_allow(reach, real);
}

/* A place is a program, a file or a directory, alone or after -I or -L. */
static void allow_places(Reach *reach, const char *list, const char *separators)
{
    for (size_t length; *list != '\0'; list += length + (list[length] != '\0')) {
        char word[PATH_SIZE];
        length = strcspn(list, separators);
        snprintf(word, sizeof word, "%.*s", (int)length, list);
        const char *place = word + (word[0] == '-' && length > 2 ? 2 : 0);
        if (file_info(place).kind == FILE_DIRECTORY)
            allow_public(reach, place, OF_TOOLCHAIN);
        else if (place == word)
            reach_allow_tool(reach, place);
        if (file_info(place).kind == FILE_REGULAR)
            reach_allow(reach, place);
    }
}

static void filter_environment(Reach *reach)
{
    char **kept = environ;
    for (char **setting = environ; *setting != NULL; setting++) {
        for (size_t index = 0; index < COUNT_OF(variables); index++) {
            if (strncmp(*setting, variables[index].start, strlen(variables[index].start)) != 0)
                continue;
            if (variables[index].separators != NULL)
                allow_places(reach, strchr(*setting, '=') + 1, variables[index].separators);
            *kept++ = *setting;
        }
    }
    *kept = NULL;
}

/* A program that could run 2048 would have all the answers. */
static void hide_ourselves(Reach *reach)
{
    const char *path = getenv("PATH");
    reach_hide(reach, "/proc/self/exe");
    reach_hide(reach, "/usr/bin/2048");
    reach_hide(reach, "/usr/local/bin/2048");
    for (Span rest = span_of(path != NULL ? path : ""); !span_is_empty(rest);) {
        const Span folder = span_cut(&rest, ':');
        reach_hide(reach, path_of("%.*s/2048", (int)span_length(folder), folder.start).text);
    }
}

void reach_plan(Reach *reach)
{
    const char *home = getenv("HOME");
    hide_ourselves(reach);
    reach_hide(reach, home);
    reach_hide(reach, getenv("TMPDIR"));
    reach_hide(reach, ".");
    for (size_t index = 0; index < COUNT_OF(system_patterns); index++)
        allow_matches(reach, "", system_patterns[index], OF_SYSTEM);
    for (size_t index = 0; index < COUNT_OF(usual_tools); index++)
        reach_allow_tool(reach, usual_tools[index]);
    /* Python looks for a user's own packages under HOME, and a program gets another. */
    setenv("PYTHONUSERBASE", path_of("%s/.local", home != NULL ? home : "").text, 0);
    allow_public(reach, path_of("%s/lib", getenv("PYTHONUSERBASE")).text, OF_TOOLCHAIN);
    filter_environment(reach);
}
