# The targets that check the program. The Makefile includes this.
CORE = $(filter-out src/main.c src/commands/% src/cli/% src/store/% src/grade/%,$(SOURCES)) \
	$(patsubst %,src/grade/%.c,slide/answer run/screen game/view game/lattice game/policy)
CORE_OBJECTS = $(CORE:%.c=$(BUILD)/%.o)
UNIT = $(wildcard tests/unit/*.c)
TOOLS = $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/tools/*.c))
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

TESTS = $(wildcard tests/*/*.bats)
CORES = $(shell getconf _NPROCESSORS_ONLN)
FUZZ_SECONDS = 300

# Many tests wait more than they work, so twice as many files run as there are cores.
test:
	@$(MAKE) -s $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(CORES)) $(PROGRAM) $(BUILD)/unit $(BUILD)/spy $(TOOLS)
	@PROGRAM="$(abspath $(PROGRAM))" BUILD="$(abspath $(BUILD))" tests/tools/bats.sh $$((2 * $(CORES))) $(TESTS)

check: test

# The portable twin of the fast path is the one in use here, so that both get the whole suite.
# A sanitizer's own exit status, 1, would pass for "no change".
sanitize:
	ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 \
		$(MAKE) test LONG=1 BUILD=$(BUILD)/sanitize PROGRAM=$(BUILD)/sanitize/2048 \
		CFLAGS='$(SANITIZE)' CPPFLAGS=-DPORTABLE LDFLAGS=

coverage:
	rm -rf $(BUILD)/coverage
	GCOV_ERROR_FILE=$(abspath $(BUILD))/coverage/errors \
		$(MAKE) test LONG=1 BUILD=$(BUILD)/coverage PROGRAM=$(BUILD)/coverage/2048 \
		CC=gcc CFLAGS='-O0 --coverage' LDFLAGS=
	tests/tools/coverage.sh $(BUILD)/coverage

lint:
	tests/tools/lint.sh

portable:
	MAKE="$(MAKE)" tests/tools/portable.sh $(BUILD)/portable

fuzz: fuzz-boards fuzz-logs

fuzz-boards fuzz-logs: fuzz-%: $(BUILD)/fuzz/%
	@mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=25 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$<. $<.corpus tests/samples/$* tests/samples/series

bench: $(PROGRAM) $(BUILD)/unit $(BUILD)/spy $(TOOLS) $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
	PROGRAM="$(abspath $(PROGRAM))" BUILD="$(abspath $(BUILD))" tests/bench/run.sh $(BENCH)

$(BUILD)/unit: $(UNIT) $(wildcard tests/unit/*.h) $(CORE_OBJECTS)
	$(COMPILE) $(LDFLAGS) -o $@ $(UNIT) $(CORE_OBJECTS)

# The program again, but with some calls in these files sent through tests/spy/spy.c.
SPIED = src/os/file.c src/os/replace.c src/play/player.c src/grade/run/landlock.c src/grade/run/activity.c src/grade/bot/exam.c
$(BUILD)/spied/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -Dfsync=spy_fsync -Drename=spy_rename -Dfast_play=spy_fast_play -Dsyscall=spy_syscall -Dopendir=spy_opendir $(if $(filter %/exam.c,$<),-Dsystem_now=spy_now) -c -o $@ $<

$(BUILD)/spy: tests/spy/spy.c $(SPIED:%.c=$(BUILD)/spied/%.o) $(filter-out $(SPIED:%.c=$(BUILD)/%.o),$(OBJECTS))
	$(COMPILE) $(LDFLAGS) -o $@ $^

$(BUILD)/fuzz/%: tests/fuzz/target.c $(filter-out %/main.c,$(UNIT)) $(CORE) $(HEADERS)
	@mkdir -p $(@D)
	clang -std=c11 -Isrc $(SANITIZE) -fsanitize=fuzzer -DCHECK_INPUT=check_$* -o $@ $(filter %.c,$^)

$(BUILD)/bench/tune: tests/bench/tune.c $(CORE_OBJECTS)
	@mkdir -p $(@D)
	$(COMPILE) -o $@ $^ -lm

# These stand in for other people's programs, so they are built plainly whatever the flags. Those
# whose start-up time counts are linked as the program is.
$(BUILD)/tools/student $(BUILD)/bench/empty $(BUILD)/bench/rally: TOOL_FLAGS = $(LDFLAGS)
$(BUILD)/bench/yardstick: TOOL_FLAGS = -O3 -march=native $(LDFLAGS)
$(BUILD)/%: tests/%.c
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 $(TOOL_FLAGS) -o $@ $<

.PHONY: test check sanitize coverage lint portable fuzz fuzz-boards fuzz-logs bench
