/* Sessions of NES Screen Tool and NEXXT: lines of key=value, with bytes as run-length coded hex. */
#include "sdk/import/nss.h"

#include "sdk/import/metasprites.h"
#include "sdk/import/patterns.h"

enum { MOST_CHR_BYTES = 1 << 20, PALETTE_SET_BYTES = 16, PALETTE_SETS = 4, USUAL_ORIGIN = 64 };
enum { SCREEN_WIDTH = 32, SCREEN_HEIGHT = 30 };

typedef struct {
    HkReader *reader;
    int line;
    const char *line_start;
    GByteArray *chr, *palettes, *table;
    HkBackground background;
    int bank, sprite_bank, palette_set, tall;
    HkMetasprites metasprites;
} Session;

static int column(const Session *session, const char *at)
{
    return (int)(at - session->line_start) + 1;
}

/* Values of so many hex digits, of which the low bytes are kept. "[n]" after one is the length of its whole run. */
static bool read_values(Session *session, const char *text, size_t digits, GByteArray *bytes, guint most)
{
    g_byte_array_set_size(bytes, 0);
    while (*text) {
        for (size_t i = 0; i < digits; i++) {
            if (!g_ascii_isxdigit(text[i]))
                return hk_reader_fail_at_line(session->reader, session->line, column(session, text),
                                              "expected %s hex digits", digits == 2 ? "two" : "eight");
        }
        text += digits;
        int value = g_ascii_xdigit_value(text[-2]) << 4 | g_ascii_xdigit_value(text[-1]);
        guint64 run = 1;
        if (*text == '[') {
            char *end = NULL;
            run = g_ascii_strtoull(text + 1, &end, 16);
            if (!g_ascii_isxdigit(text[1]) || *end != ']' || run == 0)
                return hk_reader_fail_at_line(session->reader, session->line, column(session, text),
                                              "expected the length of a run, such as [1f]");
            text = end + 1;
        }
        if (run > most - bytes->len)
            return hk_reader_fail_at_line(session->reader, session->line, column(session, text),
                                          "this unpacks to more than the limit of %u bytes", most);
        g_byte_array_set_size(bytes, bytes->len + (guint)run);
        memset(bytes->data + bytes->len - run, value, run);
    }
    return hk_reader_spend_unpacked(session->reader, bytes->len);
}

/* Sizes are whole `units`, so anything else was cut off. */
static bool read_block(Session *session, const char *text, GByteArray *bytes, guint unit, guint most)
{
    return read_values(session, text, 2, bytes, most) &&
           (bytes->len % unit == 0 ||
            hk_reader_fail_at_line(session->reader, session->line, column(session, text + strlen(text)),
                                   "the line is cut off: it holds %u bytes, and should hold a multiple of %u",
                                   bytes->len, unit));
}

static bool read_number(Session *session, const char *text, int most, int *number)
{
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 0, (guint64)most, &value, NULL))
        return hk_reader_fail_at_line(session->reader, session->line, column(session, text),
                                      "expected a number from 0 to %d", most);
    *number = (int)value;
    return true;
}

static bool read_value(Session *session, const char *key, const char *value)
{
    HkBackground *background = &session->background;
    const struct {
        const char *key;
        int most, *number;
    } numbers[] = {
        {"VarBankActive", MOST_CHR_BYTES, &session->bank},
        {"VarBankActive_msprBuffer", MOST_CHR_BYTES, &session->sprite_bank},
        {"VarBankActive_mapBuffer", MOST_CHR_BYTES, &background->bank},
        {"VarNameW", HK_MAX_MAP_SIDE, &background->width},
        {"VarNameH", HK_MAX_MAP_SIDE, &background->height},
        {"VarPalBank", PALETTE_SETS - 1, &session->palette_set},
        {"BtnSprite8x16", 1, &session->tall},
        {"VarSpriteGridX", 255, &session->metasprites.origin_x},
        {"VarSpriteGridY", 255, &session->metasprites.origin_y},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (g_ascii_strcasecmp(key, numbers[i].key) == 0)
            return read_number(session, value, numbers[i].most, numbers[i].number);
    }
    if (g_ascii_strcasecmp(key, "CHRMain") == 0)
        return read_block(session, value, session->chr, HK_CHR_BANK_BYTES, MOST_CHR_BYTES);
    if (g_ascii_strcasecmp(key, "NameTable") == 0)
        return read_values(session, value, 2, background->cells, HK_MAX_MAP_CELLS);
    if (g_ascii_strcasecmp(key, "8_TileCollisionProperties") == 0 ||
        g_ascii_strcasecmp(key, "32_TileCollisionProperties") == 0)
        return read_values(session, value, *key == '8' ? 2 : 8, background->bits, MOST_CHR_BYTES / HK_CHR_TILE_BYTES);
    if (g_ascii_strcasecmp(key, "Palette") == 0)
        return read_block(session, value, session->palettes, PALETTE_SET_BYTES, HK_CHR_BANK_BYTES);
    if (g_ascii_strcasecmp(key, "MetaSprites") == 0)
        return read_block(session, value, session->table, HK_METASPRITE_TABLE_BYTES, HK_METASPRITE_TABLE_BYTES);
    guint64 number = 0;
    if (g_ascii_strncasecmp(key, "MetaSprite", 10) == 0 &&
        g_ascii_string_to_unsigned(key + 10, 10, 0, HK_METASPRITES - 1, &number, NULL))
        session->metasprites.names[number] = value;
    if (g_ascii_strncasecmp(key, "propertyCHRlabel", 16) == 0 &&
        g_ascii_string_to_unsigned(key + 16, 10, 0, HK_TILE_FLAG_COUNT - 1, &number, NULL))
        background->labels[number] = value;
    return true;
}

static bool read_lines(Session *session, char *rest)
{
    bool started = false;
    for (char *line; (line = hk_next_line(&rest));) {
        session->line++;
        session->line_start = line;
        line += strspn(line, " \t");
        if (!started && *line && g_ascii_strcasecmp(line, "NSTssTXT") != 0)
            return hk_reader_fail_at_line(session->reader, session->line, 1, "a session starts with NSTssTXT");
        started = started || *line;
        char *equals = strchr(line, '=');
        if (!equals)
            continue;
        *equals++ = '\0';
        if (!read_value(session, g_strchomp(line), equals + strspn(equals, " \t")))
            return false;
    }
    return session->chr->len > 0 ||
           hk_reader_fail_at_line(session->reader, session->line, 1, "the file is cut off: it has no CHRMain");
}

static void take_palette(const Session *session, HkSprite *sprite)
{
    guint start = (guint)session->palette_set * PALETTE_SET_BYTES;
    if (start >= session->palettes->len)
        return;
    for (int digit = 1; digit <= hk_target(HK_TARGET_NES)->last_colour; digit++)
        hk_set_chip_colour(sprite, digit, HK_TARGET_NES,
                           session->palettes->data[(int)start + digit + (digit - 1) / 3] & 0x3F);
    hk_set_backdrop(sprite, HK_TARGET_NES, session->palettes->data[start] & 0x3F);
    session->reader->gives |= HK_IMPORT_GIVES_COLOURS;
}

static HkSprite *add_sprite(Session *session)
{
    HkReader *reader = session->reader;
    HkMetasprites *metasprites = &session->metasprites;
    if (reader->settings.sprite_size == HK_SPRITE_SIZE_AUTO)
        reader->settings.sprite_size = session->tall ? HK_SPRITE_SIZE_LARGE : HK_SPRITE_SIZE_SMALL;
    metasprites->table = session->table->data;
    metasprites->tall = reader->settings.sprite_size == HK_SPRITE_SIZE_LARGE;
    metasprites->chr = session->chr->data;
    metasprites->chr_size = session->chr->len;
    bool asked = reader->options->values[HK_IMPORT_OPTION_BANK] != NULL;
    guint banks = session->chr->len / HK_CHR_BANK_BYTES;
    if (asked && (guint)reader->settings.bank >= banks) {
        hk_reader_fail(reader, "--bank must be from 0 to %u, since it has %u KiB of tiles", banks - 1, banks * 4);
        return NULL;
    }
    metasprites->bank = asked ? (size_t)reader->settings.bank * HK_CHR_BANK_BYTES
                              : (size_t)(session->sprite_bank == HK_UNSET ? session->bank : session->sprite_bank);
    if (metasprites->tall)
        metasprites->bank -= metasprites->bank % (2 * HK_CHR_BANK_BYTES);
    if (session->table->len > 0 && !hk_metasprites_are_empty(metasprites)) {
        if (!asked)
            hk_choose_sprite_bank(reader, metasprites, session->background.cells);
        return hk_add_metasprites(reader, metasprites);
    }
    hk_reader_warn(reader, "it has no metasprites, so its tiles were taken");
    return hk_add_patterns(reader, reader->name, HK_TARGET_NES,
                           session->chr->data + (asked ? reader->settings.bank * HK_CHR_BANK_BYTES : 0),
                           asked ? HK_CHR_BANK_BYTES : session->chr->len);
}

static bool add_background(Session *session, const HkSprite *sprite)
{
    HkBackground *background = &session->background;
    bool has_tiles = session->table->len == 0 || hk_metasprites_are_empty(&session->metasprites);
    bool asked = has_tiles && session->reader->options->values[HK_IMPORT_OPTION_BANK];
    background->bank = asked                          ? session->reader->settings.bank
                       : background->bank == HK_UNSET ? session->bank / HK_CHR_BANK_BYTES
                                                      : background->bank / HK_CHR_BANK_BYTES;
    return hk_add_background(session->reader, background, session->chr, has_tiles ? sprite : NULL, asked);
}

bool hk_read_nss(HkReader *reader)
{
    if (reader->size >= 8 && (memcmp(reader->data, "NESSTses", 8) == 0 || memcmp(reader->data, "NSTses00", 8) == 0))
        return hk_reader_fail(reader,
                              "this is NES Screen Tool's old binary form, %.8s. Open it in NES Screen Tool or "
                              "NEXXT, and save it again.",
                              (const char *)reader->data);
    g_autofree char *text = hk_reader_text(reader);
    g_autoptr(GByteArray) chr = g_byte_array_new(), palettes = g_byte_array_new(), table = g_byte_array_new();
    g_autoptr(GByteArray) cells = g_byte_array_new(), bits = g_byte_array_new();
    Session session = {reader,
                       .chr = chr,
                       .palettes = palettes,
                       .table = table,
                       .background = {cells, bits, .width = SCREEN_WIDTH, SCREEN_HEIGHT, HK_UNSET},
                       .sprite_bank = HK_UNSET,
                       .metasprites = {.origin_x = USUAL_ORIGIN, .origin_y = USUAL_ORIGIN}};
    HkSprite *sprite = text && read_lines(&session, text) ? add_sprite(&session) : NULL;
    if (!sprite || !add_background(&session, sprite))
        return false;
    for (guint i = 0; i < reader->project->sprites->len; i++)
        take_palette(&session, reader->project->sprites->pdata[i]);
    return true;
}
