/* usage: unit PROPERTY, or unit boards|logs SAMPLE...   tests/properties.bats runs each. */
#include "check.h"

#include "base/span.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*test)(void);
    } properties[] = {
        {"slide", test_slide},
        {"rotation", test_rotation},
        {"round-trips", test_round_trips},
        {"one-call-is-many", test_one_call_is_many},
        {"packed-slide", test_packed_slide},
        {"runs", test_runs},
        {"infer", test_packed_infer},
        {"evaluation", test_evaluation},
        {"search", test_search},
        {"walks", test_walks},
        {"cache", test_cache},
        {"efforts", test_efforts},
        {"risk", test_risk},
        {"named-moves", test_named_moves},
        {"cuts", test_cuts},
        {"screen", test_screen},
        {"steering", test_steering},
        {"lattices", test_lattices},
    };
    const Span name = span_of(argc > 1 ? argv[1] : "");
    if (argc > 2 && (span_is(name, "boards") || span_is(name, "logs"))) {
        test_mutations(span_is(name, "boards") ? check_boards : check_logs, argv + 2);
        return 0;
    }
    for (size_t index = 0; index < sizeof properties / sizeof *properties; index++) {
        if (span_is(name, properties[index].name)) {
            properties[index].test();
            return 0;
        }
    }
    fputs("unit: there is no such property\n", stderr);
    return 2;
}
