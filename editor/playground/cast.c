#include "editor/playground/cast.h"

#include "sdk/export/graphics.h"
#include "sdk/project/binding.h"
#include "sdk/routines/moves/mover.h"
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

/* A sprite that the map places matters most, and then one that can be hit. */
static int interest(const HkCast *cast, const HkSprite *sprite)
{
    g_autoptr(GPtrArray) boxes = hk_sprite_box_names(sprite);
    return 2 * (hk_cast_start_object(cast, sprite, false) != NULL) + (boxes->len > 0);
}

static int by_interest(const void *a, const void *b, void *cast)
{
    return interest(cast, *(HkSprite *const *)b) - interest(cast, *(HkSprite *const *)a);
}

static void choose_sprites(HkCast *cast, const HkProject *project)
{
    g_autoptr(GPtrArray) sprites = g_ptr_array_new();
    for (guint i = 0; i < project->sprites->len; i++) {
        if (!hk_sprite_is_tileset(project, project->sprites->pdata[i]))
            g_ptr_array_add(sprites, project->sprites->pdata[i]);
    }
    const HkSprite *player = hk_cast_choose_player(project);
    if (!player) {
        cast->player = cast->shot = hk_project_add_sprite(cast->project, "walker", 16, 16);
        hk_pose_add_frame(hk_sprite_add_pose(cast->player, NULL, HK_DIRECTION_NONE));
        g_ptr_array_add(cast->others, cast->player);
        return;
    }
    const HkSprite *shot = hk_project_find_sprite(project, project->play.shot);
    shot = shot ? shot : smallest_but(sprites, player);
    cast->player = copy_sprite(cast, player);
    cast->shot = copy_sprite(cast, shot);

    g_ptr_array_sort_with_data(sprites, by_interest, cast);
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

/* The box that the game itself moves against maps, or else the likeliest. */
static const char *usual_walking_box(const HkProject *project, const HkSprite *player)
{
    g_autoptr(GPtrArray) names = hk_sprite_box_names(player);
    for (guint i = 0, found = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        const GPtrArray *moving = group->step_boxes->len > 0 ? group->step_boxes : group->map_boxes;
        if (moving->len > 0 && g_ptr_array_find_with_equal_func(group->sprites, player->name, g_str_equal, NULL) &&
            g_ptr_array_find_with_equal_func(names, moving->pdata[0], g_str_equal, &found))
            return names->pdata[found];
    }
    return choose_box(player, HK_WORDS("solid", "body", "hurt", "hit"));
}

static int spread(const GArray *views, const char *name)
{
    int left = G_MAXINT, top = G_MAXINT, right = G_MININT, bottom = G_MININT;
    for (guint i = 0; i < views->len; i++) {
        HkBox box = hk_view_box(&g_array_index(views, HkFrameView, i), name);
        left = MIN(left, box.x);
        top = MIN(top, box.y);
        right = MAX(right, box.x + box.w);
        bottom = MAX(bottom, box.y + box.h);
    }
    return MAX(right - left, bottom - top);
}

/* The player walks by a box, so a frame that lacks it gets one around the canvas. */
static const char *choose_walking_box(HkCast *cast, const HkProject *project)
{
    const HkSprite *player = cast->player;
    const char *name = usual_walking_box(project, player);
    g_autoptr(GArray) views = hk_sprite_frames(player);
    for (guint i = 0; name && i < views->len; i++)
        name = hk_frame_find_box(g_array_index(views, HkFrameView, i).frame, name) ? name : NULL;
    int width = MIN(player->width, HK_MAX_GROUP_BOX_SIDE), height = MIN(player->height, HK_MAX_GROUP_BOX_SIDE);
    HkBox canvas = {(player->width - width) / 2, (player->height - height) / 2, width, height};
    for (guint i = 0; !name && i < views->len; i++) {
        HkFrame *frame = (HkFrame *)g_array_index(views, HkFrameView, i).frame;
        if (!hk_frame_find_box(frame, "solid"))
            hk_frame_set_box(frame, "solid", canvas);
    }
    name = name ? name : "solid";
    if (spread(views, name) <= HK_MAX_HULL)
        return name;
    hk_warn(cast->warnings, "%s: box \"%s\" is spread over more than %d pixels, so it walks by its canvas",
            player->name, name, HK_MAX_HULL);
    for (guint i = 0; i < views->len; i++)
        hk_frame_set_box((HkFrame *)g_array_index(views, HkFrameView, i).frame, "solid", canvas);
    return "solid";
}

static HkGroup *add_group(HkCast *cast, const char *name, int slots, const char *arrays)
{
    HkGroup *group = hk_project_add_group(cast->project, name, slots);
    group->draw = true;
    group->world = cast->platform || cast->map->width * cast->map->cell > cast->target->width ||
                   cast->map->height * cast->map->cell > cast->target->height;
    for (int i = 0; i < (group->world ? HK_BIND_X_SUB : HK_BIND_X_HI); i++)
        group->bind[i] = g_strjoin("_", arrays, hk_bind_words[i], NULL);
    for (guint i = 0; i < cast->project->sprites->len; i++)
        g_ptr_array_add(group->sprites, g_strdup(((const HkSprite *)cast->project->sprites->pdata[i])->name));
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

/* Its group has no other sprite, so that it moves by the same rules as in the game. */
static void add_player(HkCast *cast, const HkProject *project)
{
    static const char *const motion[] = {"player_x_sub", "player_y_sub", "speed_x",
                                         "speed_y",      "speed_x_sub",  "speed_y_sub"};
    HkGroup *player = add_group(cast, "player", 1, "slot");
    g_ptr_array_set_size(player->sprites, 1);
    player->map_use = HK_MAP_USE_MOVE | HK_MAP_USE_FITS | HK_MAP_USE_CLIMB;
    g_ptr_array_add(cast->platform ? player->step_boxes : player->map_boxes,
                    g_strdup(choose_walking_box(cast, project)));
    player->fraction = cast->platform ? 8 : 0;
    for (size_t i = 0; cast->platform && i < G_N_ELEMENTS(motion); i++)
        player->bind[HK_BIND_X_SUB + i] = g_strdup(motion[i]);
}

static void add_groups(HkCast *cast, const HkProject *project)
{
    const char *hurt = choose_box(cast->player, HK_WORDS("hurt", "hit"));
    const char *hit = choose_box(cast->player, HK_WORDS("hit", "hurt"));
    const char *shot = choose_box(cast->shot, HK_WORDS("hit"));
    add_checks(cast, "player", hurt);
    if (g_strcmp0(hit, hurt) != 0)
        add_checks(cast, "player", hit);
    add_checks(cast, "shots", shot);

    add_player(cast, project);
    HkGroup *shots = add_group(cast, "shots", HK_CAST_SHOTS, "shots");
    shots->flicker = add_group(cast, "others", HK_CAST_OTHERS, "others")->flicker = true;
}

HkCast *hk_cast_new(const HkProject *project, HkTargetId target, int most_cells, GPtrArray *warnings)
{
    HkCast *cast = g_new(HkCast, 1);
    *cast = (HkCast){
        .project = hk_project_new(), .target = hk_target(target), .others = g_ptr_array_new(), .warnings = warnings};
    cast->platform =
        (project->play.mode == HK_PLAY_AUTO ? hk_cast_usual_mode(project) : project->play.mode) == HK_PLAY_PLATFORM;
    cast->source = hk_cast_choose_map(project);
    cast->art = cast->source ? hk_project_find_sprite(project, cast->source->tileset) : NULL;
    HkExportOptions *options = &cast->project->export_options;
    options->sprite_size[target] = project->export_options.sprite_size[target];
    options->build = project->export_options.build;
    for (guint i = 0; i < project->box_colours->len; i++) {
        const HkBoxColour *colour = project->box_colours->pdata[i];
        hk_project_set_box_colour(cast->project, colour->name, colour->rgb);
    }
    choose_sprites(cast, project);
    hk_cast_fit_sprites(cast);
    hk_cast_add_map(cast, most_cells);
    add_groups(cast, project);
    return cast;
}

void hk_cast_free(HkCast *cast)
{
    hk_project_free(cast->project);
    g_ptr_array_unref(cast->others);
    g_free(cast);
}
