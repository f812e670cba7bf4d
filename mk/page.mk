# The page at /play is built into the program.

$(BUILD)/src/server/http/page.o: $(patsubst src/%,$(BUILD)/%.bytes,$(wildcard src/page/*))

$(BUILD)/page/%.bytes: src/page/%
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

LINTS += lint-page

.PHONY: lint-page
lint-page: $(JAVASCRIPT_TOOLS)
	clients/javascript/node_modules/.bin/eslint --config clients/javascript/eslint.config.js src/page
