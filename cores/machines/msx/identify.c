/* Works out what a ROM file is. The format says next to nothing, so this goes by size, header and code. */
#include "cores/machines/msx/cartridge.h"
#include "cores/machines/rom_file.h"

#include <string.h>

enum { PAGE = 0x4000, HEADER_SIZE = 16, HEADER_INIT = 2, HEADER_TEXT = 8, KB = 1024, UNKNOWN = -1 };

#define MAPPER_NAMES "plain, ascii8, ascii16, konami and konami-scc"

/* Where the code favours two mappers equally, the earlier wins. */
static const struct {
    const char *name;
    const char *signature; /* some build tools put this after the header */
    size_t largest;
    uint16_t registers[4]; /* the addresses that programs use */
} mappers[] = {
    [HK_MSX_PLAIN] = {"plain", NULL, 64 * KB, {0}},
    [HK_MSX_ASCII16] = {"ascii16", "ROM_AS16", 4096 * KB, {0x6000, 0x67FF, 0x7000, 0x77FF}},
    [HK_MSX_ASCII8] = {"ascii8", "ROM_ASC8", 2048 * KB, {0x6000, 0x6800, 0x7000, 0x7800}},
    [HK_MSX_KONAMI] = {"konami", "ROM_KON4", 2048 * KB, {0x6000, 0x8000, 0xA000}},
    [HK_MSX_KONAMI_SCC] = {"konami-scc", "ROM_KON5", 2048 * KB, {0x5000, 0x7000, 0x9000, 0xB000}},
};
enum { MAPPER_COUNT = sizeof mappers / sizeof *mappers };

static const struct {
    const char *signature, *name;
} other_mappers[] = {{"ROM_NEO8", "NEO-8"}, {"ROM_NE16", "NEO-16"}, {"ASCII16X", "ASCII16-X"}};

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[1] << 8 | bytes[0]);
}

/* How often the code stores to an address: LD (nn),A, or LD HL,nn and then a store through HL. */
static int count_stores(const uint8_t *rom, size_t size, uint16_t address)
{
    int count = 0;
    const uint8_t *end = rom + size - 1;
    for (const uint8_t *high = rom + 2; (high = memchr(high, address >> 8, (size_t)(end - high))); high++) {
        bool through_hl = high[-2] == 0x21 && (high[1] == 0x36 || (high[1] & 0xF8) == 0x70);
        count += word_at(high - 1) == address && (high[-2] == 0x32 || through_hl);
    }
    return count;
}

static int likeliest_mapper(const uint8_t *rom, size_t size)
{
    int best = UNKNOWN;
    int best_score = 0;
    for (int mapper = HK_MSX_PLAIN + 1; mapper < MAPPER_COUNT; mapper++) {
        int score = 0;
        for (int i = 0; i < 4 && mappers[mapper].registers[i]; i++)
            score += count_stores(rom, size, mappers[mapper].registers[i]);
        if (score > best_score) {
            best = mapper;
            best_score = score;
        }
    }
    return best;
}

static bool refuse_mapper(char *message, const char *name)
{
    return hk_refuse(message, "the %.40s mapper is not supported. The MSX mappers are " MAPPER_NAMES ".", name);
}

static bool guess_mapper(const uint8_t *rom, size_t size, HkMsxMapper *mapper, char *message)
{
    for (size_t i = 0; i < sizeof other_mappers / sizeof *other_mappers; i++) {
        if (hk_has_text_at(rom, size, HEADER_SIZE, other_mappers[i].signature))
            return refuse_mapper(message, other_mappers[i].name);
    }
    for (*mapper = HK_MSX_ASCII16; (int)*mapper < MAPPER_COUNT; (*mapper)++) {
        if (hk_has_text_at(rom, size, HEADER_SIZE, mappers[*mapper].signature))
            return true;
    }
    *mapper = HK_MSX_PLAIN;
    bool could_be_plain = size <= mappers[HK_MSX_PLAIN].largest;
    if (size <= 3 * PAGE || (could_be_plain && !hk_has_text_at(rom, size, 0, "AB")))
        return true;
    int likeliest = likeliest_mapper(rom, size);
    if (likeliest == UNKNOWN) {
        return could_be_plain || hk_refuse(message,
                                           "cannot tell which mapper this %zu KB ROM uses. If it is one of ascii8, "
                                           "ascii16, konami and konami-scc, choose it; no other is supported.",
                                           size / KB);
    }
    /* That board switches as the SCC's does, but also has registers of its own at the top of the second window. */
    if (likeliest == HK_MSX_KONAMI_SCC && count_stores(rom, size, 0x7FFF) && count_stores(rom, size, 0x7FFE))
        return refuse_mapper(message, "Yamanooto");
    *mapper = (HkMsxMapper)likeliest;
    return true;
}

static bool find_mapper(const char *name, HkMsxMapper *mapper, char *message)
{
    for (*mapper = HK_MSX_PLAIN; (int)*mapper < MAPPER_COUNT; (*mapper)++) {
        if (strcmp(name, mappers[*mapper].name) == 0)
            return true;
    }
    return refuse_mapper(message, name);
}

static bool check_file(const uint8_t *rom, size_t size, char *message)
{
    if (size == 0)
        return hk_refuse(message, "the file is empty.");
    const char *kind = hk_foreign_file_kind(rom, size);
    if (!hk_has_text_at(rom, size, 0, "AB") && !hk_has_text_at(rom, size, PAGE, "AB") && !kind && rom[0] == 0xFE)
        kind = "a BLOAD file for disk or tape";
    if (kind)
        return hk_refuse(message, "this is %s, which is not supported: the MSX runs cartridge ROMs only.", kind);
    if (!hk_has_text_at(rom, size, 0, "AB") && !hk_has_text_at(rom, size, PAGE, "AB"))
        return hk_refuse(message, "this is not an MSX cartridge: there is no \"AB\" header at offset 0 or $4000.");
    if (size < (hk_has_text_at(rom, size, 0, "AB") ? 0U : PAGE) + HEADER_SIZE)
        return hk_refuse(message, "the ROM is cut off: it has %zu bytes, and ends inside its header.", size);
    return true;
}

/* An assembler leaves a plain ROM as long as its program, but whatever lays out banks fills them. */
static bool check_size(const HkMsxLayout *layout, bool banked, char *message)
{
    if (!banked || layout->size % HK_MSX_BANK_SIZE == 0)
        return true;
    return hk_refuse(message,
                     "the ROM is cut off: it has %zu bytes, and a banked cartridge is a whole number of 8 KB banks. If "
                     "this is all of your program, pad it to %zu bytes.",
                     layout->size, hk_msx_padded_size(layout));
}

/* A plain ROM starts at $0000 if its header is 16 KB in. A small one sits in the page that INIT points into. */
static const uint8_t *place(const uint8_t *rom, HkMsxLayout *layout)
{
    bool at_start = hk_has_text_at(rom, layout->size, 0, "AB");
    bool second_page = layout->size >= PAGE + HEADER_SIZE && hk_has_text_at(rom, layout->size, PAGE, "AB");
    uint16_t init = word_at(rom + HEADER_INIT);
    bool plain = layout->mapper == HK_MSX_PLAIN;
    if (plain && second_page && (!at_start || layout->size > 2 * PAGE || init < PAGE))
        return rom + PAGE;
    layout->base = plain && layout->size <= PAGE ? init / PAGE * PAGE : PAGE;
    return at_start ? rom : NULL;
}

bool hk_msx_identify(const uint8_t *rom, size_t size, const char *mapper, HkMsxLayout *layout,
                     char message[HK_MESSAGE_SIZE])
{
    *layout = (HkMsxLayout){.size = size};
    if (!check_file(rom, size, message) || !check_size(layout, size > mappers[HK_MSX_PLAIN].largest, message))
        return false;
    if (mapper ? !find_mapper(mapper, &layout->mapper, message) : !guess_mapper(rom, size, &layout->mapper, message))
        return false;
    if (!check_size(layout, layout->mapper != HK_MSX_PLAIN, message))
        return false;
    const char *name = mappers[layout->mapper].name;
    if (size > mappers[layout->mapper].largest) {
        return hk_refuse(message, "the ROM has %zu KB, but the %s mapper reaches only %zu KB.", size / KB, name,
                         mappers[layout->mapper].largest / KB);
    }
    const uint8_t *header = place(rom, layout);
    if (!header)
        return hk_refuse(message, "with the %s mapper, the \"AB\" header must be at the start of the file.", name);

    layout->init = word_at(header + HEADER_INIT);
    if (!layout->init) {
        return hk_refuse(message, "%s is not supported: the header's INIT address is 0, so there is no code to start.",
                         word_at(header + HEADER_TEXT) ? "a BASIC program cartridge" : "an extension ROM");
    }
    if (layout->init >= 3 * PAGE)
        return hk_refuse(message, "the header's INIT address, $%04X, is in RAM: it must be below $C000.", layout->init);
    if (layout->mapper == HK_MSX_PLAIN && layout->init >= layout->base + size) {
        return hk_refuse(message, "the ROM is cut off: it ends at $%04zX, but the header's INIT address is $%04X.",
                         layout->base + size - 1, layout->init);
    }
    return true;
}
