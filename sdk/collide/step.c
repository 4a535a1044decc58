#include "sdk/collide/moving.h"

/* A move is made in pieces, as on the 8-bit CPUs. */
enum { PIECE = HK_LONGEST_CARRY };

static const unsigned touches[HK_WAY_COUNT] = {HK_TOUCH_RIGHT, HK_TOUCH_BOTTOM, HK_TOUCH_LEFT, HK_TOUCH_TOP};

static HkWay way_of(int axis, int speed)
{
    return speed == 0 ? HK_WAY_NONE : hk_way_along(axis, speed);
}

int hk_allowed(const HkMoving *moving, HkWay way, int pixels)
{
    int position = moving->position[way & 1];
    return hk_least(pixels, hk_sign(way) > 0 ? moving->last - position : position);
}

void hk_advance(HkMoving *moving, int axis, int pixels)
{
    moving->position[axis] += pixels;
    moving->box.first[axis] += pixels;
    moving->box.last[axis] += pixels;
}

int hk_room_ahead(HkMoving *moving, HkWay way, int want)
{
    return hk_room(&moving->looker, moving->box, way, want, HK_STOP_SOLID | (way == HK_WAY_DOWN ? HK_STOP_ONE_WAY : 0));
}

static void report(HkMoving *moving, HkWay way)
{
    moving->touched |= touches[way];
    if (moving->looker.solid != HK_NO_SOLID && !(moving->touched & HK_TOUCH_CRUSHED))
        moving->solid = moving->looker.solid;
}

HkOutcome hk_go(HkMoving *moving, HkWay way, int pixels, bool ahead)
{
    int free = hk_room_ahead(moving, way, pixels + ahead), clear = hk_least(free, pixels);
    int allowed = hk_allowed(moving, way, clear);
    hk_advance(moving, way & 1, hk_sign(way) * allowed);
    return allowed < clear ? HK_AT_LIMIT : free < pixels + ahead ? HK_STOPPED : HK_WENT;
}

/* The free pixels from the box to an actor that way; negative if they overlap on that axis. */
static int gap_to(HkArea box, HkArea actor, HkWay way)
{
    return hk_sign(way) > 0 ? actor.first[way & 1] - box.last[way & 1] - 1
                            : box.first[way & 1] - actor.last[way & 1] - 1;
}

static bool overlap_on(HkArea box, HkArea actor, int axis)
{
    return gap_to(box, actor, hk_way_along(axis, 1)) < 0 && gap_to(box, actor, hk_way_along(axis, -1)) < 0;
}

/* What one actor that has moved does to the body: it carries it if it stood there, or else pushes it. */
static bool shove(const HkMoving *moving, HkRect rect, HkStep moved, bool platform, int by[2])
{
    HkArea now = {{rect.left, rect.top}, {rect.right, rect.bottom}};
    HkArea was = {{rect.left - moved.dx, rect.top - moved.dy}, {rect.right - moved.dx, rect.bottom - moved.dy}};
    if (!moving->rising && gap_to(moving->box, was, HK_WAY_DOWN) == 0 && overlap_on(moving->box, was, 0)) {
        by[0] = moved.dx;
        by[1] = moved.dy;
        return true;
    }
    static const HkWay order[] = {HK_WAY_DOWN, HK_WAY_LEFT, HK_WAY_RIGHT, HK_WAY_UP};
    for (int i = 0; i < (platform ? 1 : HK_WAY_COUNT); i++) {
        HkWay way = order[i];
        int gap = gap_to(moving->box, now, way);
        if (gap < 0 && gap_to(moving->box, was, way) >= 0 && overlap_on(moving->box, now, 1 - (int)(way & 1))) {
            by[way & 1] = hk_sign(way) * gap;
            return true;
        }
    }
    return false;
}

static void carry(HkMoving *moving)
{
    HkLooker *looker = &moving->looker;
    const HkScenery *scenery = looker->scenery;
    int by[2] = {0, 0};
    for (size_t i = 0; scenery->moved && i < scenery->solid_count; i++) {
        HkStep moved = scenery->moved[i];
        bool platform = i >= scenery->solid_count - scenery->platform_count;
        int far = hk_most(hk_most(moved.dx, -moved.dx), hk_most(moved.dy, -moved.dy));
        if (far > 0 && far <= HK_LONGEST_CARRY && !hk_rect_is_empty(scenery->solids[i]) &&
            (!platform || scenery->floors & HK_TILE_ONE_WAY) && shove(moving, scenery->solids[i], moved, platform, by))
            moving->solid = (int)i;
    }
    /* The actor may have gone right past the box. Down or up comes first, so that a rider is clear of its lift. */
    looker->ignored = moving->solid;
    for (int axis = 1; axis >= 0; axis--) {
        int pixels = hk_most(by[axis], -by[axis]);
        if (pixels && axis == 0 && moving->gait.slopes)
            hk_walk(moving, way_of(axis, by[axis]), pixels);
        else if (pixels)
            hk_go(moving, way_of(axis, by[axis]), pixels, false);
    }
    looker->ignored = HK_NO_SOLID;
}

/* If only a corner of the box is stopped, it goes a pixel aside. */
static void ease(HkMoving *moving, HkWay way)
{
    int across = 1 - (int)(way & 1);
    int corner = hk_least(moving->gait.ease, moving->box.last[across] - moving->box.first[across]);
    HkArea before = hk_strip(moving->box, way, 1), after = before;
    before.last[across] -= corner;
    after.first[across] += corner;
    if (!hk_is_blocked(&moving->looker, moving->box, before))
        hk_go(moving, hk_way_along(across, -1), 1, false);
    else if (!hk_is_blocked(&moving->looker, moving->box, after))
        hk_go(moving, hk_way_along(across, 1), 1, false);
}

static HkOutcome travel(HkMoving *moving, HkWay way, int pixels)
{
    bool walks = moving->gait.slopes && !(way & 1);
    for (;;) {
        int piece = hk_least(pixels, PIECE);
        pixels -= piece;
        HkOutcome outcome = walks ? hk_walk(moving, way, piece) : hk_go(moving, way, piece, moving->steps && !pixels);
        if (outcome == HK_STOPPED)
            report(moving, way);
        moving->touched |= outcome == HK_AT_LIMIT ? HK_TOUCH_LIMIT : 0;
        if (outcome != HK_WENT || pixels == 0)
            return outcome;
    }
}

static HkMoving start(const HkScenery *scenery, const HkMover *mover)
{
    return (HkMoving){
        .looker = {.scenery = scenery, .slopes = mover->gait.slopes, .ignored = HK_NO_SOLID},
        .gait = mover->gait,
        .position = {mover->body.x, mover->body.y},
        .last = mover->body.last,
        .box = hk_body_area(mover->body),
        .solid = HK_NO_SOLID,
    };
}

static unsigned finish(const HkMoving *moving, HkMover *mover)
{
    mover->body.x = moving->position[0];
    mover->body.y = moving->position[1];
    mover->solid = moving->solid;
    mover->pushed = moving->pushed;
    if (mover->gait.remembers || (mover->gait.slopes && mover->gait.sways)) {
        mover->gait.anchored = true;
        mover->gait.anchor_x = hk_middle(moving->box, 0) - moving->position[0];
        mover->gait.anchor_y = hk_middle(moving->box, 1) - moving->position[1];
    }
    return moving->touched;
}

/* `speed` gives the ways, even where no whole pixel is to be gone. */
static void move(HkMoving *moving, HkStep speed, HkStep pixels)
{
    const HkWay ways[] = {way_of(0, speed.dx), way_of(1, speed.dy)};
    const int wants[] = {hk_most(pixels.dx, -pixels.dx), hk_most(pixels.dy, -pixels.dy)};
    moving->rising = speed.dy < 0;
    const HkGait *gait = &moving->gait;
    hk_shift_feet(moving);
    if (moving->steps)
        carry(moving);
    bool drops = moving->looker.passes || !(moving->looker.scenery->floors & HK_TILE_ONE_WAY);
    if (gait->settles || (gait->slopes && gait->drops && drops))
        hk_settle(moving);

    if (gait->slopes && ways[0] == HK_WAY_NONE)
        hk_walk(moving, HK_WAY_RIGHT, 0);
    int y = 0;
    for (int axis = 0; axis < 2; axis++) {
        y = moving->position[1];
        /* Feet that are on the map's ground stand on no actor. */
        if (ways[axis] == HK_WAY_DOWN && moving->grounded)
            moving->touched |= HK_TOUCH_BOTTOM;
        else if (ways[axis] != HK_WAY_NONE && travel(moving, ways[axis], wants[axis]) == HK_STOPPED && gait->ease &&
                 ways[1 - axis] == HK_WAY_NONE)
            ease(moving, ways[axis]);
    }
    /* A walk, a fall or a rise may have brought it beside a wall. */
    if (moving->steps && ways[0] != HK_WAY_NONE && !(moving->touched & touches[ways[0]]) &&
        (gait->slopes || y != moving->position[1]) && hk_room_ahead(moving, ways[0], 1) == 0)
        report(moving, ways[0]);
}

static bool has_box(const HkMover *mover)
{
    return mover->body.box.w > 0 && mover->body.box.h > 0;
}

unsigned hk_move(const HkScenery *scenery, HkMover *mover, HkStep pixels)
{
    if (!has_box(mover))
        return 0;
    HkMoving moving = start(scenery, mover);
    move(&moving, pixels, pixels);
    return finish(&moving, mover);
}

static int take_pixels(int *sub, int speed)
{
    int sum = *sub + speed;
    *sub = (int)((unsigned)sum & 255);
    return (sum - *sub) / 256;
}

static unsigned step(const HkScenery *scenery, HkMover *mover, HkStep speed, bool climbs)
{
    mover->solid = HK_NO_SOLID;
    if (!has_box(mover))
        return 0;
    HkMoving moving = start(scenery, mover);
    moving.steps = true;
    moving.looker.passes = climbs ? scenery->ladder : 0;
    HkStep pixels = {take_pixels(&mover->x_sub, speed.dx), take_pixels(&mover->y_sub, speed.dy)};
    move(&moving, speed, pixels);

    HkArea column = moving.box;
    column.first[0] = column.last[0] = hk_middle(column, 0);
    if (climbs && moving.rising && !(hk_flags_in(scenery->tiles, column) & scenery->ladder)) {
        moving.looker.passes = 0;
        travel(&moving, HK_WAY_DOWN, -pixels.dy);
    }
    mover->x_sub = moving.touched & (HK_TOUCH_LEFT | HK_TOUCH_RIGHT) ? 0 : mover->x_sub;
    mover->y_sub = moving.touched & (HK_TOUCH_TOP | HK_TOUCH_BOTTOM) ? 0 : mover->y_sub;
    return finish(&moving, mover);
}

unsigned hk_step(const HkScenery *scenery, HkMover *mover, HkStep speed)
{
    return step(scenery, mover, speed, false);
}

unsigned hk_climb(const HkScenery *scenery, HkMover *mover, HkStep speed)
{
    return step(scenery, mover, speed, true);
}

unsigned hk_contacts(const HkScenery *scenery, const HkMover *mover)
{
    HkMoving moving = start(scenery, mover);
    for (HkWay way = 0; has_box(mover) && way < HK_WAY_COUNT; way++)
        moving.touched |= hk_room_ahead(&moving, way, 1) == 0 ? touches[way] : 0;
    return moving.touched;
}

bool hk_fits(const HkScenery *scenery, const HkMover *mover)
{
    HkMoving moving = start(scenery, mover);
    if (!has_box(mover))
        return true;
    hk_shift_feet(&moving);
    return mover->gait.settles ? hk_settle(&moving) : !hk_is_blocked(&moving.looker, moving.box, moving.box);
}

static unsigned move_body(const HkScenery *scenery, HkBody *body, HkStep pixels)
{
    HkMover mover = {*body, .gait = hk_gait(&body->box, 1)};
    mover.gait.settles = true;
    unsigned touched = hk_move(scenery, &mover, pixels);
    *body = mover.body;
    return touched;
}

unsigned hk_tiles_move(const HkTiles *tiles, HkBody *body, HkStep step, uint8_t floors)
{
    return move_body(&(HkScenery){.tiles = tiles, .floors = floors}, body, step);
}

unsigned hk_slide(HkBody *body, HkStep step, const HkRect *solids, size_t count)
{
    return move_body(&(HkScenery){.solids = solids, .solid_count = count}, body, step);
}
