#include "cores/machines/foreign_file.h"

#include <string.h>

static const struct {
    const char *start, *kind;
} signatures[] = {
    {"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74", "a tape image (CAS)"},
    {"ZXTape!", "a tape image (TSX)"},
    {"RIFF", "a tape recording (WAV)"},
    {"EXTENDED CPC DSK", "a disk image"},
    {"MV - CPC", "a disk image"},
    {"PCK\x08", "a compressed disk image (XSA)"},
    {"NES\x1A", "a NES ROM"},
    {"PK\x03\x04", "a ZIP archive"},
    {"\x1F\x8B\x08", "a gzip archive"},
};

const char *hk_foreign_file_kind(const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        size_t length = strlen(signatures[i].start);
        if (size >= length && memcmp(data, signatures[i].start, length) == 0)
            return signatures[i].kind;
    }
    /* Whole floppies by their size, and anything else with a FAT boot sector: a jump, and 512 bytes a sector. */
    bool cartridge = size >= 2 && data[0] == 'A' && data[1] == 'B';
    bool floppy =
        size == 180 * 1024 || size == 320 * 1024 || size == 360 * 1024 || size == 640 * 1024 || size == 720 * 1024;
    bool boot_sector = size >= 512 && (data[0] == 0xEB || data[0] == 0xE9) && data[11] == 0 && data[12] == 2;
    return (floppy && !cartridge) || boot_sector ? "a disk image" : NULL;
}
