#include "sdk/import/refresh/record.h"

#include "sdk/project/keys.h"

#define TIME_RECORD "(time)"

enum { LETTERS = 26, FARTHEST = 1 << 20 };

static void pack_run(GString *text, int value, int length)
{
    char digits[16], *first = digits + sizeof digits;
    for (int rest = length; length > 1 && rest > 0; rest /= 10)
        *--first = (char)('0' + rest % 10);
    while (first < digits + sizeof digits)
        g_string_append_c(text, *first++);
    if (value >= LETTERS)
        g_string_append_c(text, (char)('A' + value / LETTERS - 1));
    g_string_append_c(text, (char)('a' + value % LETTERS));
}

void hk_record_pack(GString *text, const uint16_t *values, int count)
{
    for (int start = 0, end = 1; end <= count; end++) {
        if (end == count || values[end] != values[start]) {
            pack_run(text, values[start], end - start);
            start = end;
        }
    }
}

void hk_record_pack_bytes(GString *text, const uint8_t *bytes, int count)
{
    g_autofree uint16_t *values = g_new(uint16_t, (size_t)count);
    for (int i = 0; i < count; i++)
        values[i] = bytes[i];
    hk_record_pack(text, values, count);
}

HkRecordReader hk_record_reader(GBytes *lines)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(lines, &size);
    char *text = g_strndup(size ? data : "", size);
    return (HkRecordReader){.text = text, .at = text + strlen(text), .next = text};
}

void hk_record_reader_clear(HkRecordReader *reader)
{
    g_free(reader->text);
}

bool hk_record_line(HkRecordReader *reader, const char *word)
{
    size_t length = strlen(word);
    reader->bad = reader->bad || *reader->at;
    if (reader->bad || strncmp(reader->next, word, length) != 0 || !strchr(" \n", reader->next[length]))
        return false;
    reader->at = reader->next + length;
    reader->next += strcspn(reader->next, "\n");
    if (*reader->next)
        *reader->next++ = '\0';
    reader->line++;
    return true;
}

void hk_record_need_line(HkRecordReader *reader, const char *word)
{
    if (!hk_record_line(reader, word) && !reader->bad) {
        reader->line++;
        reader->bad = true;
    }
}

int hk_record_number(HkRecordReader *reader, int least, int most)
{
    const char *start = reader->at;
    gint64 number = g_ascii_strtoll(start, &reader->at, 10);
    reader->bad = reader->bad || reader->at == start || number < least || number > most;
    return reader->bad ? least : (int)number;
}

HkBox hk_record_box(HkRecordReader *reader)
{
    int values[4];
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        values[i] = hk_record_number(reader, -FARTHEST, FARTHEST);
    return (HkBox){values[0], values[1], values[2], values[3]};
}

const char *hk_record_text(HkRecordReader *reader)
{
    const char *text = reader->at + (*reader->at == ' ');
    reader->at += strlen(reader->at);
    return reader->bad ? "" : text;
}

void hk_record_unpack(HkRecordReader *reader, uint16_t *values, int count, int most)
{
    const char *at = hk_record_text(reader);
    int filled = 0;
    while (*at) {
        int length = g_ascii_isdigit(*at) ? 0 : 1;
        while (g_ascii_isdigit(*at) && length <= count)
            length = length * 10 + (*at++ - '0');
        int value = g_ascii_isupper(*at) ? (*at++ - 'A' + 1) * LETTERS : 0;
        if (!g_ascii_islower(*at) || (value += *at - 'a') > most || length > count - filled) {
            reader->bad = true;
            break;
        }
        for (at++; length > 0; length--)
            values[filled++] = (uint16_t)value;
    }
    reader->bad = reader->bad || filled < count;
    memset(values + filled, 0, (size_t)(count - filled) * sizeof *values);
}

void hk_record_unpack_bytes(HkRecordReader *reader, uint8_t *bytes, int count, int most)
{
    g_autofree uint16_t *values = g_new0(uint16_t, (size_t)count);
    hk_record_unpack(reader, values, count, most);
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)values[i];
}

bool hk_record_end(const HkRecordReader *reader, GError **error)
{
    bool bad = reader->bad || *reader->at;
    if (!bad && !*reader->next)
        return true;
    return hk_fail(error,
                   "line %d of the record of its last import, under \"imports\", is damaged. Restore it, or delete "
                   "its \"last_import\" to import without it.",
                   reader->line + !bad);
}

static HkImportRecord *find(const HkProject *project, const char *name)
{
    for (guint i = 0; name && i < project->imports->len; i++) {
        HkImportRecord *record = project->imports->pdata[i];
        if (g_str_equal(record->name, name))
            return record;
    }
    return NULL;
}

GBytes *hk_record_find(const HkProject *project, const char *name)
{
    const HkImportRecord *record = find(project, name);
    return record ? record->lines : NULL;
}

void hk_record_store(HkProject *project, char **name, const char *owner, GBytes *lines)
{
    HkImportRecord *record = find(project, *name);
    if (record) {
        g_bytes_unref(record->lines);
        record->lines = g_bytes_ref(lines);
        return;
    }
    g_free(*name);
    *name = g_strdup(owner);
    for (guint number = 2; find(project, *name); number++) {
        g_free(*name);
        *name = g_strdup_printf("%s %u", owner, number);
    }
    record = hk_keys_add(&hk_import_keys, project->imports);
    *record = (HkImportRecord){g_strdup(*name), g_bytes_ref(lines)};
}

gint64 hk_record_first_time(HkProject *project, gint64 saved)
{
    GBytes *lines = hk_record_find(project, TIME_RECORD);
    if (lines) {
        g_auto(HkRecordReader) reader = hk_record_reader(lines);
        return hk_record_line(&reader, "saved") ? g_ascii_strtoll(hk_record_text(&reader), NULL, 10) : saved;
    }
    char *text = g_strdup_printf("saved %" G_GINT64_FORMAT "\n", saved);
    g_autoptr(GBytes) made = g_bytes_new_take(text, strlen(text));
    g_autofree char *name = NULL;
    if (saved)
        hk_record_store(project, &name, TIME_RECORD, made);
    return saved;
}

/* Also clears a name that has no record, or no file to go with, so that a new record can never be taken for its own. */
static void note_use(GHashTable *used, const char *source, char **name)
{
    if (*name && (!source || !g_hash_table_contains(used, *name)))
        g_clear_pointer(name, g_free);
    bool *mark = source ? g_hash_table_lookup(used, *name ? *name : TIME_RECORD) : NULL;
    if (mark)
        *mark = true;
}

void hk_record_drop_unused(HkProject *project)
{
    g_autofree bool *marks = g_new0(bool, project->imports->len + 1);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < project->imports->len; i++)
        g_hash_table_insert(used, ((HkImportRecord *)project->imports->pdata[i])->name, &marks[i]);
    for (guint i = 0; i < project->sprites->len; i++) {
        HkSprite *sprite = project->sprites->pdata[i];
        note_use(used, sprite->source, &sprite->last_import);
        if (sprite->last_boxes)
            note_use(used, sprite->name, &sprite->last_boxes);
        if (sprite->last_parts)
            note_use(used, sprite->source, &sprite->last_parts);
    }
    for (guint i = 0; i < project->maps->len; i++) {
        HkMap *map = project->maps->pdata[i];
        note_use(used, map->source, &map->last_import);
    }
    for (guint i = project->imports->len; i-- > 0;) {
        if (!marks[i])
            g_ptr_array_remove_index(project->imports, i);
    }
}
