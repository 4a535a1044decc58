#include "sdk/project/read.h"

#include "sdk/project/option_words.h"

typedef bool ParseWords(HkExportOptions *options, const char *const *words, GError **error);

static bool read_order(HkExportOptions *options, const json_t *json, const char *key, ParseWords *parse, GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    return hk_json_strings(json, key, words, error) &&
           (words->len == 0 || parse(options, (const char *const *)words->pdata, error) ||
            hk_fail_in(error, "\"%s\": ", key));
}

static bool read_address(const json_t *json, const char *key, int *address, GError **error)
{
    const char *text = json_string_value(json_object_get(json, key));
    if (!text)
        return hk_json_int(json, key, address, error);
    return hk_parse_address(text, address, error) || hk_fail_in(error, "\"%s\": ", key);
}

static bool read_target(HkExportOptions *options, HkTargetId target, const json_t *parent, GError **error)
{
    static const char *const keys[HK_TARGET_COUNT][5] = {
        [HK_TARGET_NES] = {"sprite_size", "ram", "zero_page", "oam"},
        [HK_TARGET_MSX] = {"sprite_size", "ram"},
    };
    json_t *json = NULL;
    if (!hk_json_child(parent, hk_target_words[target], JSON_OBJECT, &json, error))
        return false;
    int size = HK_SPRITE_SIZE_AUTO;
    if (json && !(hk_json_object(json, keys[target], NULL, error) &&
                  hk_json_word(json, "sprite_size", hk_sprite_size_words, &size, error) &&
                  read_address(json, "ram", &options->ram[target], error) &&
                  read_address(json, "zero_page", &options->zero_page, error) &&
                  read_address(json, "oam", &options->oam, error)))
        return hk_fail_in(error, "%s: ", hk_target_words[target]);
    options->sprite_size[target] = (HkSpriteSize)size;
    return true;
}

bool hk_read_export_options(HkExportOptions *options, const json_t *json, GError **error)
{
    int format = 0, target = 0, edges = 0, index = 0, layout = 0, build = 0;
    if (!hk_json_object(json,
                        HK_WORDS("format", "target", "edges", "index", "parts", "layout", "fields", "directions",
                                 "build", "prefix", "sprite", "output", "nes", "msx"),
                        NULL, error) ||
        !hk_json_word(json, "format", hk_format_words, &format, error) ||
        !hk_json_word(json, "target", hk_target_words, &target, error) ||
        !hk_json_word(json, "edges", hk_edges_words, &edges, error) ||
        !hk_json_word(json, "index", hk_index_words, &index, error) ||
        !hk_json_word(json, "layout", hk_layout_words, &layout, error) ||
        !hk_json_word(json, "build", hk_build_words, &build, error))
        return false;
    options->format = (HkFormat)format;
    options->target = (HkTargetId)target;
    options->edges = (HkEdges)edges;
    options->index = (HkIndex)index;
    options->layout = (HkLayout)layout;
    options->build = (HkBuild)build;
    return hk_json_word_set(json, "parts", hk_part_words, &options->parts, error) &&
           read_order(options, json, "fields", hk_parse_fields, error) &&
           read_order(options, json, "directions", hk_parse_directions, error) &&
           hk_json_string(json, "prefix", &options->prefix, error) &&
           hk_json_string(json, "sprite", &options->sprite, error) &&
           hk_json_path(json, "output", &options->output, error) && read_target(options, HK_TARGET_NES, json, error) &&
           read_target(options, HK_TARGET_MSX, json, error);
}
