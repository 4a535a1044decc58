#include "sdk/import/ldtk/ldtk.h"

#include "sdk/import/names.h"

#include <math.h>

const char *hk_ldtk_text(const json_t *node, const char *key)
{
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

bool hk_ldtk_in_range(const json_t *value, int least, int most, int *result)
{
    double number = json_number_value(value);
    bool fits = json_is_number(value) && number >= least && number <= most && number == floor(number);
    *result = fits ? (int)number : least;
    return fits;
}

bool hk_ldtk_int(const HkLdtk *ldtk, const json_t *node, const char *key, int least, int most, int *result)
{
    const json_t *value = json_object_get(node, key);
    *result = 0;
    return (least <= 0 && (!value || json_is_null(value))) || hk_ldtk_in_range(value, least, most, result) ||
           hk_fail(ldtk->reader->error, "\"%s\" must be a whole number from %d to the limit of %d", key, least, most);
}

void *hk_ldtk_uid(const json_t *node, const char *key)
{
    int uid;
    return hk_ldtk_in_range(json_object_get(node, key), 0, G_MAXINT - 1, &uid) ? GINT_TO_POINTER(uid + 1) : NULL;
}

bool hk_ldtk_fail_in(const HkLdtk *ldtk, const char *what, const char *name)
{
    const HkReader *reader = ldtk->reader;
    g_autofree char *start = g_strconcat(reader->path, ": ", NULL), *clean = hk_clean_name(name, "without a name");
    GError *error = reader->error ? *reader->error : NULL;
    if (error && g_str_has_prefix(error->message, start))
        memmove(error->message, error->message + strlen(start), strlen(error->message) - strlen(start) + 1);
    return hk_fail_in(reader->error, "%s%s %s: ", start, what, clean);
}
