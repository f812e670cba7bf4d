# The libraries that others link, `make install` (PREFIX, DESTDIR) and `make deb`.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
UNITDIR ?= $(PREFIX)/lib/systemd/system

VERSION := $(shell sed -n 's/.*define OURO_VERSION "\(.*\)"/\1/p' include/ouro/ouro.h)
# Callers allocate the structs, so any minor release may change the ABI.
ABI := $(basename $(VERSION))

ifeq ($(shell uname),Darwin)
SHARED_LINK := libouro.dylib
SHARED_NAME := libouro.$(ABI).dylib
SHARED_FLAGS = -dynamiclib -install_name '$(LIBDIR)/$(SHARED_NAME)'
keep_public = nm -gjU $(1) | grep '^_ouro_' > $(1).public && nmedit -s $(1).public $(1)
else
SHARED_LINK := libouro.so
SHARED_NAME := libouro.so.$(ABI)
SHARED_FLAGS = -shared -Wl,-soname,$(SHARED_NAME)
OBJCOPY ?= objcopy
keep_public = $(OBJCOPY) --wildcard --keep-global-symbol='ouro_*' $(1)
endif

.PHONY: install uninstall deb test-clean-root

all: $(BUILD)/lib/libouro.a $(BUILD)/lib/$(SHARED_NAME)

# One object with only ouro_* left global: a snake game is likely to have its own game_new.
$(BUILD)/lib/libouro.o: $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LD) -r $^ -o $@
	$(call keep_public,$@)

$(BUILD)/lib/libouro.a: $(BUILD)/lib/libouro.o

$(BUILD)/lib/$(SHARED_NAME): $(BUILD)/lib/libouro.o
	$(LINK) $(SHARED_FLAGS) $< -lm -o $@

# $(call fill,TEMPLATE,DESTINATION)
fill = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@BINDIR@|$(BINDIR)|' -e 's|@LIBDIR@|$(LIBDIR)|' \
	-e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' $(1) > '$(2)' && chmod 644 '$(2)'

install: all
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(LIBDIR)/pkgconfig' \
		'$(DESTDIR)$(INCLUDEDIR)/ouro' '$(DESTDIR)$(MANDIR)/man1' '$(DESTDIR)$(UNITDIR)'
	install $(BUILD)/ouro '$(DESTDIR)$(BINDIR)'
	install -m 644 $(BUILD)/lib/libouro.a $(BUILD)/lib/$(SHARED_NAME) '$(DESTDIR)$(LIBDIR)'
	ln -sf $(SHARED_NAME) '$(DESTDIR)$(LIBDIR)/$(SHARED_LINK)'
	install -m 644 include/ouro/ouro.h '$(DESTDIR)$(INCLUDEDIR)/ouro'
	install -m 644 docs/ouro.1 '$(DESTDIR)$(MANDIR)/man1'
	$(call fill,packaging/ouro.pc.in,$(DESTDIR)$(LIBDIR)/pkgconfig/ouro.pc)
	$(call fill,packaging/ouro.service.in,$(DESTDIR)$(UNITDIR)/ouro.service)
	@if [ -z '$(DESTDIR)' ] && [ -w /etc/ld.so.cache ]; then /sbin/ldconfig; fi

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/ouro' '$(DESTDIR)$(MANDIR)/man1/ouro.1' \
		'$(DESTDIR)$(INCLUDEDIR)/ouro/ouro.h' '$(DESTDIR)$(UNITDIR)/ouro.service' \
		$(foreach name,libouro.a $(SHARED_NAME) $(SHARED_LINK) pkgconfig/ouro.pc, \
			'$(DESTDIR)$(LIBDIR)/$(name)')
	-rmdir '$(DESTDIR)$(INCLUDEDIR)/ouro'

deb:
	@$(PACKAGES) install build deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) -s $(PARALLEL) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	@packaging/deb.sh $(BUILD)/deb/root $(VERSION) $(BUILD)

# Needs root, debootstrap, iproute2 and the network, and takes some minutes.
test-clean-root: build/venv/installed
	$(PYTEST) tests/clean_root $(PYTEST_ARGS)
