#include "os/posix.h"

#include "os/file.h"

#include <poll.h>
#include <sys/file.h>

static FileInfo info_from(int result, const struct stat *status)
{
    if (result != 0)
        return (FileInfo){.kind = FILE_MISSING};
    const FileKind kind = S_ISREG(status->st_mode)   ? FILE_REGULAR
                          : S_ISDIR(status->st_mode) ? FILE_DIRECTORY
                                                     : FILE_SPECIAL;
    return (FileInfo){kind, (uint64_t)status->st_dev, (uint64_t)status->st_ino, status->st_size};
}

FileInfo file_info(const char *path)
{
    struct stat status;
    return info_from(stat(path, &status), &status);
}

FileInfo file_info_of(int descriptor)
{
    struct stat status;
    return info_from(fstat(descriptor, &status), &status);
}

bool file_is_same(FileInfo first, FileInfo second)
{
    return first.kind == FILE_REGULAR && second.kind == FILE_REGULAR &&
           first.device == second.device && first.inode == second.inode;
}

static int close_with_error(int descriptor, int error)
{
    close(descriptor);
    errno = error;
    return -1;
}

int file_adopt(int descriptor)
{
    if (descriptor < 0 ||
        (descriptor > STDERR_FILENO && fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0))
        return descriptor;
    const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close_with_error(descriptor, errno);
    return moved;
}

int file_open_with(const char *path, int flags, int mode)
{
    const int descriptor = open(path, flags | O_NOCTTY | O_CLOEXEC, mode);
    return descriptor > STDERR_FILENO ? descriptor : file_adopt(descriptor);
}

int file_open(const char *path)
{
    return file_open_with(path, O_RDONLY, 0);
}

int file_create(const char *path)
{
    return file_open_with(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
}

int file_lock(const char *path)
{
    for (;;) {
        const int descriptor = file_open_with(path, O_RDWR, 0);
        struct stat status;
        if (descriptor < 0)
            return -1;
        if (flock(descriptor, LOCK_EX) != 0 || fstat(descriptor, &status) != 0)
            return close_with_error(descriptor, errno);
        /* The superuser can open any file, but the mode still says what was meant. */
        if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
            return close_with_error(descriptor, EACCES);
        /* Whoever held the lock may have renamed another file into this one's place. */
        if (!S_ISREG(status.st_mode) || file_is_same(info_from(0, &status), file_info(path)))
            return descriptor;
        close(descriptor);
    }
}

/* Another process may have made a shared pipe or terminal non-blocking. */
static bool should_retry(int descriptor, short event)
{
    return errno == EINTR ||
           (errno == EAGAIN && poll(&(struct pollfd){descriptor, event, 0}, 1, -1) >= 0);
}

ptrdiff_t file_read(int descriptor, char *bytes, size_t size)
{
    ptrdiff_t count;
    do
        count = read(descriptor, bytes, size);
    while (count < 0 && should_retry(descriptor, POLLIN));
    return count;
}

bool file_write(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ptrdiff_t count = write(descriptor, bytes + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (!should_retry(descriptor, POLLOUT))
            return false;
    }
    return true;
}

bool file_sync(int descriptor)
{
#ifdef F_FULLFSYNC
    /* On macOS fsync leaves the data in the drive's cache, which may write it in any order. Not
     * every file system there can do better. */
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}
