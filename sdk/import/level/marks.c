#include "sdk/import/level/marks.h"

#include "sdk/import/names.h"

enum { FIRST_OWN_FLAG = 2 };

/* Without case, separators, a leading "is" or a final s. */
static const struct {
    const char *words;
    bool is_alias;
    uint8_t if_true, if_false;
} meanings[] = {
    {" solid collide collision collidable ", true, HK_TILE_SOLID, 0},
    {" oneway ", true, HK_TILE_ONE_WAY, 0},
    {" wall collider block blocked blocking obstacle impassable gecollide collisionlayer collisionmap ", false,
     HK_TILE_SOLID, 0},
    {" semisolid jumpthrough jumpthru onewayplatform ", false, HK_TILE_ONE_WAY, 0},
    {" walkable passable ", false, 0, HK_TILE_SOLID},
    {" ladder climb climbable vine rope water lava spike hazard hurt damage deadly kill coin pickup trigger sensor "
     "exit "
     "empty air ",
     false, 0, 0},
};

static void clear_mark(void *data)
{
    HkMark *mark = data;
    g_free(mark->name);
    g_free(mark->key);
}

GArray *hk_marks_new(void)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(HkMark));
    g_array_set_clear_func(marks, clear_mark);
    return marks;
}

static int find_meaning(const char *key)
{
    g_autoptr(GString) word = g_string_new(key + (g_str_has_prefix(key, "is") ? 2 : 0));
    g_string_replace(word, "_", "", 0);
    if (g_str_has_suffix(word->str, "s"))
        g_string_truncate(word, word->len - 1);
    g_string_append_c(g_string_prepend_c(word, ' '), ' ');
    for (int i = 0; i < (int)G_N_ELEMENTS(meanings); i++) {
        if (strstr(meanings[i].words, word->str))
            return i;
    }
    return HK_UNSET;
}

void hk_marks_add(GArray *marks, const char *name, bool value)
{
    g_autofree char *clean = hk_clean_name(name, "flag"), *key = hk_name_key(clean);
    /* A project file writes "bit3" for a flag without a name. */
    HkMark mark = {g_strconcat(clean, g_str_has_prefix(key, "bit") && strlen(key) == 4 ? " flag" : "", NULL),
                   .value = value};
    mark.key = hk_name_key(mark.name);
    int meaning = find_meaning(key);
    if (meaning != HK_UNSET) {
        mark.is_alias = meanings[meaning].is_alias;
        mark.flags = value ? meanings[meaning].if_true : meanings[meaning].if_false;
        mark.is_open = value == (meanings[meaning].if_true != HK_TILE_SOLID);
    }
    g_array_append_val(marks, mark);
}

bool hk_is_usual_mark(const char *name)
{
    g_autofree char *clean = hk_clean_name(name, ""), *key = hk_name_key(clean);
    return *clean && find_meaning(key) != HK_UNSET;
}

void hk_marks_add_if_usual(GArray *marks, const char *name)
{
    if (hk_is_usual_mark(name))
        hk_marks_add(marks, name, true);
}

uint8_t hk_marks_usual_flags(const GArray *marks)
{
    uint8_t flags = 0;
    bool denied = false;
    for (guint i = 0; marks && i < marks->len; i++) {
        const HkMark *mark = &g_array_index(marks, HkMark, i);
        flags |= mark->flags;
        denied |= mark->is_alias && mark->is_open;
    }
    /* A one-way floor collides too, and a wall can be said not to. */
    return denied || flags & HK_TILE_ONE_WAY ? flags & HK_TILE_ONE_WAY : flags;
}

bool hk_marks_are_open(const GArray *marks)
{
    for (guint i = 0; marks && i < marks->len; i++) {
        if (g_array_index(marks, HkMark, i).is_open)
            return true;
    }
    return false;
}

static int claim_bit(char **names, const HkMark *mark)
{
    for (int bit = FIRST_OWN_FLAG; bit < HK_TILE_FLAG_COUNT; bit++) {
        if (!names[bit])
            names[bit] = g_strdup(mark->name);
        g_autofree char *known = g_str_equal(names[bit], mark->name) ? NULL : hk_name_key(names[bit]);
        if (!known || g_str_equal(known, mark->key))
            return bit;
    }
    return HK_UNSET;
}

uint8_t hk_marks_flags(HkReader *reader, const GArray *marks, char **names)
{
    uint8_t flags = hk_marks_usual_flags(marks);
    for (guint i = 0; marks && i < marks->len; i++) {
        const HkMark *mark = &g_array_index(marks, HkMark, i);
        int bit = mark->is_alias ? HK_UNSET : claim_bit(names, mark);
        if (bit != HK_UNSET)
            flags |= (uint8_t)(mark->value << bit);
        else if (!mark->is_alias)
            hk_reader_warn(reader,
                           "the tile property \"%s\" was left out, since a map has room for only six flags of its own",
                           mark->name);
    }
    return flags;
}
