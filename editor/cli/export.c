#include "editor/cli/command.h"

#include "editor/edit/overwrite.h"
#include "sdk/export/print.h"
#include "sdk/project/option_words.h"
#include "sdk/project/validate.h"
#include "sdk/text/text.h"

#include <hitkit/export.h>
#include <stdio.h>

typedef struct {
    char *format, *target, *edges, *index, *parts, *layout, *fields, *directions, *build, *sprite_size, *prefix, *ram,
        *zero_page, *sprite, *output, *only, *without, *segments, *cells;
    int bank_size;
    gboolean saved, force;
} Flags;

static void clear_flags(Flags *flags)
{
    char *texts[] = {flags->format, flags->target,  flags->edges,      flags->index,  flags->parts,
                     flags->layout, flags->fields,  flags->directions, flags->build,  flags->sprite_size,
                     flags->prefix, flags->ram,     flags->zero_page,  flags->sprite, flags->output,
                     flags->only,   flags->without, flags->segments,   flags->cells};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, clear_flags)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkExportOptions, hk_export_options_clear)

static bool parse_parts(HkExportOptions *options, const char *const *words, GError **error)
{
    options->parts = 0;
    for (; *words; words++) {
        int bit = hk_choose_word("part", *words, hk_part_words, error);
        if (bit < 0)
            return false;
        options->parts |= 1u << bit;
    }
    return options->parts != 0 || hk_fail(error, "name at least one part");
}

static bool apply_list(HkExportOptions *options, const char *flag, const char *text,
                       bool (*parse)(HkExportOptions *, const char *const *, GError **), GError **error)
{
    if (!text)
        return true;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++)
        g_strstrip(*word);
    return parse(options, (const char *const *)words, error) || hk_command_blame_option(flag, error);
}

static bool apply_address(int *address, const char *flag, const char *text, GError **error)
{
    return !text || hk_parse_address(text, address, error) || hk_command_blame_option(flag, error);
}

static void apply_text(char **option, const char *text)
{
    if (!text)
        return;
    g_free(*option);
    *option = *text ? g_strdup(text) : NULL;
}

static bool apply_words(HkExportOptions *options, const Flags *flags, GError **error)
{
    int format = (int)options->format, target = (int)options->target, edges = (int)options->edges;
    int index = (int)options->index, layout = (int)options->layout, build = (int)options->build, size = HK_UNSET;
    if (!hk_command_choose("format", flags->format, hk_format_words, &format, error) ||
        !hk_command_choose("target", flags->target, hk_target_words, &target, error) ||
        !hk_command_choose("edges", flags->edges, hk_edges_words, &edges, error) ||
        !hk_command_choose("index", flags->index, hk_index_words, &index, error) ||
        !hk_command_choose("layout", flags->layout, hk_layout_words, &layout, error) ||
        !hk_command_choose("build", flags->build, hk_build_words, &build, error) ||
        !hk_command_choose("sprite-size", flags->sprite_size, hk_sprite_size_words, &size, error))
        return false;
    options->format = (HkFormat)format;
    options->target = hk_format_target(options->format, (HkTargetId)target);
    options->edges = (HkEdges)edges;
    options->index = (HkIndex)index;
    options->layout = (HkLayout)layout;
    options->build = (HkBuild)build;
    if (size != HK_UNSET)
        options->sprite_size[options->target] = (HkSpriteSize)size;
    if (flags->target && target != (int)options->target)
        return hk_fail_usage(error, "%s is a format for the %s, not for --target %s", hk_format_words[format],
                             hk_target(options->target)->title, hk_target_words[target]);
    return true;
}

static bool apply_flags(HkExportOptions *options, const Flags *flags, GError **error)
{
    if (!apply_words(options, flags, error))
        return false;
    /* Parts that were saved for an assembler may ask for code, which these formats are not for. */
    if (flags->format && !hk_format_holds_code(options->format))
        options->parts &= HK_PART_TABLES | HK_PART_GRAPHICS;
    if (flags->sprite && options->format < HK_FORMAT_PNG)
        return hk_fail_usage(error, "--sprite is for the formats png and chr");
    if ((flags->only || flags->without) && options->format >= HK_FORMAT_PNG)
        return hk_fail_usage(error, "--only and --without are not for the formats png and chr");
    if (flags->segments && *flags->segments && !hk_format_has_segments(options->format))
        return hk_fail_usage(error, "%s has no segments. Give each piece a file of its own, with --only and --without.",
                             hk_format_words[options->format]);
    apply_text(&options->sprite, flags->sprite);
    apply_text(&options->prefix, flags->prefix);
    apply_text(&options->only, flags->only);
    apply_text(&options->without, flags->without);
    apply_text(&options->segments, flags->segments);
    apply_text(&options->cells, flags->cells);
    options->bank_size = flags->bank_size ? flags->bank_size : options->bank_size;
    if (!apply_list(options, "parts", flags->parts, parse_parts, error) ||
        !apply_list(options, "fields", flags->fields, hk_parse_fields, error) ||
        !apply_list(options, "directions", flags->directions, hk_parse_directions, error) ||
        !apply_address(&options->ram[options->target], "ram", flags->ram, error) ||
        !apply_address(&options->zero_page, "zero-page", flags->zero_page, error))
        return false;
    g_autoptr(GError) cause = NULL;
    return hk_validate_export_options(options, &cause) || hk_fail_usage(error, "%s", cause->message);
}

static void warn_of_idle_flags(const HkExportOptions *options, const Flags *flags, GPtrArray *warnings)
{
    if (flags->directions && options->index != HK_INDEX_DIRECTION)
        hk_warn(warnings, "--directions does nothing without --index direction");
    if ((flags->ram || flags->zero_page) && options->format == HK_FORMAT_CA65)
        hk_warn(warnings, "--%s does nothing for ca65, whose linker places the variables",
                flags->ram ? "ram" : "zero-page");
    if (flags->zero_page && !hk_target(options->target)->has_zero_page)
        hk_warn(warnings, "--zero-page does nothing for the %s", hk_target(options->target)->title);
}

static bool export(const char *path, Flags *flags, GError **error)
{
    g_autoptr(HkProject) project = hk_project_load(path, error);
    if (!project)
        return false;
    g_auto(HkExportOptions) options;
    hk_export_options_copy(&options, &project->export_options);
    if (!apply_flags(&options, flags, error))
        return false;
    if (flags->saved && !flags->output && options.output)
        flags->output = hk_path_beside(path, options.output);

    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = hk_export(project, &options, warnings, error);
    if (!bytes)
        return hk_fail_in(error, "%s: ", path);
    warn_of_idle_flags(&options, flags, warnings);
    const HkWriter writer = {project, path, .raw_size = hk_raw_size(options.format, bytes), .force = flags->force};
    bool to_file = flags->output && !g_str_equal(flags->output, "-");
    bool written = to_file && hk_may_write(&writer, flags->output, error) &&
                   hk_write_output(flags->output, bytes, flags->force, warnings, error);
    hk_command_print_warnings(path, warnings);
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    return to_file ? written : size == 0 || fwrite(data, 1, size, stdout) == size;
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(Flags) flags = {0};
    const GOptionEntry entries[] = {
        {"format", 'f', 0, G_OPTION_ARG_STRING, &flags.format,
         "ca65, nesasm, asm6, pasmo, sjasmplus, sdas, glass, c, header, bin, json, png or chr", "F"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output, "Write here, not to standard output", "FILE"},
        HK_FORCE_OPTION(&flags.force),
        {"saved", 0, 0, G_OPTION_ARG_NONE, &flags.saved, "Use the format and the file that the editor saved", NULL},
        {"parts", 0, 0, G_OPTION_ARG_STRING, &flags.parts, "Any of tables,graphics,routines,wrappers", "LIST"},
        {"sprite", 0, 0, G_OPTION_ARG_FILENAME, &flags.sprite, "The only sprite in a png or a chr", "NAME"},
        {"target", 't', 0, G_OPTION_ARG_STRING, &flags.target, "nes or msx, where the format does not say", "T"},
        {"edges", 0, 0, G_OPTION_ARG_STRING, &flags.edges, "inclusive, exclusive, size or size-1", "E"},
        {"index", 0, 0, G_OPTION_ARG_STRING, &flags.index, "What a table has an entry for: frame or direction", "I"},
        {"layout", 0, 0, G_OPTION_ARG_STRING, &flags.layout, "The shape of the tables: arrays or records", "L"},
        {"fields", 0, 0, G_OPTION_ARG_STRING, &flags.fields, "Their order, such as x,y,w,h", "LIST"},
        {"directions", 0, 0, G_OPTION_ARG_STRING, &flags.directions, "Their order, with --index direction", "LIST"},
        {"build", 0, 0, G_OPTION_ARG_STRING, &flags.build, "fast or small routines", "B"},
        {"sprite-size", 0, 0, G_OPTION_ARG_STRING, &flags.sprite_size, "auto, small or large hardware sprites", "S"},
        {"prefix", 0, 0, G_OPTION_ARG_STRING, &flags.prefix, "Put before every name", "TEXT"},
        {"ram", 0, 0, G_OPTION_ARG_STRING, &flags.ram, "Where the routines' RAM starts, without a linker", "ADDR"},
        {"zero-page", 0, 0, G_OPTION_ARG_STRING, &flags.zero_page, "The same for the NES's zero page", "ADDR"},
        {"only", 0, 0, G_OPTION_ARG_FILENAME, &flags.only,
         "Any of code,macros,tables,patterns,maps,map:NAME,cells:NAME", "LIST"},
        {"without", 0, 0, G_OPTION_ARG_FILENAME, &flags.without, "Pieces that go in other files", "LIST"},
        {"segments", 0, 0, G_OPTION_ARG_FILENAME, &flags.segments, "Such as code=FIXED,map:cave=BANK3,ram=WRAM",
         "LIST"},
        {"cells", 0, 0, G_OPTION_ARG_STRING, &flags.cells, "Leave the maps' cells out, and read them here", "LABEL"},
        {"bank-size", 0, 0, G_OPTION_ARG_INT, &flags.bank_size, "8, 16 or 32: the room for maps placed apart", "KB"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    if (!arguments)
        return false;
    if (!flags.format && !flags.saved)
        return hk_fail_usage(error, "give a --format, or --saved for the project's own");
    return export(arguments[0], &flags, error);
}

const HkCommand hk_command_export = {
    .name = "export",
    .arguments = "PROJECT",
    .summary = "Write a project's tables, graphics and routines",
    .details = "An option that is left out takes the value saved in the project. A file that would not change is\n"
               "left untouched.",
    .example = "hitkit export game.hitkit --format ca65 -o hitboxes.s\n"
               "hitkit export game.hitkit --format json --edges exclusive --index direction",
    .run = run,
};
