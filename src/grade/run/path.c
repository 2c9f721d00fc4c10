#include "os/posix.h"

#include "grade/run/path.h"

#include <fnmatch.h>
#include <stdarg.h>

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

bool file_real_path(const char *path, char real[PATH_SIZE])
{
    char *found = realpath(path, NULL);
    const bool fits = found != NULL && snprintf(real, PATH_SIZE, "%s", found) < PATH_SIZE;
    free(found);
    return fits;
}

bool path_holds(const char *directory, const char *path)
{
    const size_t length = strlen(directory);
    return strncmp(directory, path, length) == 0 &&
           (length == 1 || path[length] == '/' || path[length] == '\0');
}

bool pattern_matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, 0) == 0;
}

bool file_is_executable(const char *path)
{
    return access(path, X_OK) == 0 && file_info(path).kind == FILE_REGULAR;
}

bool file_find_command(const char *name, char path[PATH_SIZE])
{
    const char *directories = strchr(name, '/') == NULL ? getenv("PATH") : NULL;
    directories = directories != NULL ? directories : "";
    for (size_t length;; directories += length + 1) {
        length = strcspn(directories, ":");
        snprintf(path, PATH_SIZE, "%.*s%s%s", (int)length, directories, length > 0 ? "/" : "",
                 name);
        if (file_is_executable(path))
            return true;
        if (directories[length] == '\0')
            return false;
    }
}

char *file_get(const char *path, char *text, size_t size)
{
    const int descriptor = file_open_with(path, O_RDONLY | O_NONBLOCK, 0);
    const ptrdiff_t length = descriptor < 0 ? 0 : read(descriptor, text, size - 1);
    text[length > 0 ? length : 0] = '\0';
    if (descriptor >= 0)
        close(descriptor);
    return text;
}

bool file_put(const char *path, const char *bytes, size_t size)
{
    unlink(path);
    const int descriptor = file_open_with(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return false;
    const bool is_written = file_write(descriptor, bytes, size);
    return close(descriptor) == 0 && is_written;
}

void pattern_add_literal(Text *pattern, Span text)
{
    for (; !span_is_empty(text); text.start++) {
        if (is_one_of(*text.start, "*?[\\"))
            text_add_byte(pattern, '\\');
        text_add_byte(pattern, *text.start);
    }
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

Path path_folder(const char *path)
{
    const int length = (int)(path_name(path) - path);
    return length == 0 ? (Path){"."} : path_of("%.*s", length > 1 ? length - 1 : 1, path);
}

bool file_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool file_make_executable(const char *path)
{
    return chmod(path, S_IRWXU) == 0;
}
