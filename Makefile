# Needs GNU make and a C11 compiler. tests/README.md explains the targets after `uninstall`.
prefix = /usr/local
PREFIX ?= $(prefix)
BINDIR = $(PREFIX)/bin
DATADIR = $(PREFIX)/share
MANDIR = $(DATADIR)/man

BUILD = build
PROGRAM = 2048
RELEASE = 2048-$(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' src/main.c)

CFLAGS ?= -O2
# Loading a shared C library takes longer than a move does, so link it statically where that
# works without so much as a warning. `make LDFLAGS=` links as usual.
LDFLAGS ?= $(if $(shell echo 'int zero; int main(void) { int *volatile at = &zero; return *at; }' | \
	{ $(CC) $(CFLAGS) -static-pie -o $(BUILD)/probe -x c - && $(BUILD)/probe || echo no; } 2>&1),,-static-pie)
COMPILE = $(CC) -std=c11 -Isrc $(CPPFLAGS) $(CFLAGS)

KIT = $(sort $(wildcard src/grade/kit/*/*))
SOURCES = $(wildcard src/*.c src/*/*.c src/*/*/*.c)
HEADERS = $(wildcard src/*/*.h src/*/*/*.h)
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/kit.o

$(PROGRAM): $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

$(BUILD)/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# What the grader builds submissions with goes into the program, as src/grade/build/build.c describes.
$(BUILD)/kit.c: $(KIT)
	@mkdir -p $(@D)
	{ echo 'const unsigned char kit_files[] = {'; \
	  for file in $^; do printf '%s\0' "$${file##*/}" && cat "$$file" && printf '\0'; done | \
	  od -A n -v -t u1 | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; } >$@

$(BUILD)/kit.o: $(BUILD)/kit.c
	$(COMPILE) -c -o $@ $<

demo: $(PROGRAM)
	@PATH="$(abspath $(<D)):$$PATH" examples/play/demo.sh

clean:
	rm -rf $(BUILD) $(PROGRAM)

dist:
	rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile README.md src man tests examples .ci .clang-* .gitattributes .gitignore $(BUILD)/$(RELEASE)
	tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)

# $(call each_file,ACTION) calls ACTION with the mode, the source and the destination.
define each_file
	$(call $1,755,$(PROGRAM),$(BINDIR)/2048)
	$(call $1,755,examples/play/play.sh,$(BINDIR)/2048-play)
	$(call $1,644,man/2048.1,$(MANDIR)/man1/2048.1)
	$(call $1,644,man/2048-grade.1,$(MANDIR)/man1/2048-grade.1)
	$(call $1,644,man/2048.5,$(MANDIR)/man5/2048.5)
	$(call $1,644,examples/completions/2048.bash,$(DATADIR)/bash-completion/completions/2048)
	$(call $1,644,examples/completions/2048.zsh,$(DATADIR)/zsh/site-functions/_2048)
	$(call $1,644,examples/completions/2048.fish,$(DATADIR)/fish/vendor_completions.d/2048.fish)
endef
# install -d would reset the mode of a directory that exists.
install_file = umask 022 && mkdir -p "$$(dirname "$(DESTDIR)$3")" && install -m $1 $2 "$(DESTDIR)$3"
remove_file = rm -f "$(DESTDIR)$3"

install: $(PROGRAM)
	$(call each_file,install_file)

uninstall:
	$(call each_file,remove_file)

include tests/targets.mk

.PHONY: demo clean dist install uninstall
.DELETE_ON_ERROR:
