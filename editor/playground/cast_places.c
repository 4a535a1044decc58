/* Where the playground's sprites start. */
#include "editor/playground/cast.h"

#include "sdk/text/text.h"

enum { GRID = 4 };

static HkBox first_box(const HkFrameView *view)
{
    if (view->frame->boxes->len == 0)
        return (HkBox){-view->origin_x, -view->origin_y, view->sprite->width, view->sprite->height};
    return hk_view_box(view, ((const HkNamedBox *)view->frame->boxes->pdata[0])->name);
}

HkStep hk_cast_middle(const HkFrameView *view)
{
    HkBox box = first_box(view);
    return (HkStep){box.x + box.w / 2, box.y + box.h / 2};
}

/* Whether the box is inside the map and clear of walls there. To `stand`, it must also drop on to ground just below. */
static bool try_place(const HkCast *cast, HkBox box, bool stand, HkStep *at)
{
    HkTiles tiles = hk_map_tiles(cast->map), walled = tiles;
    walled.outside = HK_TILE_SOLID;
    HkBody body = {.box = box, .x = at->dx, .y = at->dy, .last = HK_WORLD_LAST};
    if (MIN(body.x, body.y) < 0 || hk_tiles_under(&walled, body) & HK_TILE_SOLID ||
        (stand && !(hk_tiles_move(&tiles, &body, (HkStep){0, GRID}, HK_TILE_FLOORS) & HK_TOUCH_BOTTOM)))
        return false;
    at->dy = body.y;
    return true;
}

/* Moves `at` to the nearest such place, if there is one. */
static bool settle(const HkCast *cast, HkBox box, bool stand, HkStep *at)
{
    HkStep wanted = *at;
    if (try_place(cast, box, stand, at))
        return true;
    int least = G_MAXINT;
    const HkMap *map = cast->map;
    for (int bottom = map->origin_y + map->height * map->cell; bottom > 0; bottom -= GRID) {
        for (int left = map->origin_x; left < cast->extent.dx; left += GRID) {
            HkStep place = {left - box.x, bottom - box.y - box.h};
            int distance = ABS(place.dx - wanted.dx) + ABS(place.dy - wanted.dy);
            if (distance < least && try_place(cast, box, stand, &place)) {
                least = distance;
                *at = place;
            }
        }
    }
    return least < G_MAXINT;
}

/* False if the sprite has no object in the part of the map that is played. */
static bool place_at_object(const HkCast *cast, const HkFrameView *view, bool player, HkStep *at)
{
    const HkMapObject *object = hk_cast_start_object(cast, view->sprite, player);
    if (!object)
        return false;
    const HkMap *own = cast->source;
    int x = object->x - own->origin_x - cast->part.x * own->cell + cast->area.x;
    int y = object->y - own->origin_y - cast->part.y * own->cell + cast->area.y;
    *at = (HkStep){MAX(x + view->origin_x, 0), MAX(y + view->origin_y, 0)};
    return x >= cast->map->origin_x && y >= cast->map->origin_y && x < cast->area.x + cast->area.w &&
           y < cast->area.y + cast->area.h;
}

static HkStep place(const HkCast *cast, const HkFrameView *view, bool player, HkStep spot)
{
    const HkGroup *group = hk_project_find_group(cast->project, "player");
    HkBox box =
        player ? hk_view_box(view, (cast->platform ? group->step_boxes : group->map_boxes)->pdata[0]) : first_box(view);
    HkStep at, middle = hk_cast_middle(view);
    if (place_at_object(cast, view, player, &at)) {
        if (player)
            settle(cast, box, false, &at);
        return at;
    }
    at = (HkStep){CLAMP(spot.dx - middle.dx, 0, cast->extent.dx - 1),
                  CLAMP(spot.dy - middle.dy, 0, cast->extent.dy - 1)};
    if (cast->platform && settle(cast, box, true, &at))
        return at;
    bool clear = settle(cast, box, false, &at);
    if (player && cast->source && (cast->platform || !clear))
        hk_warn(cast->warnings, "map %s: %s has %s", cast->source->name, view->sprite->name,
                clear ? "nothing to stand on" : "no room in it");
    return at;
}

/* The first of the others is straight ahead of the player. The rest have lines of their own, as far as can be. */
void hk_cast_place(const HkCast *cast, const HkFrameView *views, HkStep *places)
{
    static const HkStep around[HK_CAST_OTHERS] = {{96, 0}, {48, -48}, {48, 48}, {128, -24}, {128, 24}, {-40, -48}};
    HkStep first = cast->platform ? (HkStep){40, cast->extent.dy - 40} : (HkStep){80, 96};
    places[0] = place(cast, &views[0], true, first);
    HkStep middle = hk_cast_middle(&views[0]);
    for (int i = 0; i < (int)cast->others->len; i++) {
        HkStep away = cast->platform ? (HkStep){96 + 40 * i, 0} : around[i];
        places[1 + i] = place(cast, &views[1 + i], false,
                              (HkStep){places[0].dx + middle.dx + away.dx, places[0].dy + middle.dy + away.dy});
    }
}
