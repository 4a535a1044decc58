#include "tests/target/platformer/picture.h"

#include "editor/debugger/session/overlay.h"

static HkTargetId target_of(const HkSession *session)
{
    return hk_machine_info(session->game->kind)->target;
}

uint8_t *picture_of_level(const HkSession *session, const uint8_t *cells)
{
    static const uint8_t black[HK_TARGET_COUNT] = {0x0F, 1};
    const HkMap *map = hk_project_find_map(session->game->project, "level");
    const HkSprite *scenery = hk_project_find_sprite(session->game->project, map->tileset);
    g_autoptr(GArray) tiles = hk_sprite_frames(scenery);
    int width = map->width * map->cell, size = width * map->height * map->cell;
    HkTargetId target = target_of(session);
    uint8_t *level = g_malloc(size);
    for (int i = 0; i < size; i++) {
        int x = i % width, y = i / width;
        const HkFrameView *tile = &g_array_index(tiles, HkFrameView, cells[y / map->cell * map->width + x / map->cell]);
        int entry = hk_view_pixel(tile, x % map->cell, y % map->cell);
        uint8_t colour = scenery->palette[target][entry];
        level[i] = entry && colour >= hk_target(target)->first_opaque_colour ? colour : black[target];
    }
    return level;
}

static bool is_under_a_sprite(const HkHardwareSprite *sprites, int count, int x, int y)
{
    for (const HkHardwareSprite *sprite = sprites; sprite < sprites + count; sprite++) {
        int column = x - sprite->x, row = y - sprite->y;
        if (column >= 0 && column < sprite->w && row >= 0 && row < sprite->h && sprite->opaque[row] << column >> 31)
            return true;
    }
    return false;
}

void picture_assert_scenery(const HkSession *session, const uint8_t *level)
{
    const HkMap *map = hk_project_find_map(session->game->project, "level");
    HkOffset camera = hk_session_shown_scene(session)->camera;
    HkMachineFrame frame = hk_session_output(session);
    HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
    int count = session->machine->ops->sprites(session->machine, sprites);
    for (int y = 0; y < frame.height; y++) {
        const uint8_t *shown = frame.pixels + y * HK_PICTURE_WIDTH;
        const uint8_t *wanted = level + (camera.y + y) * map->width * map->cell + camera.x;
        for (int x = 0; x < HK_PICTURE_WIDTH; x++) {
            if (shown[x] != wanted[x] && !is_under_a_sprite(sprites, count, x, y))
                cr_assert_fail("frame %ld, camera at %d: pixel %d,%d is colour %d, not %d", session->frame, camera.x, x,
                               y, shown[x], wanted[x]);
        }
    }
}

static bool has_art_at(const HkSession *session, const HkFrameView *view, int left, int top)
{
    const uint8_t *pixels = hk_session_output(session).pixels, *palette = view->sprite->palette[target_of(session)];
    for (int y = 0; y < view->sprite->height; y++) {
        for (int x = 0; x < view->sprite->width; x++) {
            int entry = hk_view_pixel(view, x, y);
            if (entry && pixels[(top + y) * HK_PICTURE_WIDTH + left + x] != palette[entry])
                return false;
        }
    }
    return true;
}

bool picture_has_knight_in_his_box(const HkSession *session)
{
    const HkGroup *hero = hk_project_find_group(session->game->project, "hero");
    g_autoptr(GArray) views = hk_group_frames(session->game->project, hero);
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_BOXES);
    for (guint i = 0; i < shapes->len; i++) {
        const HkShape *shape = &g_array_index(shapes, HkShape, i);
        if (shape->kind != HK_SHAPE_BOX || shape->box.group->group != hero || shape->box.box != 0)
            continue;
        const HkFrameView *view = &g_array_index(views, HkFrameView, shape->box.frame);
        HkBox body = hk_view_box(view, "body");
        return has_art_at(session, view, shape->rect.left - body.x - view->origin_x,
                          shape->rect.top - body.y - view->origin_y);
    }
    return false;
}
