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
    [HK_IMPORT_LDTK] = hk_read_ldtk,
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
    for (guint i = 0; i < project->maps->len; i++)
        ((HkMap *)project->maps->pdata[i])->source_options = g_strdup(options);
    /* A name that comes from the file's own is no fault of its text. */
    if (!strstr(reader->name, HK_STRAY_BYTE) &&
        !hk_keys_check_texts(&hk_project_keys, project, hk_check_decoded, reader->error))
        return hk_fail_in(reader->error, "%s: the name ", reader->path);
    return hk_project_validate(project, reader->error) || hk_fail_in(reader->error, "%s: ", reader->path);
}

/* All that it takes to read a level again, with the same result. */
struct HkImportInput {
    GBytes *data;
    HkImportOptions options;
    GHashTable *opened;
};

static void free_opened(void *data)
{
    HkOpened *opened = data;
    g_bytes_unref(opened->bytes);
    g_clear_error(&opened->missing);
    g_free(opened);
}

static HkImport *read_file(HkReader *reader)
{
    if (!hk_import_settings_read(&reader->settings, reader->options, reader->error))
        return NULL;
    g_autoptr(HkImport) import = g_new0(HkImport, 1);
    import->path = g_strdup(reader->path);
    import->named = reader->settings.name != NULL;
    reader->file_bytes = (gint64)reader->size;
    reader->project = import->project = hk_project_new();
    reader->warnings = import->warnings = g_ptr_array_new_with_free_func(g_free);
    reader->name = import->named ? hk_clean_name(reader->settings.name, "imported") : name_from_path(reader->path);
    bool read = read_format(reader, &import->format);
    g_free(reader->name);
    import->gives = reader->gives;
    return read ? g_steal_pointer(&import) : NULL;
}

/* Stands for a caller's function, which is not to be called once its import has been read. */
static GBytes *open_nothing(const char *path, void *user G_GNUC_UNUSED, GError **error)
{
    hk_fail(error, "%s: there is no such file", path);
    return NULL;
}

HkImport *hk_import_parse(const void *data, size_t size, const char *path, const HkImportOptions *options,
                          GError **error)
{
    static const HkImportOptions defaults = {0};
    options = options ? options : &defaults;
    g_autoptr(GHashTable) opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_opened);
    HkImport *import = read_file(&(HkReader){data, size, path, .options = options, .error = error, .opened = opened});
    if (!import || (import->format != HK_IMPORT_TILED && import->format != HK_IMPORT_LDTK))
        return import;
    import->input = g_new(HkImportInput, 1);
    *import->input = (HkImportInput){
        g_bytes_new(data, size), {.open = options->open ? open_nothing : NULL}, g_steal_pointer(&opened)};
    for (HkImportOption option = 0; option < HK_IMPORT_OPTION_COUNT; option++)
        hk_import_options_set(&import->input->options, option, options->values[option]);
    return import;
}

HkImport *hk_import_read_for(const HkImport *import, const HkProject *project, const HkPaths *paths, GHashTable *shared,
                             GError **error)
{
    const HkImportInput *input = import->input;
    return read_file(&(HkReader){g_bytes_get_data(input->data, NULL), g_bytes_get_size(input->data), import->path,
                                 .options = &input->options, .error = error, input->opened, project, paths, shared});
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
    if (import->input) {
        g_bytes_unref(import->input->data);
        hk_import_options_clear(&import->input->options);
        g_hash_table_unref(import->input->opened);
        g_free(import->input);
    }
    g_free(import);
}
