#include "sdk/collide/moving.h"

/* A move is made in pieces, as on the 8-bit CPUs, and the ground is found afresh for each. */
enum { PIECE = HK_LONGEST_CARRY };

static const unsigned touches[HK_WAY_COUNT] = {HK_TOUCH_RIGHT, HK_TOUCH_BOTTOM, HK_TOUCH_LEFT, HK_TOUCH_TOP};

static HkWay way_of(int axis, int speed)
{
    return speed == 0 ? HK_WAY_NONE : (speed > 0 ? HK_WAY_RIGHT : HK_WAY_LEFT) + axis;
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

static int room(HkMoving *moving, HkWay way, int want)
{
    return hk_room(&moving->looker, moving->box, way, want, HK_STOP_SOLID | (way == HK_WAY_DOWN ? HK_STOP_ONE_WAY : 0));
}

static void report(HkMoving *moving, HkWay way)
{
    moving->touched |= touches[way];
    if (moving->looker.solid != HK_NO_SOLID && !(moving->touched & HK_TOUCH_CRUSHED))
        moving->solid = moving->looker.solid;
}

typedef enum { WENT, STOPPED, AT_LIMIT } Outcome;

/* Goes straight. With `ahead`, what is just beyond the last pixel stops it too. */
static Outcome go(HkMoving *moving, HkWay way, int pixels, bool ahead)
{
    int free = room(moving, way, pixels + ahead), clear = hk_least(free, pixels);
    int allowed = hk_allowed(moving, way, clear);
    hk_advance(moving, way & 1, hk_sign(way) * allowed);
    return allowed < clear ? AT_LIMIT : free < pixels + ahead ? STOPPED : WENT;
}

/* Tries some pixels across, all with the feet in the ground's column of cells. The feet follow the ground up, and if
 * `descends` down. All that the box would sweep must be free. */
static bool try_run(HkMoving *moving, HkWay way, int pixels, bool descends, bool *grounded)
{
    HkLooker *looker = &moving->looker;
    HkArea swept = moving->box;
    int x = hk_middle(moving->box, 0), start = moving->box.last[1], feet = start;
    bool on = *grounded;
    for (int i = 0; i < pixels; i++) {
        int top = hk_ground_top(looker, x += hk_sign(way));
        if (top == feet || (top == feet + 2 && on && descends))
            feet = top - 1;
        on = top == feet + 1;
        swept.first[1] = hk_least(swept.first[1], moving->box.first[1] + feet - start);
        swept.last[1] = hk_most(swept.last[1], feet);
    }
    *(way == HK_WAY_RIGHT ? &swept.last[0] : &swept.first[0]) += hk_sign(way) * pixels;
    looker->ground.feet = swept.last[1];
    int rise = hk_most(feet - start, start - feet);
    if (hk_is_blocked(looker, swept) || hk_allowed(moving, feet < start ? HK_WAY_UP : HK_WAY_DOWN, rise) < rise)
        return false;
    hk_advance(moving, 0, hk_sign(way) * pixels);
    hk_advance(moving, 1, feet - start);
    looker->ground.middle = x;
    looker->ground.feet = feet;
    *grounded = on;
    return true;
}

static bool is_grounded(const HkMoving *moving)
{
    return hk_ground_top(&moving->looker, hk_middle(moving->box, 0)) == moving->box.last[1] + 1;
}

/* Goes across, over slopes: as far as the feet stay in one column of cells if that is free, or else a pixel at a time.
 * A run that is free shows that the box was too, so a body that is `unsettled` is settled only if one is not. */
static Outcome walk(HkMoving *moving, HkWay way, int pixels, bool unsettled)
{
    HkLooker *looker = &moving->looker;
    int size = looker->scenery->tiles->cell, sign = hk_sign(way);
    int allowed = hk_allowed(moving, way, pixels), longest = PIECE;
    bool grounded = is_grounded(moving);
    if (unsettled && allowed == 0) {
        hk_settle(moving);
        return walk(moving, way, pixels, false);
    }
    for (int left = allowed; left > 0; unsettled = false) {
        int next = hk_middle(moving->box, 0) + sign, feet = moving->box.last[1];
        if (next < looker->ground.cell.left || next >= looker->ground.cell.left + size)
            hk_find_ground(looker, next, feet + 1 - grounded, feet);
        int in_cell = sign > 0 ? looker->ground.cell.left + size - next : next - looker->ground.cell.left + 1;
        int run = hk_least(hk_least(left, in_cell), longest);
        if (try_run(moving, way, run, !moving->rising, &grounded)) {
            left -= run;
        } else if (unsettled) {
            hk_settle(moving);
            return walk(moving, way, pixels, false);
        } else if (run > 1) {
            longest = 1;
        } else if (try_run(moving, way, 1, false, &grounded)) {
            left--;
        } else {
            hk_survey(moving);
            return STOPPED;
        }
    }
    return allowed < pixels ? AT_LIMIT : WENT;
}

/* The free pixels from the box to an actor that way; negative if they overlap on that axis. */
static int gap_to(HkArea box, HkArea actor, HkWay way)
{
    return hk_sign(way) > 0 ? actor.first[way & 1] - box.last[way & 1] - 1
                            : box.first[way & 1] - actor.last[way & 1] - 1;
}

static bool overlap_on(HkArea box, HkArea actor, int axis)
{
    return gap_to(box, actor, HK_WAY_RIGHT + axis) < 0 && gap_to(box, actor, HK_WAY_LEFT + axis) < 0;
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
        hk_survey(moving);
        if (pixels && axis == 0 && moving->gait.slopes)
            walk(moving, way_of(axis, by[axis]), pixels, false);
        else if (pixels)
            go(moving, way_of(axis, by[axis]), pixels, false);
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
    if (!hk_is_blocked(&moving->looker, before))
        go(moving, HK_WAY_LEFT + across, 1, false);
    else if (!hk_is_blocked(&moving->looker, after))
        go(moving, HK_WAY_RIGHT + across, 1, false);
}

static Outcome travel(HkMoving *moving, HkWay way, int pixels, bool unsettled)
{
    bool walks = moving->gait.slopes && !(way & 1);
    for (;; unsettled = false) {
        int piece = hk_least(pixels, PIECE);
        pixels -= piece;
        Outcome outcome =
            walks ? walk(moving, way, piece, unsettled) : go(moving, way, piece, moving->steps && !pixels);
        if (outcome == STOPPED)
            report(moving, way);
        moving->touched |= outcome == AT_LIMIT ? HK_TOUCH_LIMIT : 0;
        if (outcome != WENT || pixels == 0)
            return outcome;
        hk_survey(moving);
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
    if (mover->gait.remembers) {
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
    if (moving->steps)
        carry(moving);
    bool unsettled = moving->gait.slopes && !moving->gait.remembers && wants[0] > 0 && !hk_has_sunk(moving);
    if (moving->gait.settles && !unsettled)
        hk_settle(moving);

    int y = 0;
    for (int axis = 0; axis < 2; axis++) {
        y = moving->position[1];
        if (ways[axis] != HK_WAY_NONE && travel(moving, ways[axis], wants[axis], unsettled && axis == 0) == STOPPED &&
            moving->gait.ease && ways[1 - axis] == HK_WAY_NONE)
            ease(moving, ways[axis]);
    }
    /* A fall or a rise may have brought it beside a wall. */
    if (!moving->steps || ways[0] == HK_WAY_NONE || moving->touched & touches[ways[0]] ||
        (!moving->gait.slopes && y == moving->position[1]))
        return;
    if (y != moving->position[1])
        hk_survey(moving);
    if (room(moving, ways[0], 1) == 0)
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
        hk_survey(&moving);
        travel(&moving, HK_WAY_DOWN, -pixels.dy, false);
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
    hk_survey(&moving);
    for (HkWay way = 0; has_box(mover) && way < HK_WAY_COUNT; way++)
        moving.touched |= room(&moving, way, 1) == 0 ? touches[way] : 0;
    return moving.touched;
}

bool hk_fits(const HkScenery *scenery, const HkMover *mover)
{
    HkMoving moving = start(scenery, mover);
    return !has_box(mover) || (mover->gait.settles ? hk_settle(&moving) : !hk_is_blocked(&moving.looker, moving.box));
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
