#include "cores/machines/rom_file.h"

#include <stdarg.h>
#include <stdio.h>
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
    {"FDS\x1A", "a Famicom Disk System image"},
    {"\x01*NINTENDO-HVC*", "a Famicom Disk System image"},
    {"NESM\x1A", "an NSF music file"},
    {"NSFE", "an NSFe music file"},
    {"UNIF", "a UNIF cartridge image"},
    {"TNES", "a TNES cartridge image"},
    {"STBX", "a Study Box tape image"},
    {"PK\x03\x04", "a ZIP archive"},
    {"7z\xBC\xAF", "a 7-Zip archive"},
    {"\x1F\x8B\x08", "a gzip archive"},
};

bool hk_has_text_at(const uint8_t *data, size_t size, size_t offset, const char *text)
{
    return size >= offset + strlen(text) && memcmp(data + offset, text, strlen(text)) == 0;
}

bool hk_refuse(char message[HK_MESSAGE_SIZE], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, HK_MESSAGE_SIZE, format, arguments);
    va_end(arguments);
    return false;
}

const char *hk_foreign_file_kind(const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++)
        if (hk_has_text_at(data, size, 0, signatures[i].start))
            return signatures[i].kind;
    /* Whole floppies by their size, and anything else with a FAT boot sector: a jump, and 512 bytes a sector. */
    bool cartridge = hk_has_text_at(data, size, 0, "AB");
    bool floppy =
        size == 180 * 1024 || size == 320 * 1024 || size == 360 * 1024 || size == 640 * 1024 || size == 720 * 1024;
    bool boot_sector = size >= 512 && (data[0] == 0xEB || data[0] == 0xE9) && data[11] == 0 && data[12] == 2;
    return (floppy && !cartridge) || boot_sector ? "a disk image" : NULL;
}
