#include "os/posix.h"

#include "os/replace.h"

enum { LINKS_MAX = 40 };

/* Puts the name in place of the path's last part, or of all of it if the name is absolute. */
static bool set_last_part(char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    const size_t kept = slash == NULL || name[0] == '/' ? 0 : (size_t)(slash + 1 - path);
    if (kept + strlen(name) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, strlen(name) + 1);
    return true;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static bool follow_links(char *target, const char *path)
{
    char link[PATH_SIZE];
    target[0] = '\0';
    for (int links = 0; links < LINKS_MAX; links++) {
        if (!set_last_part(target, path))
            return false;
        const ptrdiff_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        path = link;
    }
    errno = ELOOP;
    return false;
}

static void remove_temporary(void *replacement)
{
    unlink(((Replacement *)replacement)->temporary);
}

static bool copy_mode(int descriptor, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        status.st_mode = 0666 & ~mask;
    } else if (fchown(descriptor, status.st_uid, status.st_gid) != 0 &&
               fchown(descriptor, (uid_t)-1, status.st_gid) != 0) {
        /* Only the superuser can give a file away, and then what it runs as must not change. */
        status.st_mode &= ~(mode_t)(S_ISUID | S_ISGID);
    }
    /* Some file systems have no modes. */
    return fchmod(descriptor, status.st_mode & 07777) == 0 || errno == EPERM || errno == ENOTSUP;
}

bool replace_begin(Replacement *replacement, const char *path)
{
    if (!follow_links(replacement->target, path))
        return false;
    memcpy(replacement->temporary, replacement->target, strlen(replacement->target) + 1);
    if (!set_last_part(replacement->temporary, ".2048.XXXXXX"))
        return false;
    guard_hold();
    const int descriptor = mkstemp(replacement->temporary), error = errno;
    if (descriptor >= 0)
        guard_add(&replacement->guard, remove_temporary, replacement);
    guard_release();
    errno = error;
    replacement->descriptor = file_adopt(descriptor);
    return replacement->descriptor >= 0 && copy_mode(replacement->descriptor, replacement->target);
}

bool replace_prepare(Replacement *replacement)
{
    return file_sync(replacement->descriptor) && file_close(replacement->descriptor);
}

bool replace_commit(Replacement *replacement)
{
    if (rename(replacement->temporary, replacement->target) != 0)
        return false;
    guard_remove(&replacement->guard);
    /* The new name is safe from a power cut once its directory is. It is too late to fail now. */
    const int directory =
        set_last_part(replacement->temporary, ".") ? file_open(replacement->temporary) : -1;
    if (directory >= 0) {
        file_sync(directory);
        close(directory);
    }
    return true;
}
