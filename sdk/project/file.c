/* The project file. */
#include "sdk/project/keys.h"

#include "sdk/text/text.h"

/* Before the keys are checked, since a newer file will have some that we do not know. */
static bool read_version(const json_t *root, GError **error)
{
    int version = 0;
    if (!hk_json_int(root, "hitkit", &version, error))
        return false;
    if (version > HK_PROJECT_VERSION)
        return hk_fail(error,
                       "this project is from a newer hitkit: its format is version %d, and this one reads up to %d. "
                       "Update hitkit.",
                       version, HK_PROJECT_VERSION);
    return version >= 1 || hk_fail(error, "this is not a hitkit project: it lacks \"hitkit\": 1");
}

/* JSON has no comments, so every byte matters. */
static bool check_encoding(const void *data, size_t size, const char *text, const char *name, GError **error)
{
    const char *stray = strstr(text, HK_STRAY_BYTE);
    if (!stray || g_utf8_validate_len(data, size, NULL))
        return true;
    int line, column;
    hk_text_position(text, stray, &line, &column);
    return hk_fail(error, "%s:%d:%d: this byte is not UTF-8. Save the file as UTF-8.", name, line, column);
}

HkProject *hk_project_parse(const void *data, size_t size, const char *name, GError **error)
{
    g_autofree char *text = hk_decode_text(data, size, name, error);
    if (!text || !check_encoding(data, size, text, name, error))
        return NULL;
    g_autoptr(json_t) root = hk_json_parse(text, name, JSON_REJECT_DUPLICATES, error);
    if (!root)
        return NULL;
    g_autoptr(HkProject) project = hk_project_new();
    if (!read_version(root, error) || !hk_keys_read(&hk_project_keys, project, NULL, root, error) ||
        !hk_project_validate(project, error)) {
        hk_fail_in(error, "%s: ", name);
        return NULL;
    }
    return g_steal_pointer(&project);
}

HkProject *hk_project_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = hk_read_file(path, error);
    return bytes ? hk_project_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error) : NULL;
}

char *hk_project_to_text(const HkProject *project)
{
    HkJsonWriter out = {.text = g_string_new(NULL)};
    hk_keys_write(&hk_project_keys, project, NULL, NULL, &out);
    return g_string_free(out.text, FALSE);
}

bool hk_project_save(const HkProject *project, const char *path, GError **error)
{
    if (!hk_project_validate(project, error))
        return hk_fail_in(error, "%s: ", path);
    g_autofree char *text = hk_project_to_text(project);
    size_t size = strlen(text);
    /* A file that we could not open again is never written. */
    if (size > HK_MAX_FILE_BYTES)
        return hk_fail(error, "%s: the project would be larger than the limit of %d MB. Split it.", path,
                       HK_MAX_FILE_BYTES >> 20);
    return hk_json_within_limits(text, path, error) && hk_write_file(path, text, size, error);
}
