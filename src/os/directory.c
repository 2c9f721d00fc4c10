#include "os/posix.h"

#include "os/directory.h"

#include <dirent.h>

bool directory_create(const char *path)
{
    return mkdir(path, 0777) == 0 || (errno == EEXIST && file_info(path).kind == FILE_DIRECTORY);
}

bool directory_create_temporary(char path[PATH_SIZE])
{
    const char *parent = getenv("TMPDIR");
    if (!file_real_path(parent != NULL && parent[0] != '\0' ? parent : "/tmp", path))
        return false;
    snprintf(path + strlen(path), PATH_SIZE - strlen(path), "/2048.XXXXXX");
    return mkdtemp(path) != NULL;
}

static bool remove_at(int parent, const char *name)
{
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return errno == ENOENT;
    if (!S_ISDIR(status.st_mode))
        return unlinkat(parent, name, 0) == 0;
    /* A program may have locked us out of a directory of ours. */
    fchmodat(parent, name, S_IRWXU, 0);
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *directory = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (directory == NULL)
        return false;
    for (const struct dirent *entry; (entry = readdir(directory)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_at(descriptor, entry->d_name);
    closedir(directory);
    return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

bool directory_remove(const char *path)
{
    return remove_at(AT_FDCWD, path);
}
