#include "os/posix.h"

#include "grade/run/machine.h"

#include "grade/run/path.h"

#include <sched.h>
#include <sys/random.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

void machine_set_variable(const char *setting)
{
    char name[64];
    const size_t length = strcspn(setting, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, setting);
    setenv(name, setting + length + (setting[length] == '='), 1);
}

bool machine_secret(uint64_t *secret)
{
    return getentropy(secret, sizeof *secret) == 0;
}

void machine_fix_addresses(void)
{
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE);
#endif
}

int machine_cores(void)
{
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

int machine_threads(void)
{
    char load[128];
    const char *slash = strchr(file_get("/proc/loadavg", load, sizeof load), '/');
    return slash != NULL ? (int)strtol(slash + 1, NULL, 10) : 0;
}
