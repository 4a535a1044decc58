# Needs GNU make, hitkit and SDCC 4.2 or later. README.md lists the targets.
# SPDX-License-Identifier: 0BSD

ROM = game.rom
SYMBOLS = game.noi
CFLAGS = --opt-code-speed
OBJECTS = build/crt0.rel build/hitboxes.rel $(patsubst %.c,build/%.rel,$(wildcard *.c))

EXPORTS = build/hitboxes.s build/hitboxes.h
PARTS = --target msx --parts tables,graphics,routines,wrappers
define EXPORT
$(HITKIT) export game.hitkit --format sdas $(PARTS) -o build/hitboxes.s
$(HITKIT) export game.hitkit --format header $(PARTS) -o build/hitboxes.h
endef
include hitkit.mk

# A 32 KB cartridge at 0x4000, for a machine with 16 KB of RAM or more. makebin fails if the program outgrows it.
$(ROM): $(OBJECTS)
	sdcc -mz80 --no-std-crt0 --code-loc 0x4000 --data-loc 0xC000 -o build/game.ihx $(OBJECTS)
	makebin -s 49152 build/game.ihx build/game.bin
	cp build/game.noi $(SYMBOLS)
	tail -c 32768 build/game.bin > $@

build/%.rel: %.c $(wildcard *.h) build/hitboxes.h Makefile
	sdcc -mz80 $(CFLAGS) -I build -D SCREEN_HEIGHT=192 -c -o $@ $<

build/crt0.rel: crt0.s | build/exported
	sdasz80 -o $@ $<

build/hitboxes.rel: build/hitboxes.s
	sdasz80 -o $@ $<
