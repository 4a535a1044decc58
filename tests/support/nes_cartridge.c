#include "tests/support/nes_cartridge.h"

#include <string.h>

enum { KB = 1024, PRG_BANK = 8 * KB, CODE_OFFSET = TEST_NES_CODE % PRG_BANK };

static const char frame[] = ".org $E100\n"
                            "start: ldx #$FF\n txs\n lda #$40\n sta $4017\n"
                            "%s\n"
                            "idle: jmp idle\n"
                            "wait_vblank: bit $2002\n bpl wait_vblank\n rts\n"
                            ".ifndef nmi\nnmi: rti\n.endif\n"
                            ".ifndef irq\nirq: rti\n.endif\n"
                            ".res $FFFA - *\n"
                            ".word nmi, start, irq\n";

static char *assemble(const char *code)
{
    test_need_program("ca65");
    g_autofree char *source = g_strdup_printf(frame, code ? code : "");
    test_write("cartridge.s", source);
    test_run_ok("ca65 cartridge.s && ld65 -t none -o cartridge.bin cartridge.o");
    size_t size = 0;
    char *bytes = test_read("cartridge.bin", &size);
    cr_assert_eq(size, PRG_BANK - CODE_OFFSET);
    return bytes;
}

GByteArray *test_nes_rom(TestCartridge cartridge)
{
    g_autofree char *code = assemble(cartridge.code);
    int prg_kb = cartridge.prg_kb ? cartridge.prg_kb : 32;
    size_t size = TEST_NES_HEADER + (size_t)(prg_kb + cartridge.chr_kb) * KB;
    uint8_t *file = g_malloc0(size);
    const uint8_t header[] = {
        'N',
        'E',
        'S',
        0x1A,
        prg_kb / 16,
        cartridge.chr_kb / 8,
        cartridge.mapper << 4 | cartridge.flags,
        cartridge.mapper & 0xF0,
    };
    memcpy(file, header, sizeof header);

    uint8_t *next = file + TEST_NES_HEADER;
    for (int bank = 0; bank < prg_kb / 8; bank++, next += PRG_BANK) {
        next[0] = (uint8_t)bank;
        memcpy(next + CODE_OFFSET, code, PRG_BANK - CODE_OFFSET);
    }
    for (int bank = 0; bank < cartridge.chr_kb; bank++, next += KB)
        next[0] = (uint8_t)bank;
    return g_byte_array_new_take(file, size);
}

HkMachine *test_nes_start(TestCartridge cartridge)
{
    g_autoptr(GByteArray) rom = test_nes_rom(cartridge);
    return test_nes_new(rom->data, rom->len, 0);
}

void test_nes_poke(HkMachine *nes, uint16_t address, uint8_t value)
{
    nes->ops->poke(nes, address, value);
}

void test_nes_poke_video(HkMachine *nes, uint16_t address, uint8_t value)
{
    test_nes_poke(nes, 0x2006, address >> 8);
    test_nes_poke(nes, 0x2006, address & 0xFF);
    test_nes_poke(nes, 0x2007, value);
}
