#include "os/posix.h"

#include "grade/run/landlock.h"

#include "base/span.h"
#include "base/text.h"
#include "grade/run/kernel.h"
#include "os/file.h"

#ifdef PROCESSOR

#include <sys/syscall.h>

/* Landlock's rights. */
enum {
    MAY_RUN = 1 << 0,
    MAY_WRITE = 1 << 1,
    MAY_READ = 1 << 2,
    MAY_LIST = 1 << 3,
    MAY_MAKE_DEVICES = 1 << 6 | 1 << 11,
    MAY_TRUNCATE = 1 << 14,
    MAY_CONTROL = 1 << 15,
    MAY_USE_DEVICE = MAY_READ | MAY_WRITE | MAY_CONTROL,
};

/* Some vendors' kernels claim a higher ABI than they have, so lower ones are tried too. */
Ruleset landlock_create(void)
{
    enum { ASK_ABI = 1, SCOPE_SOCKETS_AND_SIGNALS = 3 };
    for (int abi = (int)syscall(CALL_CREATE_RULESET, NULL, 0, ASK_ABI); abi > 0; abi--) {
        const int bits =
            13 + (abi >= ABI_RENAMING) + (abi >= ABI_TRUNCATION) + (abi >= ABI_CONTROL);
        const uint64_t wanted[] = {(UINT64_C(1) << bits) - 1, 0,
                                   abi >= ABI_SIGNALS ? SCOPE_SOCKETS_AND_SIGNALS : 0};
        const int descriptor =
            file_adopt((int)syscall(CALL_CREATE_RULESET, wanted, sizeof wanted, 0));
        if (descriptor >= 0)
            return (Ruleset){descriptor, abi, wanted[0]};
    }
    return (Ruleset){.descriptor = -1};
}

static bool grant(Ruleset ruleset, int descriptor, uint64_t rights)
{
    enum { RULE_BENEATH = 1 };
    const struct {
        uint64_t rights;
        int32_t descriptor;
    } rule = {rights & ruleset.guarded, descriptor};
    return syscall(CALL_ADD_RULE, ruleset.descriptor, RULE_BENEATH, &rule, 0) == 0;
}

static bool grant_path(Ruleset ruleset, const char *path, uint64_t rights)
{
    const int descriptor = open(path, O_PATH | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT;
    /* A file cannot be given the right of a directory. */
    const bool is_granted = grant(ruleset, descriptor, rights) ||
                            grant(ruleset, descriptor, rights & ~(uint64_t)MAY_LIST);
    return close(descriptor) == 0 && is_granted;
}

static bool grant_each(Ruleset ruleset, Span paths, uint64_t rights)
{
    while (!span_is_empty(paths))
        if (!grant_path(ruleset, span_cut(&paths, '\0').start, rights))
            return false;
    return true;
}

/* To write /dev/zero would be to have shared memory, which the limit on memory does not count. */
bool landlock_grant(Ruleset ruleset, const char *writable, const Reach *reach, int terminal)
{
    static const char devices[] = "/dev/null\0/dev/random\0/dev/urandom\0/dev/tty";
    return grant_path(ruleset, writable, ~(uint64_t)(MAY_MAKE_DEVICES | MAY_CONTROL)) &&
           grant_each(ruleset, text_span(&reach->paths), MAY_READ | MAY_LIST | MAY_RUN) &&
           grant_each(ruleset, text_span(&reach->listed), MAY_LIST) &&
           grant_each(ruleset, (Span){devices, devices + sizeof devices}, MAY_USE_DEVICE) &&
           grant_path(ruleset, "/dev/zero", MAY_READ) &&
           (terminal < 0 || grant(ruleset, terminal, MAY_USE_DEVICE));
}

#endif
