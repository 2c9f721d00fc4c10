/* A kill leaves the temporary file behind. So its name is made from the target's, which lets the
 * next call find it, and it is locked while in use, which tells it from one that is still alive. */
#include "os/posix.h"

#include "os/replace.h"

#include "base/hash.h"
#include "base/span.h"

#include <sys/file.h>

enum {
    LINKS_MAX = 40,         /* Linux follows this many symlinks before it gives ELOOP. */
    ATTEMPTS_MAX = 1 << 16, /* How many names are tried for the temporary file. */
};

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

/* Six hex digits of a hash fit any file system, however long the target's name is. */
static bool name_temporary(Replacement *replacement, uint32_t attempt)
{
    const char *target = replacement->target, *slash = strrchr(target, '/');
    char name[sizeof ".2048.XXXXXX"];
    const uint64_t hash = hash_of_span(span_of(slash != NULL ? slash + 1 : target));
    snprintf(name, sizeof name, ".2048.%06x", (unsigned)((hash + attempt) & 0xFFFFFF));
    memcpy(replacement->temporary, target, strlen(target) + 1);
    return set_last_part(replacement->temporary, name);
}

static void remove_if_abandoned(const char *path)
{
    const int descriptor = file_open_with(path, O_RDWR | O_NOFOLLOW | O_NONBLOCK, 0);
    if (descriptor < 0)
        return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 &&
        file_is_same(file_info_of(descriptor), file_info(path)))
        unlink(path);
    close(descriptor);
}

/* Fails with EEXIST if the name is another call's. */
static int create_locked(const char *path)
{
    remove_if_abandoned(path);
    const int descriptor = file_open_with(path, O_RDWR | O_CREAT | O_EXCL, 0600);
    if (descriptor < 0)
        return -1;
    /* Until it is locked, another call may take it for abandoned. */
    flock(descriptor, LOCK_EX);
    if (file_is_same(file_info_of(descriptor), file_info(path)))
        return descriptor;
    close(descriptor);
    errno = EEXIST;
    return -1;
}

bool replace_begin(Replacement *replacement, const char *path)
{
    if (!follow_links(replacement->target, path))
        return false;
    int descriptor = -1;
    guard_hold();
    for (uint32_t attempt = 0; attempt < ATTEMPTS_MAX && name_temporary(replacement, attempt);
         attempt++)
        if ((descriptor = create_locked(replacement->temporary)) >= 0 || errno != EEXIST)
            break;
    const int error = errno;
    if (descriptor >= 0)
        guard_add(&replacement->guard, remove_temporary, replacement);
    guard_release();
    errno = error;
    replacement->descriptor = descriptor;
    return descriptor >= 0 && copy_mode(descriptor, replacement->target);
}

bool replace_commit(Replacement *replacement)
{
    if (!file_sync(replacement->descriptor))
        return false;
    guard_hold();
    const bool is_renamed = rename(replacement->temporary, replacement->target) == 0;
    if (is_renamed)
        guard_remove(&replacement->guard);
    guard_release();
    if (!is_renamed)
        return false;
    /* The new name is safe from a power cut once its directory is. It is too late to fail now. */
    const int directory =
        set_last_part(replacement->temporary, ".") ? file_open(replacement->temporary) : -1;
    if (directory >= 0) {
        file_sync(directory);
        close(directory);
    }
    close(replacement->descriptor);
    return true;
}
