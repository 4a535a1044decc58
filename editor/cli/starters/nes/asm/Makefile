# Needs GNU make, hitkit, and cc65's ca65 and ld65. README.md lists the targets.
# SPDX-License-Identifier: 0BSD

ROM = game.nes
SYMBOLS = game.lbl

EXPORTS = build/hitboxes.s
EXPORT = $(HITKIT) export game.hitkit --format ca65 --parts tables,graphics,routines -o build/hitboxes.s
include hitkit.mk

$(ROM): nrom.cfg build/main.o
	ld65 -C nrom.cfg -Ln $(SYMBOLS) -o $@ build/main.o

build/main.o: $(wildcard *.s *.inc) $(EXPORTS)
	ca65 -g -I build -o $@ main.s
