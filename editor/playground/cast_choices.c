/* What the playground chooses when the project does not say. */
#include "editor/playground/cast.h"

#include "sdk/export/graphics.h"
#include "sdk/routines/maps/maps.h"

#include <hitkit/step.h>

const HkMap *hk_cast_choose_map(const HkProject *project)
{
    const HkMap *map = hk_project_find_map(project, project->play.map);
    return map || project->maps->len == 0 ? map : project->maps->pdata[0];
}

static bool has_art(const HkSprite *sprite)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 0; i < views->len; i++) {
        if (hk_view_art(&g_array_index(views, HkFrameView, i)).w > 0)
            return true;
    }
    return false;
}

static bool steps(const HkProject *project, const HkSprite *sprite)
{
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (group->step_boxes->len > 0 && g_str_equal(group->sprites->pdata[0], sprite->name))
            return true;
    }
    return false;
}

const HkSprite *hk_cast_choose_player(const HkProject *project)
{
    const HkSprite *best = hk_project_find_sprite(project, project->play.player);
    if (best)
        return best;
    int best_score = -1;
    for (guint i = 0; i < project->sprites->len; i++) {
        const HkSprite *sprite = project->sprites->pdata[i];
        if (hk_sprite_is_tileset(project, sprite))
            continue;
        int score =
            4 * (g_strcmp0(sprite->name, project->play.shot) != 0) + 2 * has_art(sprite) + steps(project, sprite);
        if (score > best_score) {
            best = sprite;
            best_score = score;
        }
    }
    return best;
}

/* One-way floors, ladders and slopes mean something only under gravity. */
static bool has_platform_tiles(const HkMap *map)
{
    uint8_t flags = HK_TILE_ONE_WAY | hk_map_ladder(map);
    bool seen[HK_TILE_COUNT] = {false};
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    for (int i = 0; i < map->width * map->height; seen[cells[i++]] = true) {
        const HkTileShape *shape = seen[cells[i]] ? NULL : hk_map_shape(map, cells[i]);
        if (hk_map_game_flags(map, map->tile_flags[cells[i]] & flags) || (shape && hk_shape_is_slope(shape, map->cell)))
            return true;
    }
    return false;
}

static int solid_in_rows(const HkMap *map, int first, int rows)
{
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    int count = 0;
    for (int i = first * map->width; i < (first + rows) * map->width; i++)
        count += hk_map_game_flags(map, map->tile_flags[cells[i]] & HK_TILE_SOLID) != 0;
    return count;
}

/* Compares so many rows at the bottom with as many at the top. */
static bool is_heavier_below(const HkMap *map, int rows)
{
    return solid_in_rows(map, map->height - rows, rows) > 2 * solid_in_rows(map, 0, rows);
}

HkPlayMode hk_cast_usual_mode(const HkProject *project)
{
    const HkMap *map = hk_cast_choose_map(project);
    if (!map)
        return HK_PLAY_TOP_DOWN;
    const HkSprite *player = hk_cast_choose_player(project);
    bool jumps = false, faces_down = false;
    for (guint i = 0; player && i < player->poses->len; i++) {
        const HkPose *pose = player->poses->pdata[i];
        jumps |= pose->animation && g_ascii_strcasecmp(pose->animation, "jump") == 0;
        faces_down |= pose->direction == HK_DIRECTION_DOWN;
    }
    bool open_sky =
        is_heavier_below(map, 1) || (solid_in_rows(map, 0, 1) == 0 && is_heavier_below(map, map->height / 2));
    return jumps || has_platform_tiles(map) || (open_sky && !faces_down) ? HK_PLAY_PLATFORM : HK_PLAY_TOP_DOWN;
}

const HkMapObject *hk_cast_start_object(const HkCast *cast, const HkSprite *sprite, bool player)
{
    for (guint i = 0; cast->source && i < cast->source->objects->len; i++) {
        const HkMapObject *object = cast->source->objects->pdata[i];
        if (player &&
            (g_ascii_strcasecmp(object->kind, "start") == 0 || g_ascii_strcasecmp(object->kind, "player") == 0))
            return object;
        if (g_str_equal(object->kind, sprite->name) && player == (sprite == cast->player))
            return object;
    }
    return NULL;
}
