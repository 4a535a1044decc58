# SPDX-License-Identifier: 0BSD
# One project and one game, built for two machines. The NES needs cc65, and the MSX needs SDCC.

HITKIT ?= hitkit
CC65_FLAGS ?= -Oirs --static-locals -W error
SDCC_FLAGS ?= --opt-code-speed --Werror

PROJECT := platformer.hitkit
GAME := $(basename $(notdir $(wildcard game/*.c)))
HEADERS := $(wildcard game/*.h)

.PHONY: all nes msx test clean
.DELETE_ON_ERROR:
.SECONDARY:

all: nes msx
nes: platformer.nes
msx: platformer.rom

test: all
	$(HITKIT) run platformer.nes --script tour.script
	$(HITKIT) run platformer.rom --script tour.script

clean:
	rm -rf build platformer.nes platformer.dbg platformer.rom platformer.noi

# The project says which parts to export. Each machine gets its own header, since its graphics differ.
build/%/platformer.h: $(PROJECT)
	mkdir -p $(@D)
	$(HITKIT) export $< --format header --target $* -o $@

# The NES. With HK_USE_CHR the exported patterns go to the cartridge's CHR ROM.

NES_C = cl65 -t none -g $(CC65_FLAGS) --bss-name GAME -I game -I build/nes -c -o $@ $<

build/nes/platformer.s: $(PROJECT) build/nes/platformer.h
	$(HITKIT) export $< --format ca65 -o $@

build/nes/platformer.o: build/nes/platformer.s
	ca65 -g -D HK_USE_CHR=1 -o $@ $<

build/nes/start.o: nes/start.s build/nes/platformer.h
	ca65 -g -o $@ $<

build/nes/%.o: nes/%.c $(HEADERS) build/nes/platformer.h
	$(NES_C)

build/nes/%.o: game/%.c $(HEADERS) build/nes/platformer.h
	$(NES_C)

platformer.nes: nes/nrom.cfg $(patsubst %,build/nes/%.o,start machine $(GAME) platformer)
	ld65 -C $< --dbgfile platformer.dbg -o $@ $(filter %.o,$^) none.lib

# The MSX: a 32 KB cartridge at $4000, with its variables at $C000. start.rel must be linked first.

MSX_C = sdcc -mz80 $(SDCC_FLAGS) -I game -I build/msx -c -o $@ $<

build/msx/platformer.s: $(PROJECT) build/msx/platformer.h
	$(HITKIT) export $< --format sdas -o $@

build/msx/platformer.rel: build/msx/platformer.s
	sdasz80 -o $@ $<

build/msx/start.rel: msx/start.s build/msx/platformer.h
	sdasz80 -o $@ $<

build/msx/%.rel: msx/%.c $(HEADERS) build/msx/platformer.h
	$(MSX_C)

build/msx/%.rel: game/%.c $(HEADERS) build/msx/platformer.h
	$(MSX_C)

platformer.rom: $(patsubst %,build/msx/%.rel,start machine $(GAME) platformer)
	sdcc -mz80 --no-std-crt0 --code-loc 0x4000 --data-loc 0xC000 -o build/msx/platformer.ihx $^
	makebin -s 49152 -o 16384 build/msx/platformer.ihx $@
	cp build/msx/platformer.noi platformer.noi
