/* Tells a file's format. */
#include "sdk/import/listing/listing.h"
#include "sdk/import/unread.h"
#include "sdk/text/text.h"

enum { SNIFFED_BYTES = 1 << 20, ASEPRITE_MAGIC_AT = 4, UNKNOWN = -1 };

static bool has_at(const uint8_t *data, size_t size, size_t at, const char *mark)
{
    return size >= at + strlen(mark) && memcmp(data + at, mark, strlen(mark)) == 0;
}

static int by_extension(const char *path)
{
    static const char *const extensions[HK_IMPORT_FORMAT_COUNT] = {
        [HK_IMPORT_PNG] = ".png.",
        [HK_IMPORT_ASEPRITE] = ".ase.aseprite.",
        [HK_IMPORT_ASEPRITE_JSON] = ".json.",
        [HK_IMPORT_CHR] = ".chr.",
        [HK_IMPORT_NSS] = ".nss.",
        [HK_IMPORT_MSB] = ".msb.",
        [HK_IMPORT_TINYSPRITE] = ".tiny.",
        [HK_IMPORT_SC2] = ".sc1.sc2.sc4.",
        [HK_IMPORT_LISTING] = ".asm.s.inc.z80.a65.a80.gen.mac.",
        [HK_IMPORT_TILED] = ".tmx.tsx.tmj.tsj.",
        [HK_IMPORT_LDTK] = ".ldtk.ldtkl.",
    };
    const char *dot = strrchr(path, '.');
    g_autofree char *lower = g_ascii_strdown(dot ? dot : ".", -1), *wanted = g_strconcat(lower, ".", NULL);
    for (int format = 0; format < HK_IMPORT_FORMAT_COUNT; format++) {
        if (strstr(extensions[format], wanted))
            return format;
    }
    return UNKNOWN;
}

static int by_magic(const uint8_t *data, size_t size)
{
    enum { FIRST_FRAME_MAGIC_AT = 132 };
    if (has_at(data, size, 0, "\x89PNG\r\n\x1A\n"))
        return HK_IMPORT_PNG;
    if (has_at(data, size, ASEPRITE_MAGIC_AT, "\xE0\xA5") && has_at(data, size, FIRST_FRAME_MAGIC_AT, "\xFA\xF1"))
        return HK_IMPORT_ASEPRITE;
    return has_at(data, size, 0, "NESSTses") || has_at(data, size, 0, "NSTses00") ? HK_IMPORT_NSS : UNKNOWN;
}

/* The start of the file as ASCII, whether that is UTF-8, UTF-16 or a Windows code page. NULL if it is not text. */
static char *sniff(const uint8_t *data, size_t size)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(size, SNIFFED_BYTES); i++) {
        if (i < 64 && i + 1 < size && !data[i] && !data[i + 1] && (i + 2 == size || !data[i + 2]))
            return NULL;
        if (data[i] && data[i] < 0x80)
            g_string_append_c(text, (char)data[i]);
    }
    return g_strchug(g_string_free(g_steal_pointer(&text), FALSE));
}

/* By the keys of the outermost object. */
static int by_keys(const char *text, bool *is_project)
{
    int depth = 0;
    for (const char *c = text; *c; c++) {
        depth += (*c == '{' || *c == '[') - (*c == '}' || *c == ']');
        if (*c != '"')
            continue;
        if (depth == 1 && (*is_project = g_str_has_prefix(c, "\"hitkit\"")))
            return UNKNOWN;
        if (depth == 1 && (g_str_has_prefix(c, "\"__header__\"") || g_str_has_prefix(c, "\"jsonVersion\"") ||
                           g_str_has_prefix(c, "\"defs\"")))
            return HK_IMPORT_LDTK;
        if (depth == 1 && (g_str_has_prefix(c, "\"frames\"") || g_str_has_prefix(c, "\"meta\"")))
            return HK_IMPORT_ASEPRITE_JSON;
        if (depth == 1 &&
            (g_str_has_prefix(c, "\"tile") || g_str_has_prefix(c, "\"layers\"") || g_str_has_prefix(c, "\"columns\"")))
            return HK_IMPORT_TILED;
        for (c++; *c && *c != '"'; c++)
            c += *c == '\\' && c[1];
        if (!*c)
            break;
    }
    return UNKNOWN;
}

static bool has_byte_directive(const char *text)
{
    for (size_t length; *text; text += length + strspn(text + length, " \t\r\n:")) {
        length = strcspn(text, " \t\r\n:");
        if (hk_is_byte_directive(text, length))
            return true;
    }
    return false;
}

static int by_text(const char *text, bool *is_project)
{
    if (g_ascii_strncasecmp(text, "NSTssTXT", 8) == 0)
        return HK_IMPORT_NSS;
    if (g_ascii_strncasecmp(text, "!type", 5) == 0 || g_str_has_prefix(text, "!palette") ||
        g_str_has_prefix(text, "#Slot"))
        return HK_IMPORT_TINYSPRITE;
    if (text[0] == '<')
        return HK_IMPORT_TILED;
    if (text[0] == '{')
        return by_keys(text, is_project);
    return has_byte_directive(text) ? HK_IMPORT_LISTING : UNKNOWN;
}

bool hk_import_detect(const void *bytes, size_t size, const char *path, HkImportFormat *format, GError **error)
{
    const uint8_t *data = bytes;
    if (size == 0)
        return hk_fail(error, "%s: the file is empty", path);
    int found = by_magic(data, size), named = by_extension(path);
    bool headless = named == HK_IMPORT_CHR || named == HK_IMPORT_MSB;
    bool may_be_unread = found == UNKNOWN && !headless;
    if (found == UNKNOWN && headless)
        found = named;
    /* $FE $FF is the mark of big-endian UTF-16. */
    if (found == UNKNOWN && data[0] == 0xFE && !has_at(data, size, 1, "\xFF"))
        found = HK_IMPORT_SC2;
    g_autofree char *text = found == UNKNOWN ? sniff(data, size) : NULL;
    bool is_project = false;
    found = text ? by_text(text, &is_project) : found;
    if (is_project)
        return hk_fail(error, "%s: this is a hitkit project already. Open it, and name it after -o to import into it.",
                       path);
    if (may_be_unread &&
        !hk_refuse_unread(data, size, text, found == UNKNOWN || found == HK_IMPORT_SC2 ? path : NULL, error))
        return hk_fail_in(error, "%s: ", path);
    found = found == UNKNOWN ? named : found;
    if (found == UNKNOWN) {
        g_autofree char *list = g_strjoinv(", ", (char **)hk_import_format_words);
        return hk_fail(error, "%s: neither its content nor its extension tells its format. Give --format: %s.", path,
                       list);
    }
    *format = (HkImportFormat)found;
    return true;
}
