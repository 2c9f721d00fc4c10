/* The entry point for libFuzzer. CHECK_INPUT is check_boards or check_logs. */
#include "../unit/check.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    CHECK_INPUT((Span){(const char *)bytes, (const char *)bytes + size});
    return 0;
}
