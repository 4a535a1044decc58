/* A template's values, records and scopes. */
#include "sdk/asm/template_value.h"

HkValue hk_value_int(int number)
{
    return (HkValue){.kind = HK_VALUE_INT, .number = number};
}

HkValue hk_value_string(HkTemplate *template, const char *string)
{
    return (HkValue){.kind = HK_VALUE_STRING, .string = g_string_chunk_insert_const(template->strings, string)};
}

HkValue hk_value_list(HkTemplate *template)
{
    GArray *list = g_array_new(false, false, sizeof(HkValue));
    g_ptr_array_add(template->lists, list);
    return (HkValue){.kind = HK_VALUE_LIST, .list = list};
}

bool hk_value_is_true(HkValue value)
{
    if (value.kind == HK_VALUE_STRING)
        return value.string[0] != '\0';
    return value.kind == HK_VALUE_LIST ? value.list->len > 0 : value.record || value.number != 0;
}

static HkRecord *make_record(HkTemplate *template)
{
    HkRecord record = {template, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free)};
    return g_memdup2(&record, sizeof record);
}

static void free_record(gpointer data)
{
    g_hash_table_unref(((HkRecord *)data)->members);
    g_free(data);
}

HkRecord *hk_record_new(HkTemplate *template)
{
    HkRecord *record = make_record(template);
    g_ptr_array_add(template->records, record);
    return record;
}

HkTemplate *hk_template_new(void)
{
    HkTemplate *template = g_new0(HkTemplate, 1);
    template->scopes = g_ptr_array_new_with_free_func(free_record);
    template->records = g_ptr_array_new_with_free_func(free_record);
    template->macros = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    template->functions = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    template->included = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    template->files = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    template->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    template->strings = g_string_chunk_new(4096);
    hk_template_push(template);
    return template;
}

void hk_template_free(HkTemplate *template)
{
    g_ptr_array_unref(template->scopes);
    g_ptr_array_unref(template->records);
    g_hash_table_unref(template->macros);
    g_hash_table_unref(template->functions);
    g_hash_table_unref(template->included);
    g_ptr_array_unref(template->files);
    g_ptr_array_unref(template->lists);
    g_string_chunk_free(template->strings);
    g_free(template);
}

HkRecord *hk_template_globals(HkTemplate *template)
{
    return template->scopes->pdata[0];
}

void hk_set_value(HkRecord *record, const char *name, HkValue value)
{
    g_hash_table_insert(record->members, g_string_chunk_insert_const(record->template->strings, name),
                        g_memdup2(&value, sizeof value));
}

void hk_set_int(HkRecord *record, const char *name, int value)
{
    hk_set_value(record, name, hk_value_int(value));
}

void hk_set_string(HkRecord *record, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    hk_set_value(record, name, hk_value_string(record->template, text));
}

static HkValue record_value(HkRecord *record)
{
    return (HkValue){.kind = record ? HK_VALUE_RECORD : HK_VALUE_INT, .record = record};
}

void hk_set_record(HkRecord *record, const char *name, HkRecord *value)
{
    hk_set_value(record, name, record_value(value));
}

static void append(HkRecord *record, const char *name, HkValue element)
{
    if (!g_hash_table_contains(record->members, name))
        hk_set_value(record, name, hk_value_list(record->template));
    g_array_append_val(((HkValue *)g_hash_table_lookup(record->members, name))->list, element);
}

void hk_set_ints(HkRecord *record, const char *name, const int *values, int count)
{
    hk_set_value(record, name, hk_value_list(record->template));
    for (int i = 0; i < count; i++)
        append(record, name, hk_value_int(values[i]));
}

void hk_append_string(HkRecord *record, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    append(record, name, hk_value_string(record->template, text));
}

void hk_append_record(HkRecord *record, const char *name, HkRecord *value)
{
    append(record, name, record_value(value));
}

HkRecord *hk_template_push(HkTemplate *template)
{
    HkRecord *scope = make_record(template);
    g_ptr_array_add(template->scopes, scope);
    hk_set_int(scope, "id", HK_UNSET);
    return scope;
}

void hk_template_pop(HkTemplate *template)
{
    g_ptr_array_remove_index(template->scopes, template->scopes->len - 1);
}

guint hk_template_enter(HkTemplate *template, const GPtrArray *parameters, const GArray *arguments)
{
    guint outer = template->home;
    template->home = template->scopes->len;
    HkRecord *scope = hk_template_push(template);
    for (guint i = 0; parameters && i < parameters->len; i++)
        hk_set_value(scope, parameters->pdata[i], g_array_index(arguments, HkValue, i));
    return outer;
}

void hk_template_leave(HkTemplate *template, guint outer)
{
    hk_template_pop(template);
    template->home = outer;
}

HkValue *hk_template_find_local(const HkTemplate *template, const char *name)
{
    HkValue *value = NULL;
    for (guint i = template->scopes->len; !value && i-- > template->home;)
        value = g_hash_table_lookup(((HkRecord *)template->scopes->pdata[i])->members, name);
    return value;
}

const HkValue *hk_template_find(HkTemplate *template, const char *name)
{
    HkValue *value = hk_template_find_local(template, name);
    /* Only scopes that ask get a number, so that labels stay short. */
    if (value && value->number == HK_UNSET && g_str_equal(name, "id"))
        value->number = template->last_id++;
    return value ? value : g_hash_table_lookup(((HkRecord *)template->scopes->pdata[0])->members, name);
}
