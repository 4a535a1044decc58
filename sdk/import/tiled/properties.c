#include "sdk/import/tiled/properties.h"

#include "sdk/text/text.h"

#include <math.h>

enum { MOST_PROPERTIES = 64, DEEPEST_CLASS = 2, FARTHEST_FOLDER = 4, PROPERTY_WEIGHT = 4 };

static bool holds_file(const json_t *project, const char *project_path, const char *path)
{
    const json_t *folders = json_object_get(project, "folders");
    g_autofree char *file = g_canonicalize_filename(path, NULL);
    for (size_t i = 0; i <= json_array_size(folders); i++) {
        const char *named = i < json_array_size(folders) ? json_string_value(json_array_get(folders, i)) : NULL;
        if (!named && json_array_size(folders) > 0)
            continue;
        g_autofree char *beside = hk_path_beside(project_path, named ? named : ".");
        g_autofree char *folder = g_canonicalize_filename(beside, NULL);
        if (g_str_has_prefix(file, folder) && G_IS_DIR_SEPARATOR(file[strlen(folder)]))
            return true;
    }
    return false;
}

static void index_classes(HkTiled *tiled, const json_t *project)
{
    const json_t *types = json_object_get(project, "propertyTypes");
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_t *type = json_array_get(types, i);
        if (hk_tiled_text(type, "name") && json_object_get(type, "members"))
            g_hash_table_insert(tiled->classes, (char *)hk_tiled_text(type, "name"), type);
    }
}

/* Before Tiled 1.9 a project named a file of them. They serve tiles and objects. */
static bool index_object_types(HkTiled *tiled, const json_t *project, const char *project_path)
{
    const char *named = hk_tiled_text(project, "objectTypesFile");
    g_autofree char *path = named ? hk_path_beside(project_path, named) : NULL;
    const json_t *root = NULL;
    if (path && !hk_tiled_open(tiled, path, &root))
        return false;
    const json_t *types = json_is_array(root) ? root : json_object_get(root, "types");
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_t *type = json_array_get(types, i);
        if (!hk_tiled_text(type, "name") || !json_object_get(type, "properties"))
            continue;
        json_object_set(type, "members", json_object_get(type, "properties"));
        json_object_set_new(type, "useAs", json_pack("[ss]", "tile", "object"));
        g_hash_table_insert(tiled->classes, (char *)hk_tiled_text(type, "name"), type);
    }
    return true;
}

bool hk_tiled_find_classes(HkTiled *tiled)
{
    g_autoptr(GPtrArray) paths = hk_reader_list_above(tiled->reader, ".tiled-project", FARTHEST_FOLDER);
    for (guint i = 0; i < paths->len; i++) {
        const json_t *project = NULL;
        if (!hk_tiled_open(tiled, paths->pdata[i], &project))
            return false;
        if (project && holds_file(project, paths->pdata[i], tiled->reader->path)) {
            index_classes(tiled, project);
            return index_object_types(tiled, project, paths->pdata[i]);
        }
    }
    return true;
}

const char *hk_tiled_class(const json_t *node)
{
    return hk_tiled_text(node, hk_tiled_text(node, "type") ? "type" : "class");
}

static void add_list(const HkTiled *tiled, json_t *values, json_t *properties, int depth);

/* A property that is itself of a class gives its members. */
static void add_property(const HkTiled *tiled, json_t *values, const char *name, json_t *value, const json_t *property,
                         int depth)
{
    if (g_strcmp0(hk_tiled_text(property, "type"), "class") != 0) {
        json_object_set(values, name ? name : "", value ? value : json_null());
        return;
    }
    const char *type =
        hk_tiled_text(property, hk_tiled_text(property, "propertytype") ? "propertytype" : "propertyType");
    if (depth < DEEPEST_CLASS) {
        add_list(tiled, values, json_object_get(type ? g_hash_table_lookup(tiled->classes, type) : NULL, "members"),
                 depth + 1);
        add_list(tiled, values, value ? value : json_object_get(property, "properties"), depth + 1);
    }
}

/* A list of names with their values; or an object, as a class's value has and Tiled wrote before 1.2. */
static void add_list(const HkTiled *tiled, json_t *values, json_t *properties, int depth)
{
    size_t count = json_array_size(properties) + json_object_size(properties), most = MOST_PROPERTIES >> 2 * depth;
    if (count > most)
        hk_reader_warn(tiled->reader, "properties after the first %zu in a list were left out", most);
    void *member = json_object_iter(properties);
    for (size_t i = 0; i < MIN(count, most) && json_object_size(values) < 2 * MOST_PROPERTIES;
         i++, member = json_object_iter_next(properties, member)) {
        const json_t *property = json_array_get(properties, i);
        const char *key = json_object_get(property, "default") ? "default" : "value";
        add_property(tiled, values, member ? json_object_iter_key(member) : hk_tiled_text(property, "name"),
                     member ? json_object_iter_value(member) : json_object_get(property, key), property, depth);
    }
}

void hk_tiled_add_defaults(const HkTiled *tiled, json_t *values, const char *class_name, const char *use)
{
    const json_t *type = class_name ? g_hash_table_lookup(tiled->classes, class_name) : NULL;
    const json_t *uses = json_object_get(type, "useAs");
    for (size_t i = 0; i < MIN(json_array_size(uses), MOST_PROPERTIES); i++) {
        if (g_strcmp0(json_string_value(json_array_get(uses, i)), use) == 0) {
            add_list(tiled, values, json_object_get(type, "members"), 0);
            return;
        }
    }
}

void hk_tiled_add_properties(const HkTiled *tiled, json_t *values, const json_t *node)
{
    add_list(tiled, values, json_object_get(node, "properties"), 0);
}

double hk_tiled_value(const json_t *value)
{
    const char *text = json_string_value(value);
    if (!text)
        return json_is_boolean(value) ? json_is_true(value) : json_is_number(value) ? json_number_value(value) : NAN;
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end > text && !*end)
        return number;
    int word =
        strlen(text) <= strlen("false") ? hk_choose_word("", text, HK_WORDS("false", "true", "no", "yes"), NULL) : -1;
    return word < 0 ? NAN : (double)(word % 2);
}

void hk_tiled_add_marks(const HkTiled *tiled, GArray *marks, json_t *values, bool only_usual)
{
    const char *name;
    json_t *member;
    json_object_foreach (values, name, member) {
        double value = hk_tiled_value(member);
        if (only_usual && !hk_is_usual_mark(name))
            continue;
        if (value == 0 || value == 1)
            hk_marks_add(marks, name, value == 1);
        else
            hk_reader_warn(tiled->reader, "the tile property \"%s\" was left out, since a flag is true or false", name);
    }
}

bool hk_tiled_spend_properties(HkTiled *tiled, const json_t *values)
{
    return (tiled->values += 1 + PROPERTY_WEIGHT * (gint64)json_object_size(values)) <= HK_MAX_JSON_VALUES ||
           hk_reader_fail(tiled->reader, "its tiles, layers and objects have more values than the limit of %d",
                          HK_MAX_JSON_VALUES);
}
