#include "sdk/project/lookup.h"

#include "sdk/project/binding.h"
#include "sdk/text/text.h"

static const char *name_at(const GPtrArray *parts, guint index)
{
    return *(char *const *)parts->pdata[index];
}

void *hk_find_named(const GPtrArray *parts, const char *name)
{
    for (guint i = 0; i < parts->len; i++) {
        if (g_strcmp0(name_at(parts, i), name) == 0)
            return parts->pdata[i];
    }
    return NULL;
}

bool hk_require_named(const GPtrArray *parts, const char *what, const char *name, GError **error)
{
    if (hk_find_named(parts, name))
        return true;
    g_autofree const char **names = g_new0(const char *, parts->len + 1);
    for (guint i = 0; i < parts->len; i++)
        names[i] = name_at(parts, i);
    return hk_fail_unknown(error, what, name ? name : "", names);
}

HkSprite *hk_project_find_sprite(const HkProject *project, const char *name)
{
    return hk_find_named(project->sprites, name);
}

HkGroup *hk_project_find_group(const HkProject *project, const char *name)
{
    return hk_find_named(project->groups, name);
}

HkMap *hk_project_find_map(const HkProject *project, const char *name)
{
    return hk_find_named(project->maps, name);
}

HkNamedBox *hk_frame_find_box(const HkFrame *frame, const char *name)
{
    return hk_find_named(frame->boxes, name);
}

HkPose *hk_sprite_find_pose(const HkSprite *sprite, const char *animation, HkDirection direction)
{
    for (guint i = 0; i < sprite->poses->len; i++) {
        HkPose *pose = sprite->poses->pdata[i];
        if (pose->direction == direction && g_strcmp0(pose->animation, animation) == 0)
            return pose;
    }
    return NULL;
}

char *hk_pose_place(const HkSprite *sprite, const HkPose *pose)
{
    GString *place = g_string_new(sprite->name);
    if (pose->animation)
        g_string_append_printf(place, ", %s", pose->animation);
    if (pose->direction != HK_DIRECTION_NONE)
        g_string_append_printf(place, ", %s", hk_direction_words[pose->direction]);
    return g_string_free(place, FALSE);
}

GPtrArray *hk_sprite_box_names(const HkSprite *sprite)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        for (guint j = 0; j < pose->frames->len; j++) {
            const HkFrame *frame = pose->frames->pdata[j];
            for (guint k = 0; k < frame->boxes->len; k++) {
                const HkNamedBox *box = frame->boxes->pdata[k];
                /* Most frames have the first one's boxes in the same order, which spares the hashing. */
                if ((k >= names->len || strcmp(names->pdata[k], box->name) != 0) && g_hash_table_add(seen, box->name))
                    g_ptr_array_add(names, box->name);
            }
        }
    }
    return names;
}

uint32_t hk_project_box_colour(const HkProject *project, const char *name)
{
    static const struct {
        const char *name;
        uint32_t rgb;
    } usual[] = {{"hit", 0xFF4050}, {"hurt", 0x30A8FF}, {"solid", 0x30D070}};
    static const uint32_t others[] = {0xFFB020, 0xD070FF, 0x20D8D0, 0xFF70C0, 0xC0E030, 0xFF8040};

    const HkBoxColour *chosen = hk_find_named(project->box_colours, name);
    if (chosen)
        return chosen->rgb;
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
        if (strcmp(usual[i].name, name) == 0)
            return usual[i].rgb;
    }
    return others[g_str_hash(name) % G_N_ELEMENTS(others)];
}

HkDirection hk_direction_opposite(HkDirection direction)
{
    static const HkDirection opposites[] = {HK_DIRECTION_NONE, HK_DIRECTION_DOWN, HK_DIRECTION_UP, HK_DIRECTION_LEFT,
                                            HK_DIRECTION_RIGHT};
    return opposites[direction];
}

static bool is_first_between_its_groups(const HkProject *project, const HkCheck *check)
{
    for (guint i = 0; i < project->checks->len && project->checks->pdata[i] != check; i++) {
        const HkCheck *earlier = project->checks->pdata[i];
        if (!earlier->name && g_str_equal(earlier->a.group, check->a.group) &&
            g_str_equal(earlier->b.group, check->b.group))
            return false;
    }
    return true;
}

char *hk_check_label(const HkProject *project, const HkCheck *check)
{
    if (check->name)
        return hk_label(check->name);
    g_autofree char *words =
        is_first_between_its_groups(project, check)
            ? g_strjoin(" ", check->a.group, "vs", check->b.group, NULL)
            : g_strjoin(" ", check->a.group, check->a.box, "vs", check->b.group, check->b.box, NULL);
    return hk_label(words);
}

int hk_check_pairs(const HkProject *project, const HkCheck *check)
{
    const HkGroup *a = hk_project_find_group(project, check->a.group);
    const HkGroup *b = hk_project_find_group(project, check->b.group);
    if (a != b)
        return a->slots * b->slots;
    return a->slots * (a->slots - 1) / (g_str_equal(check->a.box, check->b.box) ? 2 : 1);
}

int hk_check_capacity(const HkProject *project, const HkCheck *check)
{
    /* A scan lists the hits of one slot. */
    int most = check->use & HK_USE_FRAME ? hk_check_pairs(project, check) : 0;
    if (check->use & HK_USE_SCAN)
        most = MAX(most,
                   hk_project_find_group(project, check->b.group)->slots - g_str_equal(check->a.group, check->b.group));
    return check->max_hits > 0 ? check->max_hits : CLAMP(most, 1, HK_MAX_HITS);
}

HkArena hk_check_arena(const HkProject *project, const HkCheck *check)
{
    int last = hk_group_last(hk_project_find_group(project, check->a.group));
    return (HkArena){last, check->wrap & HK_WRAP_X ? last + 1 : 0, check->wrap & HK_WRAP_Y ? last + 1 : 0};
}

HkTiles hk_map_tiles(const HkMap *map)
{
    return (HkTiles){map->cell,
                     map->width,
                     map->height,
                     g_bytes_get_data(map->cells, NULL),
                     map->tile_flags,
                     map->outside,
                     map->shapes ? g_bytes_get_data(map->shapes, NULL) : NULL,
                     map->origin_x,
                     map->origin_y};
}
