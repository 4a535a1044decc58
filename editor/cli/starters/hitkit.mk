# Exports game.hitkit, and gives the targets test, play, edit and clean.
# SPDX-License-Identifier: 0BSD
#
# The Makefile sets ROM, SYMBOLS, EXPORTS (files in build/) and the commands EXPORT, and then includes this.

# If the hitkit that made this folder was not on PATH, .hitkit-path names it. Once it is gone, PATH is used.
# "make HITKIT=/some/hitkit" overrides both.
HITKIT ?= $(shell test -x "$$(cat .hitkit-path 2>/dev/null)" && echo '"$$(cat .hitkit-path)"' || echo hitkit)

.DEFAULT_GOAL := $(ROM)
.DELETE_ON_ERROR:
.PHONY: test play edit clean missing

# Export leaves an unchanged file untouched, so that nothing is assembled again. The stamp records when it began.
build/exported: game.hitkit Makefile $(if $(filter-out $(wildcard $(EXPORTS)),$(EXPORTS)),missing)
	@mkdir -p build && touch $@.new
	$(EXPORT)
	@mv $@.new $@

$(EXPORTS): build/exported ;

test: $(ROM)
	$(HITKIT) run $(ROM) --script test.script
	@echo "test.script passed. Its picture is build/hit.png."

play: $(ROM)
	$(HITKIT) play $(ROM)

edit:
	$(HITKIT) edit game.hitkit

clean:
	rm -rf build $(ROM) $(SYMBOLS)
