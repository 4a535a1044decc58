#include "editor/playground/cast.h"

#include "sdk/export/graphics.h"
#include "sdk/project/binding.h"
#include "sdk/text/json.h"

static HkSprite *copy_sprite(HkCast *cast, const HkSprite *sprite)
{
    HkSprite *copy = hk_project_find_sprite(cast->project, sprite->name);
    return copy ? copy : hk_project_add_sprite_copy(cast->project, sprite);
}

static const HkSprite *smallest_but(const GPtrArray *sprites, const HkSprite *except)
{
    const HkSprite *smallest = NULL;
    for (guint i = 0; i < sprites->len; i++) {
        const HkSprite *sprite = sprites->pdata[i];
        if (sprite != except && (!smallest || sprite->width * sprite->height < smallest->width * smallest->height))
            smallest = sprite;
    }
    return smallest ? smallest : except;
}

static int boxed_first(const void *a, const void *b)
{
    g_autoptr(GPtrArray) first = hk_sprite_box_names(*(HkSprite *const *)a);
    g_autoptr(GPtrArray) second = hk_sprite_box_names(*(HkSprite *const *)b);
    return (second->len > 0) - (first->len > 0);
}

static void choose_sprites(HkCast *cast, const HkProject *project)
{
    g_autoptr(GPtrArray) sprites = g_ptr_array_new();
    for (guint i = 0; i < project->sprites->len; i++) {
        if (!hk_sprite_is_tileset(project, project->sprites->pdata[i]))
            g_ptr_array_add(sprites, project->sprites->pdata[i]);
    }
    if (sprites->len == 0) {
        cast->player = cast->shot = hk_project_add_sprite(cast->project, "walker", 16, 16);
        hk_pose_add_frame(hk_sprite_add_pose(cast->player, NULL, HK_DIRECTION_NONE));
        g_ptr_array_add(cast->others, cast->player);
        return;
    }
    const HkSprite *player = hk_project_find_sprite(project, project->play.player);
    const HkSprite *shot = hk_project_find_sprite(project, project->play.shot);
    player = player ? player : sprites->pdata[sprites->pdata[0] == shot && sprites->len > 1];
    shot = shot ? shot : smallest_but(sprites, player);
    cast->player = copy_sprite(cast, player);
    cast->shot = copy_sprite(cast, shot);

    g_ptr_array_sort(sprites, boxed_first);
    int left_out = 0;
    for (guint i = 0; i < sprites->len; i++) {
        if (sprites->pdata[i] == player || sprites->pdata[i] == shot)
            continue;
        if (cast->others->len < HK_CAST_OTHERS)
            g_ptr_array_add(cast->others, copy_sprite(cast, sprites->pdata[i]));
        else
            left_out++;
    }
    if (left_out > 0)
        hk_warn(cast->warnings, "The playground shows %d other sprites, so the last %d are left out", HK_CAST_OTHERS,
                left_out);
    if (cast->others->len == 0)
        g_ptr_array_add(cast->others, cast->shot);
}

/* The first of the usual names that the sprite has, or else its first box. NULL if it has none. */
static const char *choose_box(const HkSprite *sprite, const char *const *usual)
{
    g_autoptr(GPtrArray) names = hk_sprite_box_names(sprite);
    for (guint i = 0; *usual; usual++) {
        if (g_ptr_array_find_with_equal_func(names, *usual, g_str_equal, &i))
            return names->pdata[i];
    }
    return names->len > 0 ? names->pdata[0] : NULL;
}

/* The player walks by a box, so a frame that lacks it gets one around the whole canvas. */
static const char *choose_walking_box(HkSprite *player)
{
    const char *name = choose_box(player, HK_WORDS("solid", "hurt", "hit"));
    name = name ? name : "solid";
    g_autoptr(GArray) views = hk_sprite_frames(player);
    bool everywhere = true;
    for (guint i = 0; i < views->len; i++)
        everywhere = everywhere && hk_frame_find_box(g_array_index(views, HkFrameView, i).frame, name);
    if (everywhere)
        return name;
    HkBox canvas = {0, 0, MIN(player->width, HK_MAX_GROUP_BOX_SIDE), MIN(player->height, HK_MAX_GROUP_BOX_SIDE)};
    for (guint i = 0; i < views->len; i++) {
        HkFrame *frame = (HkFrame *)g_array_index(views, HkFrameView, i).frame;
        if (!hk_frame_find_box(frame, "solid"))
            hk_frame_set_box(frame, "solid", canvas);
    }
    return "solid";
}

static HkGroup *add_group(HkCast *cast, const char *name, int slots, const char *arrays)
{
    HkGroup *group = hk_project_add_group(cast->project, name, slots);
    group->draw = true;
    group->world = cast->pages_across * cast->pages_down > 1;
    for (int i = 0; i < (group->world ? HK_BIND_X_SUB : HK_BIND_X_HI); i++)
        group->bind[i] = g_strjoin("_", arrays, hk_bind_words[i], NULL);
    for (guint i = 0; i < cast->project->sprites->len; i++) {
        const HkSprite *sprite = cast->project->sprites->pdata[i];
        if (!hk_sprite_is_tileset(cast->project, sprite))
            g_ptr_array_add(group->sprites, g_strdup(sprite->name));
    }
    return group;
}

/* Tests a group's box against the box that each of the other sprites is hit by. */
static void add_checks(HkCast *cast, const char *group, const char *box)
{
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; box && i < cast->others->len; i++) {
        const char *other = choose_box(cast->others->pdata[i], HK_WORDS("hurt", "hit"));
        if (!other || !g_hash_table_add(done, (void *)other))
            continue;
        HkCheck *check = hk_project_add_check(cast->project, group, box, "others", other);
        check->use = HK_USE_FRAME;
    }
}

static void add_groups(HkCast *cast)
{
    const char *hurt = choose_box(cast->player, HK_WORDS("hurt", "hit"));
    const char *hit = choose_box(cast->player, HK_WORDS("hit", "hurt"));
    const char *shot = choose_box(cast->shot, HK_WORDS("hit"));
    add_checks(cast, "player", hurt);
    if (g_strcmp0(hit, hurt) != 0)
        add_checks(cast, "player", hit);
    add_checks(cast, "shots", shot);

    HkGroup *player = add_group(cast, "player", 1, "slot");
    HkGroup *shots = add_group(cast, "shots", HK_CAST_SHOTS, "shots");
    shots->flicker = add_group(cast, "others", HK_CAST_OTHERS, "others")->flicker = true;
    g_ptr_array_add(player->map_boxes, g_strdup(choose_walking_box(cast->player)));
    if (shot)
        g_ptr_array_add(shots->map_boxes, g_strdup(shot));
}

HkCast *hk_cast_new(const HkProject *project, HkTargetId target, GPtrArray *warnings)
{
    HkCast *cast = g_new(HkCast, 1);
    *cast = (HkCast){
        .project = hk_project_new(), .target = hk_target(target), .others = g_ptr_array_new(), .warnings = warnings};
    HkExportOptions *options = &cast->project->export_options;
    options->sprite_size[target] = project->export_options.sprite_size[target];
    options->build = project->export_options.build;
    for (guint i = 0; i < project->box_colours->len; i++) {
        const HkBoxColour *colour = project->box_colours->pdata[i];
        hk_project_set_box_colour(cast->project, colour->name, colour->rgb);
    }
    choose_sprites(cast, project);
    hk_cast_fit_sprites(cast);
    hk_cast_add_scenery(cast, project);
    add_groups(cast);
    return cast;
}

void hk_cast_free(HkCast *cast)
{
    hk_project_free(cast->project);
    g_ptr_array_unref(cast->others);
    g_free(cast);
}
