# `make` builds build/ouro and libouro. Also: run, test, lint, bench, install, clean.
# SANITIZE=address,undefined or SANITIZE=thread builds and tests in a folder of its own.

comma := ,
BUILD ?= build$(if $(SANITIZE),/$(subst $(comma),-,$(SANITIZE)))
CFLAGS ?= $(if $(SANITIZE),-O1,-O3) -g
LIBRARIES := libuv libcjson libmicrohttpd libcurl popt

OURO_CPPFLAGS := -Iinclude -Isrc -Itests -I$(BUILD) -D_GNU_SOURCE \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null))
# No fused multiply-add, so that every machine picks the same move.
OURO_CFLAGS := -std=c11 -Wall -Wextra -Wshadow -Wstrict-prototypes $(if $(WERROR),-Werror) \
	-pthread -fPIC -fno-semantic-interposition -ffp-contract=off \
	$(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
COMPILE = $(CC) $(OURO_CPPFLAGS) $(CPPFLAGS) $(OURO_CFLAGS) $(CFLAGS)
LINK = $(CC) $(OURO_CFLAGS) $(CFLAGS) $(LDFLAGS)
OURO_LDLIBS = $(shell pkg-config --libs $(LIBRARIES)) -lm

sources = $(sort $(shell find $(wildcard $(1)) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call sources,$(1)))
LIBRARY_FOLDERS := $(addprefix src/,base game search solo arena decide)
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_FOLDERS))
PROGRAM_OBJECTS := $(filter-out $(LIBRARY_OBJECTS) %/cli/main.o,$(call objects,src))

.PHONY: all clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/ouro $(BUILD)/libouro.a

$(BUILD)/ouro: $(BUILD)/src/cli/main.o $(BUILD)/program.a $(BUILD)/libouro.a
	$(LINK) $^ $(OURO_LDLIBS) -o $@

$(BUILD)/libouro.a: $(LIBRARY_OBJECTS)
$(BUILD)/program.a: $(PROGRAM_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

clean:
	rm -rf build

include $(wildcard mk/*.mk)
-include $(patsubst %.o,%.d,$(call objects,src tests tools examples))
