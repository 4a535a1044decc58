/* The keys of "export". */
#include "sdk/project/keys.h"

#include "sdk/project/binding.h"
#include "sdk/project/fields.h"
#include "sdk/project/option_words.h"
#include "sdk/project/validate.h"

const char *const hk_direction_words[] = {"none", "up", "down", "right", "left", NULL};
const char *const hk_format_words[] = {"ca65", "nesasm", "asm6", "pasmo",  "sjasmplus", "sdas", "glass",
                                       "c",    "bin",    "json", "header", "png",       "chr",  NULL};
const char *const hk_target_words[] = {"nes", "msx", NULL};
const char *const hk_edges_words[] = {"inclusive", "exclusive", "size", "size-1", NULL};
const char *const hk_index_words[] = {"frame", "direction", NULL};
const char *const hk_layout_words[] = {"arrays", "records", NULL};
const char *const hk_build_words[] = {"fast", "small", NULL};
const char *const hk_sprite_size_words[] = {"auto", "small", "large", NULL};
const char *const hk_part_words[] = {"tables", "graphics", "routines", "wrappers", NULL};
const char *const hk_field_words[] = {"top", "bottom", "left", "right", "y", "h", "x", "w", NULL};

typedef bool ParseWords(HkExportOptions *options, const char *const *words, GError **error);

static bool read_order(HkExportOptions *options, const json_t *json, const char *key, ParseWords *parse, GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    return hk_json_strings(json, key, words, error) &&
           (words->len == 0 || parse(options, (const char *const *)words->pdata, error) ||
            hk_fail_in(error, "\"%s\": ", key));
}

static bool read_fields(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    return read_order(scope->object, json, key->name, hk_parse_fields, error);
}

static void write_fields(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkExportOptions *options = scope->object;
    hk_json_open(out, key->name, '[', HK_JSON_INLINE);
    for (int i = 0; i < HK_FIELD_COUNT && options->fields[i] != HK_UNSET; i++)
        hk_json_put_string(out, NULL, hk_field_name((HkField)options->fields[i], options->edges));
    hk_json_close_or_drop(out, ']');
}

static bool read_directions(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    return read_order(scope->object, json, key->name, hk_parse_directions, error);
}

static void write_directions(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkExportOptions *options = scope->object;
    hk_json_open(out, key->name, '[', HK_JSON_INLINE);
    for (size_t i = 0; i < G_N_ELEMENTS(options->directions); i++) {
        if (options->directions[i] != HK_DIRECTION_NONE)
            hk_json_put_string(out, NULL, hk_direction_words[options->directions[i]]);
    }
    hk_json_close_or_drop(out, ']');
}

static bool check_prefix(const char *prefix, GError **error)
{
    return g_regex_match_simple("^([A-Za-z][A-Za-z0-9_]*)?\\z", prefix, 0, 0) ||
           hk_fail(error, "the prefix \"%s\" must be a letter, then letters, digits or underscores", prefix);
}

static bool check_cells(const char *text, GError **error)
{
    return (!strpbrk(text, "+-") && hk_validate_address(text, NULL)) ||
           hk_fail(error, "\"cells\": \"%s\" is not a label or an address, such as \"buffer\" or \"$6000\"", text);
}

static void init_options(void *object)
{
    for (int i = 0; i < HK_FIELD_COUNT; i++)
        ((HkExportOptions *)object)->fields[i] = HK_UNSET;
}

static const HkKey nes_keys[] = {
    {HK_KEY("sprite_size", WORD, HkExportOptions, sprite_size[HK_TARGET_NES]), .words = hk_sprite_size_words},
    {HK_KEY("ram", ADDRESS, HkExportOptions, ram[HK_TARGET_NES]), .usual = HK_UNSET, .most = 0xFFFF},
    {HK_KEY("zero_page", ADDRESS, HkExportOptions, zero_page), .usual = HK_UNSET, .most = 0xFF},
    {HK_KEY("zero_page_bytes", INT, HkExportOptions, zero_page_bytes), .usual = HK_UNSET, .most = 0xFF},
    {HK_KEY("scratch", TEXT, HkExportOptions, scratch), .check = hk_validate_address},
    {HK_KEY("scratch_bytes", INT, HkExportOptions, scratch_bytes), .most = 0xFF},
    {HK_KEY("oam", ADDRESS, HkExportOptions, oam), .usual = 0x0200},
};

static const HkKey msx_keys[] = {
    {HK_KEY("sprite_size", WORD, HkExportOptions, sprite_size[HK_TARGET_MSX]), .words = hk_sprite_size_words},
    {HK_KEY("ram", ADDRESS, HkExportOptions, ram[HK_TARGET_MSX]), .usual = HK_UNSET, .most = 0xFFFF},
};

static const HkKey export_keys[] = {
    {HK_KEY("format", WORD, HkExportOptions, format), .words = hk_format_words},
    {HK_KEY("target", WORD, HkExportOptions, target), .words = hk_target_words},
    {HK_KEY("edges", WORD, HkExportOptions, edges), .words = hk_edges_words},
    {HK_KEY("index", WORD, HkExportOptions, index), .words = hk_index_words},
    {HK_KEY("parts", WORD_SET, HkExportOptions, parts), .words = hk_part_words},
    {HK_KEY("layout", WORD, HkExportOptions, layout), .words = hk_layout_words},
    {HK_KEY("fields", PLAIN, HkExportOptions, fields), .read = read_fields, .write = write_fields},
    {HK_KEY("directions", PLAIN, HkExportOptions, directions), .read = read_directions, .write = write_directions},
    {HK_KEY("build", WORD, HkExportOptions, build), .words = hk_build_words},
    {HK_KEY("prefix", TEXT, HkExportOptions, prefix), .check = check_prefix},
    {HK_KEY("sprite", TEXT, HkExportOptions, sprite)},
    {HK_KEY("output", PATH, HkExportOptions, output)},
    {HK_KEY(NULL, TEXT, HkExportOptions, only)},
    {HK_KEY(NULL, TEXT, HkExportOptions, without)},
    {HK_KEY("segments", TEXT, HkExportOptions, segments)},
    {HK_KEY("cells", TEXT, HkExportOptions, cells), .check = check_cells},
    {HK_KEY("bank_size", INT, HkExportOptions, bank_size)},
    {HK_SECTION("nes", nes_keys)},
    {HK_SECTION("msx", msx_keys)},
};
const HkKeyTable hk_export_keys = {HK_ROWS(export_keys), .size = sizeof(HkExportOptions), .init = init_options};

void hk_export_options_init(HkExportOptions *options)
{
    hk_keys_init(&hk_export_keys, memset(options, 0, sizeof *options));
}

void hk_export_options_copy(HkExportOptions *to, const HkExportOptions *from)
{
    hk_keys_copy(&hk_export_keys, to, from, NULL);
}

void hk_export_options_clear(HkExportOptions *options)
{
    hk_keys_clear(&hk_export_keys, options);
}

static bool validate_orders(const HkExportOptions *options, GError **error)
{
    unsigned fields = 0, directions = 0;
    for (int i = 0; i < HK_FIELD_COUNT; i++) {
        fields |= options->fields[i] == HK_UNSET ? 1u << HK_FIELD_COUNT : 1u << options->fields[i];
        if (options->directions[i] != HK_DIRECTION_NONE && directions >> options->directions[i] & 1)
            return hk_fail(error, "\"directions\" has %s twice", hk_direction_words[options->directions[i]]);
        directions |= 1u << options->directions[i];
    }
    if (fields != 1u << HK_FIELD_COUNT && fields != (1u << HK_FIELD_COUNT) - 1)
        return hk_fail(error, "\"fields\" must have each of top, bottom, left and right, or of x, y, w and h, once");
    return true;
}

bool hk_validate_export_options(const HkExportOptions *options, GError **error)
{
    if (options->oam < 0x100 || options->oam > 0x7F00 || options->oam % 0x100 != 0)
        return hk_fail(error, "\"oam\" is %d; it must be the start of a page of RAM, such as $0200", options->oam);
    int bank = options->bank_size;
    if (bank != 0 && bank != 8 && bank != 16 && bank != 32)
        return hk_fail(error, "\"bank_size\" is %d; it is in KB, and must be 8, 16 or 32", bank);
    if (!options->scratch != !options->scratch_bytes)
        return hk_fail(error, "\"scratch\" and \"scratch_bytes\" go together");
    return hk_keys_validate(&hk_export_keys, options, error) && validate_orders(options, error);
}
