/* TinySprite's backup text: "!type" and "!palette" with a line each, then "#name" and 16 rows for each slot. */
#include "sdk/import/image.h"
#include "sdk/import/tags.h"

enum { SIDE = 16 };

typedef struct {
    HkReader *reader;
    char *rest;
    int line;
    HkImage colours;
    GByteArray *pixels;
    GArray *tags;
} Backup;

static char *next_line(Backup *backup)
{
    for (char *line; (line = hk_next_line(&backup->rest));) {
        backup->line++;
        if (*line)
            return g_strchug(line);
    }
    return NULL;
}

static bool read_palette(Backup *backup, const char *line)
{
    g_auto(GStrv) words = g_strsplit_set(line, ", \t#", 256);
    int count = 0;
    for (char **word = words; *word; word++) {
        guint64 rgb = 0;
        if (!**word)
            continue;
        if (count == HK_PALETTE_SIZE || strlen(*word) != 6 ||
            !g_ascii_string_to_unsigned(*word, 16, 0, 0xFFFFFF, &rgb, NULL))
            return hk_reader_fail_at_line(backup->reader, backup->line, 1, "a palette is up to 16 colours as RRGGBB");
        backup->colours.palette[count++] = HK_OPAQUE | (uint32_t)rgb;
    }
    return true;
}

static bool read_setting(Backup *backup, const char *key)
{
    const char *value = next_line(backup);
    if (!value)
        return hk_reader_fail_at_line(backup->reader, backup->line, 1, "the file is cut off here");
    if (g_ascii_strcasecmp(key, "!palette") == 0)
        return read_palette(backup, value);
    if (g_ascii_strcasecmp(key, "!type") != 0)
        hk_reader_warn(backup->reader, "the setting \"%.40s\" is unknown, and was left out", key);
    else if (g_ascii_strcasecmp(value, "msx1") != 0 && g_ascii_strcasecmp(value, "msx2") != 0)
        return hk_reader_fail_at_line(backup->reader, backup->line, 1, "the type must be msx1 or msx2");
    return true;
}

static bool read_slot(Backup *backup, const char *name)
{
    HkReader *reader = backup->reader;
    if (!hk_reader_spend_frames(reader, 1, SIDE, SIDE))
        return false;
    hk_tags_add_frame(backup->tags, g_ascii_strncasecmp(name, "Slot ", 5) == 0 ? NULL : name,
                      (int)backup->pixels->len / (SIDE * SIDE));
    for (int y = 0; y < SIDE; y++) {
        const char *row = next_line(backup);
        if (!row || *row == '#')
            return hk_reader_fail_at_line(reader, backup->line, 1, "a slot is cut off after %d of its %d rows", y,
                                          SIDE);
        size_t length = strspn(row, ".0123456789abcdefABCDEF");
        if (length != SIDE || row[length])
            return hk_reader_fail_at_line(reader, backup->line, (int)MIN(length, SIDE) + 1,
                                          "a row is %d characters, each a hex digit or \".\"", SIDE);
        uint8_t digits[SIDE];
        for (int x = 0; x < SIDE; x++)
            digits[x] = row[x] == '.' ? 0 : (uint8_t)g_ascii_xdigit_value(row[x]);
        g_byte_array_append(backup->pixels, digits, SIDE);
    }
    return true;
}

bool hk_read_tinysprite(HkReader *reader)
{
    g_autofree char *text = hk_reader_text(reader);
    if (!text)
        return false;
    g_autoptr(GByteArray) pixels = g_byte_array_new();
    g_autoptr(GArray) tags = hk_tags_new();
    Backup backup = {reader, text, .colours.indexed = true, .pixels = pixels, .tags = tags};
    for (int i = 0; i < HK_PALETTE_SIZE; i++)
        backup.colours.palette[i] = HK_OPAQUE | hk_target(HK_TARGET_MSX)->colours[i];
    for (const char *line; (line = next_line(&backup));) {
        if (*line != '!' && *line != '#')
            return hk_reader_fail_at_line(reader, backup.line, 1, "expected a slot, such as \"#Slot 0\"");
        if (!(*line == '!' ? read_setting(&backup, line) : read_slot(&backup, line + 1)))
            return false;
    }
    if (pixels->len == 0)
        return hk_reader_fail(reader, "it has no slots");

    g_autoptr(HkImage) frames = hk_image_new(SIDE, (int)pixels->len / SIDE, &backup.colours);
    for (guint i = 0; i < pixels->len; i++)
        frames->pixels[i] = pixels->data[i] ? pixels->data[i] : HK_NO_INDEX;
    reader->settings.clear_kind = HK_CLEAR_NONE;
    HkSprite *sprite = hk_add_flat_sprite(reader, reader->name, SIDE, SIDE, frames->height / SIDE);
    return hk_paint_sprite(reader, sprite, frames) && hk_apply_tags(reader, sprite, tags);
}
