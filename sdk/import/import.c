/* Reads one file into a project of its own. */
#include "sdk/import/names.h"
#include "sdk/import/reader.h"
#include "sdk/project/keys.h"
#include "sdk/text/text.h"

static HkReadFormat *const readers[HK_IMPORT_FORMAT_COUNT] = {
    [HK_IMPORT_PNG] = hk_read_png_sheet,
    [HK_IMPORT_ASEPRITE] = hk_read_aseprite,
    [HK_IMPORT_ASEPRITE_JSON] = hk_read_aseprite_json,
    [HK_IMPORT_CHR] = hk_read_chr,
    [HK_IMPORT_NSS] = hk_read_nss,
    [HK_IMPORT_MSB] = hk_read_msb,
    [HK_IMPORT_TINYSPRITE] = hk_read_tinysprite,
    [HK_IMPORT_SC2] = hk_read_sc2,
    [HK_IMPORT_LISTING] = hk_read_listing,
    [HK_IMPORT_TILED] = hk_read_tiled,
};

static char *name_from_path(const char *path)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(path), "\\", '/'), *stem = g_path_get_basename(slashed);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem)
        *dot = '\0';
    return hk_clean_name(g_str_equal(path, "-") ? NULL : stem, "imported");
}

/* The options that the format heeds, as the project will remember them. */
static char *heeded_options(HkReader *reader, HkImportFormat format)
{
    HkImportOptions heeded = *reader->options;
    for (HkImportOption option = 0; option < HK_IMPORT_OPTION_COUNT; option++) {
        const HkImportOptionInfo *info = hk_import_option_info(option);
        if (heeded.values[option] && !(info->formats >> format & 1)) {
            hk_reader_warn(reader, "--%s has no effect on this format: %s", info->word,
                           hk_import_format_titles[format]);
            heeded.values[option] = NULL;
        }
    }
    return hk_import_options_to_text(&heeded);
}

static bool read_format(HkReader *reader, HkImportFormat *format)
{
    if (reader->size == 0)
        return hk_reader_fail(reader, "the file is empty");
    if (reader->size > HK_MAX_FILE_BYTES)
        return hk_reader_fail(reader, "the file is larger than the limit of %d MB", HK_MAX_FILE_BYTES >> 20);
    if (reader->settings.format != HK_UNSET)
        *format = (HkImportFormat)reader->settings.format;
    else if (!hk_import_detect(reader->data, reader->size, reader->path, format, reader->error))
        return false;

    g_autofree char *options = heeded_options(reader, *format);
    HkProject *project = reader->project;
    if (!readers[*format](reader))
        return false;
    for (guint i = 0; i < project->sprites->len; i++)
        ((HkSprite *)project->sprites->pdata[i])->source_options = g_strdup(options);
    /* A name that comes from the file's own is no fault of its text. */
    if (!strstr(reader->name, HK_STRAY_BYTE) &&
        !hk_keys_check_texts(&hk_project_keys, project, hk_check_decoded, reader->error))
        return hk_fail_in(reader->error, "%s: the name ", reader->path);
    return hk_project_validate(project, reader->error) || hk_fail_in(reader->error, "%s: ", reader->path);
}

HkImport *hk_import_parse(const void *data, size_t size, const char *path, const HkImportOptions *options,
                          GError **error)
{
    static const HkImportOptions defaults = {0};
    HkReader reader = {
        data, size, path, .options = options ? options : &defaults, .error = error, .file_bytes = (gint64)size};
    if (!hk_import_settings_read(&reader.settings, reader.options, error))
        return NULL;
    g_autoptr(HkImport) import = g_new0(HkImport, 1);
    import->path = g_strdup(path);
    import->named = reader.settings.name != NULL;
    reader.project = import->project = hk_project_new();
    reader.warnings = import->warnings = g_ptr_array_new_with_free_func(g_free);
    reader.name = import->named ? hk_clean_name(reader.settings.name, "imported") : name_from_path(path);
    bool read = read_format(&reader, &import->format);
    g_free(reader.name);
    import->gives = reader.gives;
    return read ? g_steal_pointer(&import) : NULL;
}

HkImport *hk_import_load(const char *path, const HkImportOptions *options, GError **error)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, error);
    return bytes ? hk_import_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, options, error) : NULL;
}

void hk_import_free(HkImport *import)
{
    if (!import)
        return;
    g_free(import->path);
    hk_project_free(import->project);
    g_ptr_array_unref(import->warnings);
    g_free(import);
}
