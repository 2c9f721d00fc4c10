/* A submission may have locked its directories, filled them with links, or nested them thousands
 * deep. So removing and stamping go by descriptors, and follow no link. */
#include "os/posix.h"

#include "grade/run/directory.h"

#include "base/hash.h"
#include "grade/run/path.h"

#include <dirent.h>
#include <sys/statvfs.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool directory_create(const char *path)
{
    char parent[PATH_SIZE];
    const char *slash = strrchr(path, '/');
    if (mkdir(path, 0777) == 0)
        return true;
    if (errno == ENOENT && slash != NULL && slash > path) {
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        if (directory_create(parent) && mkdir(path, 0777) == 0)
            return true;
    }
    return errno == EEXIST && file_info(path).kind == FILE_DIRECTORY;
}

bool directory_create_temporary(char path[PATH_SIZE])
{
    const char *parent = getenv("TMPDIR");
    if (!file_real_path(parent != NULL && parent[0] != '\0' ? parent : "/tmp", path))
        return false;
    snprintf(path + strlen(path), PATH_SIZE - strlen(path), "/2048.XXXXXX");
    return mkdtemp(path) != NULL;
}

bool directory_reclaim(const char *path)
{
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return chmod(path, S_IRWXU) == 0;
    unlink(path);
    return mkdir(path, S_IRWXU) == 0;
}

bool directory_is_full(const char *path)
{
    enum { BYTES_LEAST = 4 << 20, FILES_LEAST = 16 };
    struct statvfs disk;
    return statvfs(path, &disk) == 0 &&
           ((disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < BYTES_LEAST) ||
            (disk.f_files > 0 && disk.f_favail < FILES_LEAST));
}

bool directory_make_home(const char *path)
{
    return chdir(path) == 0 && setenv("HOME", path, 1) == 0 && setenv("PWD", path, 1) == 0 &&
           setenv("TMPDIR", path, 1) == 0;
}

/* The next name but . and .., or NULL. */
static const char *next_name(DIR *directory)
{
    for (const struct dirent *entry; (entry = readdir(directory)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    return NULL;
}

bool directory_list(const char *path, Text *names)
{
    struct dirent **entries;
    const int count = scandir(path, &entries, NULL, alphasort);
    for (int index = 0; index < count; index++) {
        const char *name = entries[index]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            text_format(names, "%s%c", name, 0);
        free(entries[index]);
    }
    if (count >= 0)
        free(entries);
    return count >= 0;
}

/* Removes a file or an empty directory. A directory that is not empty is unlocked instead, since a
 * program may have taken our permissions away. */
static bool remove_leaf(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0 || errno == ENOENT ||
        unlinkat(parent, name, AT_REMOVEDIR) == 0)
        return true;
    if (errno == ENOTEMPTY || errno == EEXIST)
        (void)!fchmodat(parent, name, S_IRWXU, 0); /* if it fails, so will the next step */
    return false;
}

static DIR *open_at(int parent, const char *name)
{
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    return descriptor < 0 ? NULL : fdopendir(descriptor);
}

/* Adds the identity, size, mode and time of each file to a hash. */
static bool add_stamps(int parent, const char *name, int depth, uint64_t *hash)
{
    enum { NESTING_MAX = 24 };
    DIR *directory = depth < NESTING_MAX ? open_at(parent, name) : NULL;
    bool is_known = directory != NULL;
    struct stat status;
    while (is_known && (name = next_name(directory)) != NULL &&
           (is_known = fstatat(dirfd(directory), name, &status, AT_SYMLINK_NOFOLLOW) == 0)) {
        const uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size, status.st_mode,
                                  (uint64_t)status.st_mtim.tv_sec,
                                  (uint64_t)status.st_mtim.tv_nsec};
        for (size_t index = 0; index < sizeof facts / sizeof *facts; index++)
            *hash = hash_add(*hash, facts[index]);
        is_known = !S_ISDIR(status.st_mode) || add_stamps(dirfd(directory), name, depth + 1, hash);
    }
    if (directory != NULL)
        closedir(directory);
    return is_known;
}

uint64_t directory_stamp(const char *path)
{
    uint64_t hash = HASH_START;
    return add_stamps(AT_FDCWD, path, 0, &hash) ? hash : 0;
}

/* Empties a directory that lies in `top`, by removing its files and moving its directories up into
 * `top`. So a tree of any depth needs only two descriptors. Returns whether anything went. */
static bool flatten(int top, const char *name, unsigned *count)
{
    DIR *directory = open_at(top, name);
    if (directory == NULL)
        return false;
    bool has_changed = false;
    for (const char *inner; (inner = next_name(directory)) != NULL;) {
        char moved[16];
        if (remove_leaf(dirfd(directory), inner)) {
            has_changed = true;
            continue;
        }
        do
            snprintf(moved, sizeof moved, "%u", ++*count);
        while (fstatat(top, moved, &(struct stat){0}, AT_SYMLINK_NOFOLLOW) == 0);
        has_changed |= renameat(dirfd(directory), inner, top, moved) == 0;
    }
    closedir(directory);
    return has_changed;
}

bool directory_remove(const char *path)
{
    if (remove_leaf(AT_FDCWD, path))
        return true;
    DIR *top = open_at(AT_FDCWD, path);
    if (top == NULL)
        return false;
    unsigned count = 0;
    for (bool has_changed = true; has_changed; rewinddir(top)) {
        has_changed = false;
        for (const char *name; (name = next_name(top)) != NULL;)
            has_changed |= remove_leaf(dirfd(top), name) || flatten(dirfd(top), name, &count);
    }
    closedir(top);
    return rmdir(path) == 0;
}
