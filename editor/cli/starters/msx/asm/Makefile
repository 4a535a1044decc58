# Needs GNU make, hitkit and pasmo. README.md lists the targets.
# SPDX-License-Identifier: 0BSD

ROM = game.rom
SYMBOLS = game.sym

EXPORTS = build/hitboxes.asm
EXPORT = $(HITKIT) export game.hitkit --format pasmo --parts tables,graphics,routines -o build/hitboxes.asm
include hitkit.mk

$(ROM): $(wildcard *.asm) $(EXPORTS)
	pasmo -I build main.asm $@ $(SYMBOLS)
