#include "editor/gtk/export/settings.h"

#include "editor/edit/destination.h"
#include "sdk/export/print.h"
#include "sdk/project/fields.h"
#include "sdk/project/option_words.h"
#include "sdk/targets/video.h"
#include "sdk/text/text.h"

#include <hitkit/export.h>

static void describe_file(HkForm *form, HkExportOptions *options)
{
    static const char *const formats[] = {"ca65",     "NESASM", "asm6", "Pasmo",    "SjASMPlus", "sdas (SDCC)", "Glass",
                                          "C arrays", "Binary", "JSON", "C header", "PNG sheet", "CHR",         NULL};
    static const char *const targets[] = {"NES", "MSX", NULL};
    hk_form_section(form, "File", NULL);
    HkFormat old = options->format;
    options->format = (HkFormat)hk_form_choice(form, "Format", NULL, formats, (int)old);
    /* One key must not put another language into the old file. */
    if (!g_str_equal(hk_format_usual_suffix(old), hk_format_usual_suffix(options->format)))
        hk_set_text(&options->output, NULL);
    hk_form_string(form, "Write to", NULL, "Ask", &options->output);
    if (options->format < HK_FORMAT_PNG)
        hk_form_string(form, "Prefix", NULL, "None", &options->prefix);
    if (hk_format_target(options->format, HK_TARGET_NES) != hk_format_target(options->format, HK_TARGET_MSX))
        options->target = (HkTargetId)hk_form_choice(form, "Target", NULL, targets, (int)options->target);
}

static unsigned describe_parts(HkForm *form, HkEdit *edit)
{
    HkExportOptions *options = &edit->project->export_options;
    unsigned usual = HK_PART_TABLES | (hk_format_holds_code(options->format) ? HK_PART_ROUTINES : 0);
    unsigned old = options->parts ? options->parts : usual;
    hk_form_section(form, "Parts", NULL);
    unsigned parts = hk_form_bit(form, "Box tables", NULL, old, HK_PART_TABLES);
    parts = hk_form_bit(form, "Graphics", NULL, parts, HK_PART_GRAPHICS);
    parts = hk_form_bit(form, "Routines", NULL, parts, HK_PART_ROUTINES);
    parts = hk_form_bit(form, "Entry points for C", NULL, parts, HK_PART_WRAPPERS);
    if (parts == 0)
        hk_fail(&edit->error, "An export needs at least one part");
    if (parts != old)
        options->parts = parts == usual ? 0 : parts;
    return parts;
}

typedef bool (*ParseWords)(HkExportOptions *options, const char *const *words, GError **error);

/* True if the user has emptied it. */
static bool describe_order(HkForm *form, HkEdit *edit, const char *title, const char *blank, const char *const *words,
                           ParseWords parse)
{
    g_autofree char *shown = g_strjoinv(" ", (char **)words);
    const char *text = hk_form_text(form, title, NULL, blank, shown);
    if (!hk_form_changed(form) || !*text)
        return hk_form_changed(form);
    g_auto(GStrv) typed = g_regex_split_simple("[\\s,]+", text, 0, 0);
    parse(&edit->project->export_options, (const char *const *)typed, &edit->error);
    return false;
}

static void describe_tables(HkForm *form, HkEdit *edit)
{
    static const char *const indexes[] = {"Frame", "Direction", NULL};
    static const char *const layouts[] = {"An array per edge", "A record per box", NULL};
    HkExportOptions *options = &edit->project->export_options;
    hk_form_section(form, "Tables", NULL);
    options->index = (HkIndex)hk_form_choice(form, "One entry per", NULL, indexes, (int)options->index);
    if (options->index == HK_INDEX_DIRECTION) {
        const char *words[G_N_ELEMENTS(options->directions) + 1] = {0};
        for (size_t i = 0; i < G_N_ELEMENTS(options->directions) && options->directions[i] != HK_DIRECTION_NONE; i++)
            words[i] = hk_direction_words[options->directions[i]];
        if (describe_order(form, edit, "Order", "As in the sprite", words, hk_parse_directions))
            memset(options->directions, 0, sizeof options->directions);
    }
    options->layout = (HkLayout)hk_form_choice(form, "Layout", NULL, layouts, (int)options->layout);
    if (options->layout == HK_LAYOUT_RECORDS) {
        const char *words[HK_FIELD_COUNT + 1] = {0};
        for (int i = 0; i < HK_FIELD_COUNT && options->fields[i] != HK_UNSET; i++)
            words[i] = hk_field_name((HkField)options->fields[i], options->edges);
        bool emptied = describe_order(form, edit, "Fields", "The usual order", words, hk_parse_fields);
        for (int i = 0; emptied && i < HK_FIELD_COUNT; i++)
            options->fields[i] = HK_UNSET;
    }
}

static void describe_address(HkForm *form, HkEdit *edit, const char *title, int *address, int usual)
{
    g_autofree char *shown = *address == HK_UNSET ? NULL : g_strdup_printf("$%02X", (unsigned)*address);
    const char *text = hk_form_text(form, title, NULL, "Automatic", shown);
    if (hk_form_changed(form) && !*text)
        *address = usual;
    else if (hk_form_changed(form))
        hk_parse_address(text, address, &edit->error);
}

void hk_describe_zero_page(HkForm *form, HkEdit *edit)
{
    HkExportOptions *options = &edit->project->export_options;
    describe_address(form, edit, "Zero page at", &options->zero_page, HK_UNSET);
    g_autofree char *shown =
        options->zero_page_bytes == HK_UNSET ? NULL : g_strdup_printf("%d", options->zero_page_bytes);
    const char *text = hk_form_text(form, "Bytes to spare", NULL, "As needed", shown);
    if (hk_form_changed(form) && !*text)
        options->zero_page_bytes = HK_UNSET;
    else if (hk_form_changed(form) &&
             (!hk_parse_number(text, &options->zero_page_bytes) || options->zero_page_bytes < 0))
        hk_fail(&edit->error, "“%s” is not a number of bytes", text);
    hk_form_string(form, "Game’s scratch", NULL, "None", &options->scratch);
    options->scratch_bytes =
        options->scratch ? hk_form_number(form, "Scratch bytes", NULL, MAX(options->scratch_bytes, 1)) : 0;
}

static void describe_banks(HkForm *form, HkExportOptions *options)
{
    hk_form_section(form, "Banks", NULL);
    hk_form_string(form, "Read cells at", NULL, "In ROM, or a label", &options->cells);
    if (!hk_format_has_segments(options->format))
        return;
    static const char *const sizes[] = {"8 KB", "16 KB", "32 KB", NULL};
    hk_form_string(form, "Segments", NULL, "Such as maps=LEVELS", &options->segments);
    int size = hk_form_choice(form, "Bank size", NULL, sizes, options->bank_size ? options->bank_size / 16 : 1);
    if (hk_form_changed(form))
        options->bank_size = 8 << size;
}

void hk_describe_export_settings(HkForm *form, HkEdit *edit)
{
    static const char *const builds[] = {"Speed", "Size", NULL};
    HkExportOptions *options = &edit->project->export_options;
    describe_file(form, options);
    if (options->format >= HK_FORMAT_PNG) {
        hk_form_item(form, "Sprite", NULL, edit->project->sprites,
                     options->format == HK_FORMAT_PNG ? "The first" : "All", &options->sprite);
        return;
    }
    unsigned parts = describe_parts(form, edit);
    if (parts & HK_PART_TABLES)
        describe_tables(form, edit);
    if (edit->project->maps->len > 0)
        describe_banks(form, options);
    HkTargetId target = hk_format_target(options->format, options->target);
    const HkVideo *video = hk_video(target);
    g_autofree char *large = g_strdup_printf("%d × %d", video->large_width, video->large_height);
    const char *const sizes[] = {"Automatic", "8 × 8", large, NULL};
    hk_form_section(form, "Machine", NULL);
    options->sprite_size[target] =
        (HkSpriteSize)hk_form_choice(form, "Hardware sprites", NULL, sizes, (int)options->sprite_size[target]);
    if (!(parts & HK_PART_ROUTINES))
        return;
    options->build = (HkBuild)hk_form_choice(form, "Build routines for", NULL, builds, (int)options->build);
    describe_address(form, edit, "RAM at", &options->ram[target], HK_UNSET);
    if (hk_target(target)->has_zero_page)
        hk_describe_zero_page(form, edit);
    if (video->copies_sprite_page) {
        HkExportOptions usual;
        hk_export_options_init(&usual);
        describe_address(form, edit, "Sprite page at", &options->oam, usual.oam);
    }
}

char *hk_export_advice_for_window(const char *message)
{
    static const char *const settings[][2] = {
        {"--index frame", "“One entry per: Frame”"},
        {"--sprite-size", "“Hardware sprites”"},
        {"--sprite", "“Sprite”, under File"},
        {"--zero-page", "“Zero page at”"},
        {"--prefix", "“Prefix”"},
        {"--parts", "“Parts”"},
        {"--build", "“Build routines for”"},
        {"--ram", "“RAM at”"},
        {"--oam", "“Sprite page at”"},
    };
    GString *text = g_string_new(message);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_string_replace(text, settings[i][0], settings[i][1], 0);
    return g_string_free(text, FALSE);
}

static void describe_pose(HkForm *form, HkEdit *edit, const HkSprite *sprite)
{
    g_autoptr(GPtrArray) poses = hk_sprite_animations(sprite);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < poses->len; i++)
        g_ptr_array_add(names, (char *)hk_animation_title(poses->pdata[i]));
    const HkPose *pose = hk_cursor_pose(edit->project, edit->cursor);
    const char *name = hk_form_name(form, "Animation", NULL, names, hk_animation_title(pose));
    guint index = 0;
    if (hk_form_changed(form) && g_ptr_array_find(names, name, &index) &&
        g_ptr_array_find(sprite->poses, poses->pdata[index], &index))
        edit->cursor.pose = (int)index;
    edit->cursor.frame = hk_form_number(form, "Frame", NULL, edit->cursor.frame);
}

void hk_describe_table_subject(HkForm *form, HkEdit *edit)
{
    const HkSprite *sprite = hk_cursor_sprite(edit->project, edit->cursor);
    if (!sprite)
        return;
    hk_form_section(form, "Numbers For", NULL);
    g_autofree char *name = g_strdup(sprite->name);
    hk_form_item(form, "Sprite", NULL, edit->project->sprites, NULL, &name);
    guint index = 0;
    if (hk_form_changed(form) &&
        g_ptr_array_find(edit->project->sprites, hk_project_find_sprite(edit->project, name), &index)) {
        edit->cursor.sprite = (int)index;
        edit->cursor.pose = edit->cursor.frame = 0;
        return;
    }
    describe_pose(form, edit, sprite);
    g_autoptr(GPtrArray) boxes = hk_sprite_box_names(sprite);
    if (boxes->len == 0)
        return;
    const char *box = hk_form_name(form, "Box", NULL, boxes, hk_panel_editor(form)->box);
    if (hk_form_changed(form))
        hk_editor_choose_box(hk_panel_editor(form), box);
}
