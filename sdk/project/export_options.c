#include "sdk/project/option_words.h"

const char *const hk_direction_words[] = {"none", "up", "down", "right", "left", NULL};
const char *const hk_format_words[] = {"ca65", "nesasm", "asm6",   "pasmo", "sjasmplus", "sdas", "c",
                                       "bin",  "json",   "header", "png",   "chr",       NULL};
const char *const hk_target_words[] = {"nes", "msx", NULL};
const char *const hk_edges_words[] = {"inclusive", "exclusive", "size", "size-1", NULL};
const char *const hk_index_words[] = {"frame", "direction", NULL};
const char *const hk_layout_words[] = {"arrays", "records", NULL};
const char *const hk_build_words[] = {"fast", "small", NULL};
const char *const hk_sprite_size_words[] = {"auto", "small", "large", NULL};
const char *const hk_part_words[] = {"tables", "graphics", "routines", "wrappers", NULL};
const char *const hk_field_words[] = {"top", "bottom", "left", "right", "y", "h", "x", "w", NULL};

void hk_export_options_init(HkExportOptions *options)
{
    *options = (HkExportOptions){
        .fields = {HK_UNSET, HK_UNSET, HK_UNSET, HK_UNSET},
        .ram = {HK_UNSET, HK_UNSET},
        .zero_page = HK_UNSET,
        .oam = 0x0200,
    };
}

void hk_export_options_copy(HkExportOptions *to, const HkExportOptions *from)
{
    *to = *from;
    to->prefix = g_strdup(from->prefix);
    to->sprite = g_strdup(from->sprite);
    to->output = g_strdup(from->output);
}

void hk_export_options_clear(HkExportOptions *options)
{
    g_clear_pointer(&options->prefix, g_free);
    g_clear_pointer(&options->sprite, g_free);
    g_clear_pointer(&options->output, g_free);
}
