#include "sdk/import/settings.h"

#include "sdk/project/option_words.h"
#include "sdk/text/text.h"

#define IN(format) (1u << HK_IMPORT_##format)

enum {
    EVERY_FORMAT = (1 << HK_IMPORT_FORMAT_COUNT) - 1,
    SHEETS = IN(PNG) | IN(ASEPRITE),
    SLICED = IN(ASEPRITE) | IN(ASEPRITE_JSON),
    PATTERNS = IN(CHR) | IN(NSS) | IN(SC2) | IN(LISTING),
    LEVELS = IN(TILED) | IN(LDTK),
    PICTURES = SHEETS | SLICED | LEVELS,
};

const char *const hk_import_format_words[] = {"png",        "aseprite", "aseprite-json", "chr",   "nss",  "msb",
                                              "tinysprite", "sc2",      "asm",           "tiled", "ldtk", NULL};
const char *const hk_import_format_titles[] = {"PNG sheet",
                                               "Aseprite file",
                                               "Aseprite JSON",
                                               "NES CHR",
                                               "NES Screen Tool session",
                                               "Metasprite bank",
                                               "TinySprite backup",
                                               "MSX video memory",
                                               "Assembler listing",
                                               "Tiled file",
                                               "LDtk project",
                                               NULL};

static const char *const slice_key_words[] = {"hold", "exact", NULL};
static const char *const hash_words[] = {"hex", "decimal", NULL};
static const char *const zero_words[] = {"octal", "decimal", NULL};

static const HkImportOptionInfo infos[HK_IMPORT_OPTION_COUNT] = {
    [HK_IMPORT_OPTION_FORMAT] = {"format", "Format", "F", "The file's format, where its content does not tell",
                                 hk_import_format_words, EVERY_FORMAT},
    [HK_IMPORT_OPTION_NAME] = {"name", "Name", "NAME", "The sprite or map to make or refresh", NULL, EVERY_FORMAT},
    [HK_IMPORT_OPTION_TARGET] = {"target", "Target", "nes|msx", "The machine that the colours or patterns are for",
                                 hk_target_words, PICTURES | IN(TINYSPRITE) | IN(LISTING)},
    [HK_IMPORT_OPTION_FRAME] = {"frame", "Frame Size", "WxH", "A frame's size in pixels, such as 16x16", NULL,
                                SHEETS | PATTERNS},
    [HK_IMPORT_OPTION_MARGIN] = {"margin", "Margin", "N", "Pixels above and left of a sheet's first frame", NULL,
                                 SHEETS},
    [HK_IMPORT_OPTION_SPACING] = {"spacing", "Spacing", "N", "Pixels between a sheet's frames", NULL, SHEETS},
    [HK_IMPORT_OPTION_TRANSPARENT] = {"transparent", "Transparent Colour", "COLOUR",
                                      "'#RRGGBB', a palette index, none or auto", NULL, PICTURES},
    [HK_IMPORT_OPTION_SLICE_KEYS] = {"slice-keys", "Slice Keys", "hold|exact",
                                     "A key lasts until the next, or for its own frame", slice_key_words, SLICED},
    [HK_IMPORT_OPTION_LAYER] = {"layer", "Layer", "NAME", "Only this layer or group, even if it is hidden", NULL,
                                IN(ASEPRITE) | LEVELS},
    [HK_IMPORT_OPTION_ART] = {"art", "Art File", "FILE", "The PNG of an Aseprite JSON, or the CHR of an .msb", NULL,
                              IN(ASEPRITE_JSON) | IN(MSB)},
    [HK_IMPORT_OPTION_BANK] = {"bank", "Bank", "N", "Which 4 KiB of the CHR the sprites are in, from 0", NULL,
                               IN(MSB) | IN(NSS)},
    [HK_IMPORT_OPTION_SPRITE_SIZE] = {"sprite-size", "Hardware Sprites", "small|large",
                                      "8x8, or 8x16 on the NES and 16x16 on the MSX", hk_sprite_size_words,
                                      PATTERNS | IN(MSB)},
    [HK_IMPORT_OPTION_LABEL] = {"label", "Pattern Labels", "LIST", "The labels of a listing's patterns", NULL,
                                IN(LISTING)},
    [HK_IMPORT_OPTION_TABLES] = {"tables", "Box Tables", "LIST", "Four labels: top,bottom,left,right or x,y,w,h", NULL,
                                 IN(LISTING)},
    [HK_IMPORT_OPTION_EDGES] = {"edges", "Edges", "E", "The tables are inclusive, exclusive, size or size-1",
                                hk_edges_words, IN(LISTING)},
    [HK_IMPORT_OPTION_DIRECTIONS] = {"directions", "Directions", "LIST",
                                     "What the entries are, such as up,down,right,left", NULL, IN(LISTING)},
    [HK_IMPORT_OPTION_BOX] = {"box", "Box Name", "NAME", "The name of the tables' box", NULL, IN(LISTING)},
    [HK_IMPORT_OPTION_HASH] = {"hash", "#10 Is", "hex|decimal", "#10 is hex to pasmo, and decimal to sdas", hash_words,
                               IN(LISTING)},
    [HK_IMPORT_OPTION_LEADING_ZERO] = {"leading-zero", "010 Is", "octal|decimal",
                                       "010 is octal to asMSX, and decimal to most", zero_words, IN(LISTING)},
};

const HkImportOptionInfo *hk_import_option_info(HkImportOption option)
{
    return &infos[option];
}

void hk_import_options_set(HkImportOptions *options, HkImportOption option, const char *value)
{
    char *copy = g_strdup(value);
    g_free(options->values[option]);
    options->values[option] = copy;
}

void hk_import_options_clear(HkImportOptions *options)
{
    for (int i = 0; i < HK_IMPORT_OPTION_COUNT; i++)
        g_clear_pointer(&options->values[i], g_free);
}

char *hk_import_options_to_text(const HkImportOptions *options)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < HK_IMPORT_OPTION_COUNT; i++) {
        const char *value = options->values[i];
        if (!value || i == HK_IMPORT_OPTION_NAME || !g_utf8_validate(value, -1, NULL))
            continue;
        bool plain = *value && !strpbrk(value, " \t\n'\"\\#$`");
        g_autofree char *quoted = plain ? g_strdup(value) : g_shell_quote(value);
        g_string_append_printf(text, "%s--%s %s", text->len ? " " : "", infos[i].word, quoted);
    }
    return g_string_free(text, text->len == 0);
}

void hk_import_options_from_text(HkImportOptions *options, const char *text)
{
    g_auto(GStrv) words = NULL;
    int count = 0;
    if (!text || !g_shell_parse_argv(text, &count, &words, NULL))
        return;
    for (int word = 0; word + 1 < count; word += 2) {
        for (HkImportOption i = 0; i < HK_IMPORT_OPTION_COUNT; i++) {
            if (g_str_has_prefix(words[word], "--") && g_str_equal(words[word] + 2, infos[i].word))
                hk_import_options_set(options, i, words[word + 1]);
        }
    }
}

static bool read_number(const char *text, int least, int most, int *number, GError **error)
{
    gint64 value = 0;
    if (!g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
        return hk_fail(error, "\"%s\" is not a number from %d to %d", text, least, most);
    *number = (int)value;
    return true;
}

static bool read_frame(HkImportSettings *settings, const char *text, GError **error)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    if (g_strv_length(sides) != 2)
        return hk_fail(error, "\"%s\" is not a size such as 16x16", text);
    return read_number(g_strstrip(sides[0]), 1, HK_MAX_SPRITE_SIDE, &settings->frame_width, error) &&
           read_number(g_strstrip(sides[1]), 1, HK_MAX_SPRITE_SIDE, &settings->frame_height, error);
}

static bool read_transparent(HkImportSettings *settings, const char *text, GError **error)
{
    /* A warning quotes the colour for a shell, and people copy that into the editor. */
    g_autofree char *bare = g_strstrip(g_strdelimit(g_strdup(text), "'\"", ' '));
    text = bare;
    guint64 value = 0;
    const char *digits = text + (text[0] == '#');
    if (g_ascii_strcasecmp(text, "none") == 0)
        settings->clear_kind = HK_CLEAR_NONE;
    else if (strlen(digits) == 6 && g_ascii_string_to_unsigned(digits, 16, 0, 0xFFFFFF, &value, NULL))
        settings->clear_kind = HK_CLEAR_RGB;
    else if (g_ascii_string_to_unsigned(text, 10, 0, 255, &value, NULL))
        settings->clear_kind = HK_CLEAR_INDEX;
    else if (g_ascii_strcasecmp(text, "auto") != 0)
        return hk_fail(error, "\"%s\" is not a colour such as '#ff00ff', an index from 0 to 255, none or auto", text);
    settings->clear = (uint32_t)value;
    return true;
}

static bool read_directions(HkImportSettings *settings, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++)
        g_strstrip(*word);
    HkExportOptions parsed = {0};
    if (!hk_parse_directions(&parsed, (const char *const *)words, error))
        return false;
    memcpy(settings->directions, parsed.directions, sizeof settings->directions);
    return true;
}

/* People name a format by its files' extension too. */
static const char *usual_format_word(const char *word)
{
    static const char *const others[][2] = {{"ase", "aseprite"}, {"spr", "tinysprite"}, {"listing", "asm"},
                                            {"tmx", "tiled"},    {"tsx", "tiled"},      {"tmj", "tiled"},
                                            {"tsj", "tiled"},    {"nexxt", "nss"}};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (g_ascii_strcasecmp(word, others[i][0]) == 0)
            return others[i][1];
    }
    return word;
}

static bool read_option(HkImportSettings *settings, HkImportOption option, const char *text, GError **error)
{
    int choice = 0;
    if (option == HK_IMPORT_OPTION_FORMAT)
        text = usual_format_word(text);
    if (infos[option].choices && (choice = hk_choose_word("value", text, infos[option].choices, error)) < 0)
        return false;
    if (!*text)
        return hk_fail(error, "it cannot be empty");
    switch (option) {
    case HK_IMPORT_OPTION_FRAME: return read_frame(settings, text, error);
    case HK_IMPORT_OPTION_MARGIN: return read_number(text, 0, HK_MAX_IMAGE_SIDE, &settings->margin, error);
    case HK_IMPORT_OPTION_SPACING: return read_number(text, 0, HK_MAX_IMAGE_SIDE, &settings->spacing, error);
    case HK_IMPORT_OPTION_BANK: return read_number(text, 0, HK_MAX_FILE_BYTES / 4096, &settings->bank, error);
    case HK_IMPORT_OPTION_TRANSPARENT: return read_transparent(settings, text, error);
    case HK_IMPORT_OPTION_DIRECTIONS: return read_directions(settings, text, error);
    case HK_IMPORT_OPTION_FORMAT: settings->format = choice; break;
    case HK_IMPORT_OPTION_TARGET: settings->target = choice; break;
    case HK_IMPORT_OPTION_EDGES: settings->edges = choice; break;
    case HK_IMPORT_OPTION_SLICE_KEYS: settings->exact_keys = choice; break;
    case HK_IMPORT_OPTION_SPRITE_SIZE: settings->sprite_size = (HkSpriteSize)choice; break;
    case HK_IMPORT_OPTION_HASH: settings->hash_base = choice ? 10 : 16; break;
    case HK_IMPORT_OPTION_LEADING_ZERO: settings->zero_base = choice ? 10 : 8; break;
    case HK_IMPORT_OPTION_NAME: settings->name = text; break;
    case HK_IMPORT_OPTION_LAYER: settings->layer = text; break;
    case HK_IMPORT_OPTION_ART: settings->art = text; break;
    case HK_IMPORT_OPTION_LABEL: settings->label = text; break;
    case HK_IMPORT_OPTION_TABLES: settings->tables = text; break;
    case HK_IMPORT_OPTION_BOX: settings->box = text; break;
    case HK_IMPORT_OPTION_COUNT: break;
    }
    return true;
}

bool hk_import_settings_read(HkImportSettings *settings, const HkImportOptions *options, GError **error)
{
    *settings = (HkImportSettings){.format = HK_UNSET, .target = HK_UNSET, .edges = HK_UNSET};
    for (HkImportOption i = 0; i < HK_IMPORT_OPTION_COUNT; i++) {
        g_autoptr(GError) cause = NULL;
        if (options->values[i] && !read_option(settings, i, options->values[i], &cause))
            return hk_fail_usage(error, "--%s: %s", infos[i].word, cause->message);
    }
    return true;
}
