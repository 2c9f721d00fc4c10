#include "os/posix.h"

#include "grade/run/reach.h"

#include "base/span.h"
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

static const char *const usual_tools[] = {"cc", "c++",  "java", "javac", "python3", "node",
                                          "sh", "bash", "awk",  "gawk",  "bsdtar"};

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

void reach_allow(Reach *reach, const char *path)
{
    char real[PATH_SIZE];
    if (!file_real_path(path, real))
        return;
    for (Span rest = text_span(&reach->paths); !span_is_empty(rest);)
        if (path_holds(span_cut(&rest, '\0').start, real))
            return;
    text_format(&reach->paths, "%s%c", real, 0);
}

/* Allows the path that is `place` and then `part`, unless it holds one of the private paths.
 * Returns whether it did. */
static bool allow_public(Reach *reach, const char *place, const char *part)
{
    char path[PATH_SIZE], real[PATH_SIZE];
    if (snprintf(path, sizeof path, "%s%s", place, part) >= PATH_SIZE ||
        !file_real_path(path, real))
        return false;
    for (size_t index = 0; index < COUNT_OF(reach->private_paths); index++)
        if (reach->private_paths[index] != NULL && path_holds(real, reach->private_paths[index]))
            return false;
    reach_allow(reach, real);
    return true;
}

/* Cuts off the last part of a path, and returns it. */
static const char *cut_name(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash == NULL)
        return "";
    *slash = '\0';
    return slash + 1;
}

/* For PREFIX/bin/tool, allows all of PREFIX, wherever pyenv, nvm or conda have put that. If a
 * person's own files may be there too, it allows only bin and lib. The path is overwritten. */
static void allow_installation(Reach *reach, char *path)
{
    reach_allow(reach, path);
    cut_name(path);
    const char *folder = cut_name(path), *name = strrchr(path, '/');
    if (strcmp(folder, "bin") != 0 && strcmp(folder, "shims") != 0)
        return;
    const bool is_personal =
        name != NULL && (strcmp(name, "/.local") == 0 || strcmp(name, "/.cargo") == 0);
    if (is_personal || !allow_public(reach, path, "/")) {
        allow_public(reach, path, "/bin");
        allow_public(reach, path, "/lib");
    }
}

void reach_allow_tool(Reach *reach, const char *name)
{
    char found[PATH_SIZE], real[PATH_SIZE];
    if (!file_find_command(name, found) || !file_real_path(found, real))
        return;
    allow_installation(reach, found);
    allow_installation(reach, real);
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
            allow_public(reach, place, "");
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

void reach_plan(Reach *reach, const char *submission, const char *scratch)
{
    const char *home = getenv("HOME");
    char packages[PATH_SIZE];
    *reach =
        (Reach){.private_paths = {realpath(home != NULL ? home : ".", NULL), realpath(".", NULL),
                                  realpath(submission, NULL), realpath(scratch, NULL)}};
    for (size_t index = 0; index < COUNT_OF(usual_tools); index++)
        reach_allow_tool(reach, usual_tools[index]);
    for (size_t index = 0; index < COUNT_OF(system_patterns); index++) {
        glob_t found;
        if (glob(system_patterns[index], 0, NULL, &found) != 0)
            continue;
        for (size_t match = 0; match < found.gl_pathc; match++)
            reach_allow(reach, found.gl_pathv[match]);
        globfree(&found);
    }
    reach_allow(reach, "/proc/self/exe");
    /* Python looks for a user's own packages under HOME, which is about to change. */
    snprintf(packages, sizeof packages, "%s/.local", home != NULL ? home : "");
    setenv("PYTHONUSERBASE", packages, 0);
    allow_public(reach, getenv("PYTHONUSERBASE"), "/lib");
    filter_environment(reach);
}
