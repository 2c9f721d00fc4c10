PREFIX = /usr/local
CFLAGS ?= -O2
BUILD = build
PROGRAM = 2048

SOURCES = $(wildcard src/*.c src/*/*.c)
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o)
HEADERS = $(wildcard src/*/*.h)

$(PROGRAM): $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(OBJECTS)

$(BUILD)/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -Isrc $(CPPFLAGS) $(CFLAGS) -c -o $@ $<
