#include "os/posix.h"

#include "grade/run/pipe.h"

#include "os/file.h"

#include <sys/select.h>
#include <sys/socket.h>

static bool adopt_pair(int ends[2])
{
    ends[0] = file_adopt(ends[0]);
    ends[1] = file_adopt(ends[1]);
    if (ends[0] >= 0 && ends[1] >= 0 && ends[0] < FD_SETSIZE && ends[1] < FD_SETSIZE)
        return true;
    close(ends[0]);
    close(ends[1]);
    errno = EMFILE;
    return false;
}

bool pipe_open(int ends[2])
{
    return pipe(ends) == 0 && adopt_pair(ends);
}

bool pipe_open_two_way(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && adopt_pair(ends);
}
