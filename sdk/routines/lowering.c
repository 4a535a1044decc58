#include "sdk/routines/lowering.h"

#include "sdk/routines/slots.h"
#include "sdk/text/error.h"

static const char SHARED_ORIGIN[] = "hitkit's routines";

const HkRoutinesCpu *hk_routines_cpu(HkCpuId cpu)
{
    static const HkRoutinesCpu cpus[] = {
        [HK_CPU_6502] = {HK_FORMAT_CA65, "6502", ".s", "^(rts|jmp .*|\\.byte .*|\\.word .*)$"},
        [HK_CPU_Z80] = {HK_FORMAT_PASMO, "z80", ".asm", "^(ret|(jp|jr|jrx) [^,]*|d[bw] .*)$"},
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(cpus) == HK_CPU_COUNT);
    return &cpus[cpu];
}

void hk_lowering_set_origin(HkLowering *lowering, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *old = lowering->origin;
    lowering->origin = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

bool hk_first_time(HkLowering *lowering, const char *key, ...)
{
    va_list arguments;
    va_start(arguments, key);
    char *whole = g_strdup_vprintf(key, arguments);
    va_end(arguments);
    return g_hash_table_add(lowering->done, whole);
}

static char *comment_or_none(const char *comment)
{
    return comment && *comment ? g_strdup(comment) : NULL;
}

static HkItem *add_spare_array(HkLowering *lowering, const char *label, const char *comment)
{
    HkItem *array = hk_unit_array(lowering->unit, lowering->origin, "%s", label);
    array->flags = HK_ITEM_PRIVATE;
    array->comment = comment_or_none(comment);
    g_hash_table_add(lowering->spare, array);
    return array;
}

const char *hk_add_table(HkLowering *lowering, const char *label, const int *values, int count, const char *comment)
{
    for (guint i = 0; i < lowering->unit->items->len; i++) {
        HkItem *item = lowering->unit->items->pdata[i];
        if (item->kind == HK_ITEM_ARRAY && g_hash_table_contains(lowering->spare, item) &&
            item->values->len == (guint)count &&
            memcmp(item->values->data, values, (size_t)count * sizeof *values) == 0)
            return item->name;
    }
    HkItem *array = add_spare_array(lowering, label, comment);
    g_array_append_vals(array->values, values, (guint)count);
    return array->name;
}

static bool run_table(void *data, const HkValue *arguments, G_GNUC_UNUSED GError **error)
{
    if (!hk_first_time(data, "table %s", arguments[0].string))
        return true;
    HkItem *array = add_spare_array(data, arguments[0].string, arguments[2].string);
    for (guint i = 0; i < arguments[1].list->len; i++)
        hk_item_append(array, g_array_index(arguments[1].list, HkValue, i).number & UINT8_MAX);
    return true;
}

static bool run_constant(void *data, const HkValue *arguments, G_GNUC_UNUSED GError **error)
{
    HkLowering *lowering = data;
    if (hk_first_time(lowering, "constant %s", arguments[0].string))
        hk_unit_constant(lowering->unit, lowering->origin, arguments[1].number, "%s", arguments[0].string)->comment =
            comment_or_none(arguments[2].string);
    return true;
}

void hk_add_number(HkLowering *lowering, const char *name, int value, const char *comment)
{
    g_autofree char *line =
        g_strdup_printf("%s %s %d", name, lowering->cpu->format == HK_FORMAT_CA65 ? "=" : "equ", value);
    if (*comment)
        g_string_append_printf(lowering->numbers, "%-47s ; %s\n", line, comment);
    else
        g_string_append_printf(lowering->numbers, "%s\n", line);
}

static bool run_number(void *data, const HkValue *arguments, GError **error)
{
    HkLowering *lowering = data;
    if (!hk_first_time(lowering, "number %s %d", arguments[0].string, arguments[1].number))
        return true;
    if (!hk_first_time(lowering, "number %s", arguments[0].string))
        return hk_fail(error, "%s: two of the export's numbers would be called %s. Rename a group, box or check.",
                       lowering->origin, arguments[0].string);
    hk_add_number(lowering, arguments[0].string, arguments[1].number, arguments[2].string);
    return true;
}

static bool run_prototype(void *data, const HkValue *arguments, G_GNUC_UNUSED GError **error)
{
    HkUnit *unit = ((HkLowering *)data)->unit;
    if (hk_unit_wants_prototypes(unit))
        hk_unit_c(unit, "/* %s */\n%s HK_CALL @%s HK_ABI;", arguments[2].string, arguments[0].string,
                  arguments[1].string);
    return true;
}

static bool run_share(void *data, const HkValue *arguments, G_GNUC_UNUSED GError **error)
{
    if (hk_first_time(data, "template %s", arguments[0].string))
        g_ptr_array_add(((HkLowering *)data)->shared, (gpointer)arguments[0].string);
    return true;
}

static bool run_on_init(void *data, const HkValue *arguments, G_GNUC_UNUSED GError **error)
{
    if (hk_first_time(data, "on_init %s", arguments[0].string))
        g_ptr_array_add(((HkLowering *)data)->on_init, (gpointer)arguments[0].string);
    return true;
}

static char *expand(HkLowering *lowering, const char *name, const char *suffix, const HkRecord *arguments,
                    GError **error)
{
    g_autofree char *path = g_strconcat("/org/hitkit/routines/", lowering->cpu->folder, "/", name, suffix, NULL);
    return hk_template_run(lowering->template, hk_templates_get_resource(), path, arguments, error);
}

HkLowering *hk_lowering_new(HkUnit *unit, GError **error)
{
    g_autoptr(HkLowering) lowering = g_new(HkLowering, 1);
    *lowering = (HkLowering){
        .unit = unit,
        .cpu = hk_routines_cpu(unit->target->cpu_id),
        .template = hk_template_new(),
        .origin = g_strdup(SHARED_ORIGIN),
        .done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .records = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .spare = g_hash_table_new(NULL, NULL),
        .shared = g_ptr_array_new(),
        .fast = g_ptr_array_new(),
        .on_init = g_ptr_array_new(),
        .numbers = g_string_new(""),
    };
    HkTemplate *template = lowering->template;
    HkRecord *globals = hk_template_globals(template);
    hk_append_string(globals, "axes", "x");
    hk_append_string(globals, "axes", "y");
    hk_set_int(globals, "small", unit->options.build == HK_BUILD_SMALL);
    hk_set_int(globals, "wrappers", (unit->options.parts & HK_PART_WRAPPERS) != 0);
    hk_template_add_directive(template, "table", "sls", run_table, lowering);
    hk_template_add_directive(template, "constant", "sis", run_constant, lowering);
    hk_template_add_directive(template, "number", "sis", run_number, lowering);
    hk_template_add_directive(template, "prototype", "sss", run_prototype, lowering);
    hk_template_add_directive(template, "share", "s", run_share, lowering);
    hk_template_add_directive(template, "on_init", "s", run_on_init, lowering);
    hk_memory_add_directives(lowering);
    g_autofree char *common = expand(lowering, "common", ".inc", NULL, error);
    g_autofree char *slots = common ? expand(lowering, "slots", ".inc", NULL, error) : NULL;
    return slots ? g_steal_pointer(&lowering) : NULL;
}

void hk_lowering_free(HkLowering *lowering)
{
    hk_template_free(lowering->template);
    g_free(lowering->origin);
    g_hash_table_unref(lowering->done);
    g_hash_table_unref(lowering->records);
    g_hash_table_unref(lowering->spare);
    g_ptr_array_unref(lowering->shared);
    g_array_unref(lowering->scratch);
    g_ptr_array_unref(lowering->fast);
    g_ptr_array_unref(lowering->on_init);
    g_string_free(lowering->numbers, TRUE);
    g_free(lowering);
}

/* A template cannot know how long its operands come out. */
static gboolean align_comment(const GMatchInfo *match, GString *out, G_GNUC_UNUSED void *data)
{
    g_autofree char *instruction = g_match_info_fetch(match, 1);
    g_string_append_printf(out, "%-31s ;", instruction);
    return FALSE;
}

static bool emit_one(HkLowering *lowering, const char *name, const HkRecord *arguments, GError **error)
{
    g_autofree char *ragged = expand(lowering, name, lowering->cpu->suffix, arguments, error);
    if (!ragged)
        return false;
    if (lowering->numbers->len > 0) {
        g_string_prepend(lowering->numbers, HK_NUMBERS_HEADING);
        g_hash_table_add(lowering->spare, hk_unit_code(lowering->unit, lowering->origin, lowering->numbers->str));
        g_string_truncate(lowering->numbers, 0);
    }
    g_autoptr(GRegex) commented = g_regex_new("^( +[^;\\s][^;\\n]*?) +;", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *text = g_regex_replace_eval(commented, ragged, -1, 0, 0, align_comment, NULL, NULL);
    /* An item for each routine, so that its header can count the bytes to the item's end. */
    g_auto(GStrv) routines = g_regex_split_simple("\\n\\n+(?=;)", text, 0, 0);
    for (size_t i = 0; routines[i]; i++) {
        g_autofree char *routine = g_strconcat(g_strchomp(routines[i] + strspn(routines[i], "\n")), "\n", NULL);
        if (routine[1])
            g_hash_table_add(lowering->spare, hk_unit_code(lowering->unit, lowering->origin, routine));
    }
    return true;
}

bool hk_emit(HkLowering *lowering, const char *name, const HkRecord *arguments, GError **error)
{
    bool good = emit_one(lowering, name, arguments, error);
    g_autofree char *origin = g_strdup(lowering->origin);
    hk_lowering_set_origin(lowering, SHARED_ORIGIN);
    while (good && lowering->shared->len > 0)
        good = emit_one(lowering, g_ptr_array_steal_index(lowering->shared, 0), NULL, error);
    hk_lowering_set_origin(lowering, "%s", origin);
    return good;
}

/* It clears the export's RAM, whose size is not known until the end. */
static bool add_init(HkLowering *lowering, GError **error)
{
    HkUnit *unit = lowering->unit;
    HkRecord *arguments = hk_record_new(lowering->template);
    int size = 0;
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_VARIABLE || item->flags & HK_ITEM_ZERO_PAGE)
            continue;
        if (size == 0)
            hk_set_string(arguments, "ram", "%s", item->name);
        size += item->value;
    }
    hk_set_int(arguments, "ram_size", size);
    hk_set_ints(arguments, "groups", NULL, 0);
    for (guint i = 0; i < unit->project->groups->len; i++)
        hk_append_record(arguments, "groups", hk_group_record(lowering, unit->project->groups->pdata[i]));
    hk_set_ints(arguments, "calls", NULL, 0);
    for (guint i = 0; i < lowering->on_init->len; i++)
        hk_append_string(arguments, "calls", "%s", (const char *)lowering->on_init->pdata[i]);
    hk_unit_c(unit, "/* Empties every slot, and chooses the first map. Call it once before anything else. */\n"
                    "void HK_CALL @hk_init(void) HK_ABI;");
    return hk_emit(lowering, "init", arguments, error);
}

bool hk_lowering_finish(HkLowering *lowering, GError **error)
{
    static const char *const runtime[] = {"popa", "popax", "pusha"};
    hk_lowering_set_origin(lowering, "the project");
    g_autoptr(GHashTable) used = hk_drop_unused(lowering);
    for (size_t i = 0; i < G_N_ELEMENTS(runtime); i++)
        if (g_hash_table_contains(used, runtime[i]))
            hk_unit_external(lowering->unit, "cc65's runtime", runtime[i]);
    return hk_memory_place(lowering, used, error) && add_init(lowering, error);
}
