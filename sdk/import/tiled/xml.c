/* .tmx, .tsx, .tx and object types through expat. */
#include "sdk/import/tiled/document.h"

#include "sdk/text/text.h"

#include <expat.h>

/* What they count for against HK_MAX_JSON_VALUES, by the memory that they take. */
enum { NODE_WEIGHT = 12, ATTRIBUTE_WEIGHT = 4 };
static const char too_many_values[] = "more elements and attributes than the limit";

typedef enum {
    INTO_LIST,   /* a new node in its parent's list */
    INTO_MEMBER, /* a new node as a member of its parent */
    INTO_PARENT, /* its attributes and children are its parent's */
} Placing;

/* Elements that are not here are skipped, with all that is in them. */
static const struct {
    const char *parent, *element;
    Placing placing;
    const char *key;
    const char *type;
} rules[] = {
    {"map", "tileset", INTO_LIST, "tilesets", NULL},
    {"template", "tileset", INTO_MEMBER, "tileset", NULL},
    {"tileset", "tileoffset", INTO_MEMBER, "tileoffset", NULL},
    {"tileset", "tile", INTO_LIST, "tiles", NULL},
    {"tile", "objectgroup", INTO_MEMBER, "objectgroup", NULL},
    {"tile", "animation", INTO_MEMBER, "animation", NULL},
    {"template", "object", INTO_MEMBER, "object", NULL},
    {NULL, "layer", INTO_LIST, "layers", "tilelayer"},
    {NULL, "group", INTO_LIST, "layers", "group"},
    {NULL, "objectgroup", INTO_LIST, "layers", "objectgroup"},
    {NULL, "imagelayer", INTO_LIST, "layers", "imagelayer"},
    {"objectgroup", "object", INTO_LIST, "objects", NULL},
    {NULL, "properties", INTO_PARENT, NULL, NULL},
    {"object", NULL, INTO_MEMBER, NULL, NULL},
    {NULL, "image", INTO_MEMBER, "image", NULL},
    {"properties", "property", INTO_LIST, "properties", NULL},
    {"objecttypes", "objecttype", INTO_LIST, "types", NULL},
    {"objecttype", "property", INTO_LIST, "properties", NULL},
    {"layer", "data", INTO_PARENT, NULL, NULL},
    {"data", "chunk", INTO_LIST, "chunks", NULL},
};

typedef struct {
    const char *element; /* NULL if it is skipped */
    json_t *node;
} Level;

typedef struct {
    HkTiled *tiled;
    XML_Parser expat;
    json_t *root;
    Level levels[HK_MAX_NESTING];
    int depth;
    GString *cells; /* the text of the open <data> or <chunk> */
    const char *problem;
} Builder;

static void stop(Builder *builder, const char *problem)
{
    builder->problem = problem;
    XML_StopParser(builder->expat, XML_FALSE);
}

static bool holds_cells(const Level *level)
{
    return g_strcmp0(level->element, "data") == 0 || g_strcmp0(level->element, "chunk") == 0;
}

static json_t *new_node(const Builder *builder, const char *type)
{
    return json_pack("{s:i, s:s*}", "#line", (int)XML_GetCurrentLineNumber(builder->expat), "type", type);
}

static Level open_child(const Builder *builder, const Level *parent, const char *element)
{
    for (size_t i = 0; parent->element && i < G_N_ELEMENTS(rules); i++) {
        if ((rules[i].parent && !g_str_equal(rules[i].parent, parent->element)) ||
            (rules[i].element && !g_str_equal(rules[i].element, element)))
            continue;
        if (rules[i].placing == INTO_PARENT)
            return (Level){rules[i].element, parent->node};
        json_t *node = new_node(builder, rules[i].type);
        if (rules[i].placing == INTO_MEMBER) {
            json_object_set_new(parent->node, element, node);
            return (Level){rules[i].element, node};
        }
        if (!json_is_array(json_object_get(parent->node, rules[i].key)))
            json_object_set_new(parent->node, rules[i].key, json_array());
        json_array_append_new(json_object_get(parent->node, rules[i].key), node);
        return (Level){rules[i].element, node};
    }
    return (Level){0};
}

static Level open_root(Builder *builder, const char *element)
{
    static const char *const roots[] = {"map", "tileset", "template", "objecttypes"};
    for (size_t i = 0; i < G_N_ELEMENTS(roots); i++) {
        if (g_str_equal(element, roots[i]))
            return (Level){roots[i], builder->root = new_node(builder, roots[i])};
    }
    stop(builder, "this is XML, but not Tiled's <map> or <tileset>");
    return (Level){0};
}

static void on_start(void *user, const char *element, const char **attributes)
{
    Builder *builder = user;
    if (builder->depth == HK_MAX_NESTING) {
        stop(builder, "nested deeper than the limit of 64");
        return;
    }
    const Level *parent = builder->depth > 0 ? &builder->levels[builder->depth - 1] : NULL;
    Level level = parent ? open_child(builder, parent, element) : open_root(builder, element);
    builder->levels[builder->depth++] = level;
    /* A million cells as nodes would take far more memory than as the CSV that they amount to. */
    if (parent && holds_cells(parent) && g_str_equal(element, "tile")) {
        const char **gid = attributes;
        while (gid[0] && !g_str_equal(gid[0], "gid"))
            gid += 2;
        g_string_append_c(g_string_append(builder->cells, gid[0] ? gid[1] : "0"), ',');
    }
    if (holds_cells(&level))
        g_string_truncate(builder->cells, 0);
    for (; attributes[0]; attributes += 2) {
        if (level.node)
            json_object_set_new(level.node, attributes[0], json_string(attributes[1]));
        builder->tiled->values += g_str_equal(attributes[0], "gid") ? 0 : ATTRIBUTE_WEIGHT;
    }
    if ((builder->tiled->values += level.node ? NODE_WEIGHT : 1) > HK_MAX_JSON_VALUES)
        stop(builder, too_many_values);
}

static void on_end(void *user, const char *element G_GNUC_UNUSED)
{
    Builder *builder = user;
    if (builder->problem)
        return;
    const Level *level = &builder->levels[--builder->depth];
    if (holds_cells(level)) {
        json_object_set_new(level->node, "data", json_stringn(builder->cells->str, builder->cells->len));
        g_string_truncate(builder->cells, 0);
    }
}

static void on_text(void *user, const char *text, int length)
{
    Builder *builder = user;
    if (holds_cells(&builder->levels[builder->depth - 1]))
        g_string_append_len(builder->cells, text, length);
}

/* Tiled's own <!DOCTYPE> only names a DTD. One with declarations could make entities or attributes without end. */
static void on_doctype(void *user, const char *name G_GNUC_UNUSED, const char *system G_GNUC_UNUSED,
                       const char *public G_GNUC_UNUSED, int has_declarations)
{
    if (has_declarations)
        stop(user, "entities and other declarations are not read, and Tiled writes none");
}

/* expat takes in a whole tag before it tells of it, so one with millions of attributes must be caught beforehand. A
 * file with millions of tags is refused here too, before any node is built. */
static bool tags_within_limits(const char *text, const char *path, GError **error)
{
    enum { MOST_ATTRIBUTES = 10000 };
    int tags = 0, attributes = 0, line, column;
    const char *at = text;
    for (; (at = strpbrk(at, "<=")); at++) {
        attributes = *at == '<' ? 0 : attributes + 1;
        tags += *at == '<' && g_ascii_isalpha(at[1]);
        if (attributes > MOST_ATTRIBUTES || tags > HK_MAX_JSON_VALUES)
            break;
    }
    if (!at)
        return true;
    hk_text_position(text, at, &line, &column);
    if (attributes > MOST_ATTRIBUTES)
        return hk_fail(error, "%s:%d:%d: a tag has more attributes than the limit of %d", path, line, column,
                       MOST_ATTRIBUTES);
    return hk_fail(error, "%s:%d:%d: %s", path, line, column, too_many_values);
}

json_t *hk_tiled_parse_xml(HkTiled *tiled, const char *text, const char *path)
{
    enum { BLOCK = 1 << 20 };
    if (!tags_within_limits(text, path, tiled->reader->error))
        return NULL;
    g_autoptr(GString) cells = g_string_new(NULL);
    /* The text is UTF-8 by now, whatever its first line says; and that line must come first. */
    Builder builder = {tiled, XML_ParserCreate("UTF-8"), .cells = cells};
    const char *rest = text + strspn(text, " \t\n");
    XML_SetUserData(builder.expat, &builder);
    XML_SetElementHandler(builder.expat, on_start, on_end);
    XML_SetCharacterDataHandler(builder.expat, on_text);
    XML_SetStartDoctypeDeclHandler(builder.expat, on_doctype);
    bool parsed = true;
    for (size_t left = strlen(rest), count; parsed && left > 0; left -= count, rest += count) {
        count = MIN(left, BLOCK);
        parsed = XML_Parse(builder.expat, rest, (int)count, count == left) == XML_STATUS_OK;
    }
    if (!parsed) {
        enum XML_Error code = XML_GetErrorCode(builder.expat);
        bool cut_off = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        int line, column;
        hk_text_position(text, text + strspn(text, " \t\n"), &line, &column);
        hk_fail(tiled->reader->error, "%s:%d:%d: %s", path, line - 1 + (int)XML_GetCurrentLineNumber(builder.expat),
                (int)XML_GetCurrentColumnNumber(builder.expat) + 1,
                builder.problem ? builder.problem
                : cut_off       ? "the file is cut off"
                                : XML_ErrorString(code));
        g_clear_pointer(&builder.root, json_decref);
    }
    XML_ParserFree(builder.expat);
    return builder.root;
}
