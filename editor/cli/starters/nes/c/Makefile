# Needs GNU make, hitkit and cc65. README.md lists the targets.
# SPDX-License-Identifier: 0BSD

ROM = game.nes
SYMBOLS = game.lbl
CFLAGS = -Oirs
OBJECTS = build/crt0.o build/hitboxes.o $(patsubst %.c,build/%.o,$(wildcard *.c))

EXPORTS = build/hitboxes.s build/hitboxes.h
PARTS = --target nes --parts tables,graphics,routines,wrappers
define EXPORT
$(HITKIT) export game.hitkit --format ca65 $(PARTS) -o build/hitboxes.s
$(HITKIT) export game.hitkit --format header $(PARTS) -o build/hitboxes.h
endef
include hitkit.mk

$(ROM): nrom.cfg $(OBJECTS)
	ld65 -C nrom.cfg -Ln $(SYMBOLS) -o $@ $(OBJECTS) none.lib

build/%.o: %.c $(wildcard *.h) build/hitboxes.h Makefile
	cc65 -t none -g $(CFLAGS) -I build -D SCREEN_HEIGHT=240 -o build/$*.s $<
	ca65 -g -o $@ build/$*.s

build/crt0.o: crt0.s startup.inc | build/exported
	ca65 -g -o $@ $<

# HK_USE_CHR sends the patterns to the cartridge's pattern ROM.
build/hitboxes.o: build/hitboxes.s
	ca65 -g -D HK_USE_CHR=1 -o $@ $<
