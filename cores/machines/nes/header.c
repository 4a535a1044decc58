#include "cores/machines/nes/header.h"

#include "cores/machines/nes/mapper.h"
#include "cores/machines/rom_file.h"

#include <stdio.h>
#include <string.h>

enum { HEADER_SIZE = 16, KB = 1024, PRG_UNIT = 16 * KB, CHR_UNIT = 8 * KB, RAM_UNIT = 8 * KB };
enum { FLAG_VERTICAL = 1, FLAG_BATTERY = 2, FLAG_TRAINER = 4, FLAG_FOUR_SCREENS = 8 };
enum { MOST_PRG_RAM = 32 * KB, MOST_CHR_RAM = 256 * KB };

/* The oldest headers end at byte 6, and tools wrote their own names over the rest. */
typedef enum { ARCHAIC, INES, NES_2 } Version;

static const struct {
    int number;
    const char *name;
} other_mappers[] = {
    {5, "MMC5"},
    {9, "MMC2"},
    {10, "MMC4"},
    {11, "Color Dreams"},
    {13, "CPROM"},
    {16, "Bandai FCG"},
    {19, "Namco 163"},
    {20, "Famicom Disk System"},
    {21, "VRC4"},
    {22, "VRC2"},
    {23, "VRC2/VRC4"},
    {24, "VRC6"},
    {25, "VRC2/VRC4"},
    {26, "VRC6"},
    {28, "Action 53"},
    {31, "NSF-style banking"},
    {34, "BNROM/NINA-001"},
    {66, "GxROM"},
    {69, "Sunsoft FME-7"},
    {71, "Camerica"},
    {85, "VRC7"},
    {111, "GTROM"},
    {118, "TxSROM"},
    {119, "TQROM"},
    {206, "DxROM"},
    {218, "Magic Floor"},
};

static bool check_format(const uint8_t *file, size_t size, char message[HK_MESSAGE_SIZE])
{
    if (!hk_has_text_at(file, size, 0, "NES\x1A")) {
        const char *kind = hk_foreign_file_kind(file, size);
        if (kind)
            return hk_refuse(message, "this is %s; only iNES and NES 2.0 cartridges (.nes) run", kind);
        return hk_refuse(message, "this is not a NES cartridge: it does not start with an iNES header (\"NES\", $1A)");
    }
    if (size < HEADER_SIZE)
        return hk_refuse(message, "the file is cut off inside its header: it has %zu bytes of %d", size, HEADER_SIZE);
    return true;
}

/* NES 2.0 can also give a size as an odd number times a power of two. No file is as large as the cap. */
static uint64_t rom_size(unsigned low, unsigned high, unsigned unit)
{
    if (high < 15)
        return (uint64_t)(high << 8 | low) * unit;
    return (uint64_t)(low % 4 * 2 + 1) << (low / 4 < 28 ? low / 4 : 28);
}

/* Two sizes in one byte, plain and battery-backed, each 64 << n. */
static size_t ram_size(unsigned shifts)
{
    return (shifts % 16 ? (size_t)64 << shifts % 16 : 0) + (shifts / 16 ? (size_t)64 << shifts / 16 : 0);
}

static size_t file_size(const HkNesBoard *board)
{
    return board->prg_offset + board->prg_size + board->chr_size;
}

static void read_fields(const uint8_t *header, Version version, HkNesBoard *board)
{
    memset(board, 0, sizeof *board);
    board->mapper = header[6] >> 4 | (version == ARCHAIC ? 0 : header[7] & 0xF0);
    board->battery = header[6] & FLAG_BATTERY;
    board->trainer = header[6] & FLAG_TRAINER;
    board->prg_offset = HEADER_SIZE + (board->trainer ? HK_NES_TRAINER_SIZE : 0);
    board->prg_size = rom_size(header[4], version == NES_2 ? header[9] % 16 : 0, PRG_UNIT);
    board->chr_size = rom_size(header[5], version == NES_2 ? header[9] / 16 : 0, CHR_UNIT);
    if (version == NES_2) {
        board->mapper |= header[8] % 16 << 8;
        board->submapper = header[8] / 16;
        board->prg_ram_size = ram_size(header[10]);
        board->chr_ram_size = ram_size(header[11]);
        board->region = header[12] & 3;
    } else {
        bool more_ram = version == INES && (header[8] == 2 || header[8] == 4);
        board->prg_ram_size = (more_ram ? header[8] : 1U) * RAM_UNIT;
        board->region = version == INES && header[9] == 1 ? HK_NES_PAL : HK_NES_NTSC;
    }
    board->mirroring = header[6] & FLAG_VERTICAL ? HK_NES_VERTICAL : HK_NES_HORIZONTAL;
    if (header[6] & FLAG_FOUR_SCREENS) {
        /* UNROM 512 gives that bit a second meaning. */
        bool one_screen = board->mapper == HK_NES_UNROM_512 && !(header[6] & FLAG_VERTICAL);
        board->mirroring = one_screen ? HK_NES_FIRST_SCREEN : HK_NES_FOUR_SCREENS;
    }
}

static Version version_of(const uint8_t *header, size_t size)
{
    if ((header[7] & 0x0C) == 0x08) {
        /* Junk can look like the mark of NES 2.0, but then only the old sizes fit the file. */
        HkNesBoard new, old;
        read_fields(header, NES_2, &new);
        read_fields(header, ARCHAIC, &old);
        return file_size(&new) > size && file_size(&old) == size ? ARCHAIC : NES_2;
    }
    return (header[7] & 0x0C) || header[12] || header[13] || header[14] || header[15] ? ARCHAIC : INES;
}

static bool check_mapper(const HkNesBoard *board, char message[HK_MESSAGE_SIZE])
{
    const HkNesMapperType *type = hk_nes_mapper_type(board->mapper);
    if (!type) {
        char name[40] = "";
        for (size_t i = 0; i < sizeof other_mappers / sizeof *other_mappers; i++)
            if (other_mappers[i].number == board->mapper)
                snprintf(name, sizeof name, " (%s)", other_mappers[i].name);
        return hk_refuse(message, "mapper %d%s is not supported; mappers 0, 1, 2, 3, 4, 7 and 30 are", board->mapper,
                         name);
    }
    if (!(type->submappers >> board->submapper & 1))
        return hk_refuse(message, "submapper %d of mapper %d (%s) is not supported", board->submapper, board->mapper,
                         board->mapper == HK_NES_MMC3 && board->submapper == 1 ? "MMC6" : type->name);
    if (board->prg_size > type->most_prg_kb * KB)
        return hk_refuse(message, "the header gives %zu KB of PRG ROM, but mapper %d (%s) reaches only %zu KB",
                         board->prg_size / KB, board->mapper, type->name, type->most_prg_kb);
    return true;
}

static bool check_sizes(const HkNesBoard *board, size_t size, char message[HK_MESSAGE_SIZE])
{
    if (board->prg_size == 0 || board->prg_size % HK_NES_PRG_BANK || board->chr_size % HK_NES_CHR_BANK)
        return hk_refuse(message,
                         "the header gives %zu bytes of PRG ROM and %zu of CHR ROM; PRG must be one or more "
                         "banks of 8 KB, and CHR whole banks of 1 KB",
                         board->prg_size, board->chr_size);
    if (file_size(board) > size)
        return hk_refuse(message, "the file is cut off in its %s ROM: the header promises %zu bytes, and there are %zu",
                         size < board->prg_offset + board->prg_size ? "PRG" : "CHR", file_size(board), size);
    if (board->prg_ram_size > MOST_PRG_RAM || board->chr_ram_size > MOST_CHR_RAM)
        return hk_refuse(message, "the header asks for %zu KB of PRG RAM and %zu KB of CHR RAM; the most is %d and %d",
                         board->prg_ram_size / KB, board->chr_ram_size / KB, MOST_PRG_RAM / KB, MOST_CHR_RAM / KB);
    return true;
}

static size_t round_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

static void settle_ram(HkNesBoard *board, Version version)
{
    bool unrom_512 = board->mapper == HK_NES_UNROM_512;
    if (board->chr_size)
        board->chr_ram_size = 0;
    else if (!board->chr_ram_size)
        board->chr_ram_size = unrom_512 ? 4 * CHR_UNIT : CHR_UNIT;
    if (unrom_512 && version != NES_2)
        board->prg_ram_size = 0;
    if (board->trainer && board->prg_ram_size < RAM_UNIT)
        board->prg_ram_size = RAM_UNIT;
    board->prg_ram_size = round_up(board->prg_ram_size, 2 * KB);
    board->chr_ram_size = round_up(board->chr_ram_size, HK_NES_CHR_BANK);
}

bool hk_nes_read_header(const uint8_t *file, size_t size, HkNesBoard *board, char message[HK_MESSAGE_SIZE])
{
    if (!check_format(file, size, message))
        return false;
    Version version = version_of(file, size);
    read_fields(file, version, board);

    /* A PlayChoice-10 game (2) is a NES game with some data after it. */
    int console = version == ARCHAIC ? 0 : file[7] & 3;
    if (console == 1)
        return hk_refuse(message, "this is a Vs. System arcade game, which is not supported");
    if (console == 3)
        return hk_refuse(message, "this is for an extended console (type %d), which is not supported", file[13] % 16);
    if (!check_mapper(board, message) || !check_sizes(board, size, message))
        return false;
    settle_ram(board, version);
    return true;
}
