/* Drops the routines, tables, variables and numbers that no entry point leads to. */
#include "sdk/routines/lowering.h"

#include "sdk/asm/expression.h"

typedef struct {
    HkItem *item;
    GPtrArray *names; /* that its code uses */
    bool entry, falls_through, kept;
} Node;

typedef struct {
    GArray *nodes;
    GHashTable *defined; /* a name to its node's index, plus one */
    GHashTable *used;
} Graph;

static void read_statement(Graph *graph, Node *node, char *line, const GRegex *ends)
{
    size_t length = hk_name_length(line);
    if (length > 0 && *line != '@') {
        g_hash_table_insert(graph->defined, g_strndup(line, length), GUINT_TO_POINTER(graph->nodes->len + 1));
        node->entry |= *line == '_';
    }
    char *statement = g_strstrip(line + length + (line[length] == ':'));
    if (g_str_has_prefix(statement, ".export ") || g_str_has_prefix(statement, "public "))
        node->entry = true;
    else if (*statement == '\0')
        node->falls_through |= length > 0;
    else if (*statement != '=' && !g_str_has_prefix(statement, "equ "))
        node->falls_through = !g_regex_match(ends, statement, 0, NULL);
    for (const char *at = statement; *at; at += MAX(length, 1)) {
        length = hk_name_length(at);
        if (length > 0)
            g_ptr_array_add(node->names, g_strndup(at, length));
    }
}

static void add_node(Graph *graph, HkItem *item, bool spare, const GRegex *ends)
{
    Node node = {item, g_ptr_array_new_with_free_func(g_free), .entry = !spare};
    if (item->name)
        g_hash_table_insert(graph->defined, g_strdup(item->name), GUINT_TO_POINTER(graph->nodes->len + 1));
    bool code = item->kind == HK_ITEM_CODE || item->kind == HK_ITEM_MACRO;
    g_auto(GStrv) lines = g_strsplit(code ? item->text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        (*line)[strcspn(*line, ";")] = '\0';
        read_statement(graph, &node, *line, ends);
    }
    node.falls_through &= item->kind == HK_ITEM_CODE;
    g_array_append_val(graph->nodes, node);
}

static void keep(Graph *graph, guint index);

static void use(Graph *graph, const char *name)
{
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(graph->defined, name));
    if (g_hash_table_add(graph->used, g_strdup(name)) && found)
        keep(graph, found - 1);
}

static void keep(Graph *graph, guint index)
{
    Node *node = &g_array_index(graph->nodes, Node, index);
    if (node->kept)
        return;
    node->kept = true;
    for (guint i = 0; i < node->names->len; i++)
        use(graph, node->names->pdata[i]);
    for (guint next = index + 1; node->falls_through && next < graph->nodes->len; next++) {
        if (g_array_index(graph->nodes, Node, next).item->kind == HK_ITEM_CODE) {
            keep(graph, next);
            break;
        }
    }
}

static void drop_unused_numbers(HkItem *item, GHashTable *used)
{
    g_auto(GStrv) lines = g_strsplit(item->text + strlen(HK_NUMBERS_HEADING), "\n", -1);
    GString *kept = g_string_new(HK_NUMBERS_HEADING);
    for (char **line = lines; *line; line++) {
        g_autofree char *name = g_strndup(*line, hk_name_length(*line));
        if (g_hash_table_contains(used, name))
            g_string_append_printf(kept, "%s\n", *line);
    }
    g_free(item->text);
    item->text = g_string_free(kept, FALSE);
}

GHashTable *hk_drop_unused(HkLowering *lowering)
{
    HkUnit *unit = lowering->unit;
    g_autoptr(GRegex) ends = g_regex_new(lowering->cpu->ends, 0, 0, NULL);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GHashTable) defined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Graph graph = {nodes, defined, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (guint i = 0; i < unit->items->len; i++)
        add_node(&graph, unit->items->pdata[i], g_hash_table_contains(lowering->spare, unit->items->pdata[i]), ends);
    for (guint i = 0; i < lowering->on_init->len; i++)
        use(&graph, lowering->on_init->pdata[i]);
    for (guint i = 0; i < nodes->len; i++)
        if (g_array_index(nodes, Node, i).entry)
            keep(&graph, i);

    for (guint i = nodes->len; i-- > 0;) {
        Node *node = &g_array_index(nodes, Node, i);
        g_ptr_array_unref(node->names);
        if (node->kept && node->item->text && g_str_has_prefix(node->item->text, HK_NUMBERS_HEADING))
            drop_unused_numbers(node->item, graph.used);
        if (node->kept)
            continue;
        g_ptr_array_remove(lowering->fast, node->item);
        if (node->item->name && hk_unit_find(unit, node->item->name) == node->item)
            g_hash_table_remove(unit->by_name, node->item->name);
        g_ptr_array_remove_index(unit->items, i);
    }
    return graph.used;
}
