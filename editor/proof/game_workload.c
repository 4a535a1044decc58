/* Every number is drawn in a fixed order, so that a seed gives the same run everywhere. */
#include "editor/proof/game_workload.h"

#include "editor/proof/lineup.h"
#include "editor/proof/random.h"

const char *const hk_game_workload_words[] = {"shooter", "platformer", "bullets", "brawler", "swarm", NULL};
const char *const hk_fill_order_words[] = {"lowest", "highest", "shuffled", NULL};

enum { WARM_UP = 256, FRAMES = 2000, MOST_POOLS = 5, MOST_CHECKS = 4, CANVAS = 64, ORIGIN = 32, TURN_EVERY = 16 };
enum { KILLS_A = 1, KILLS_B = 2, ALWAYS = 256 };

typedef struct {
    int least, most;
} Span;

/* How a group's slots are born and move. Lists of two are for x and y. */
typedef struct {
    Span area[2], speed[2];
    Span cradle[2];  /* where they are born; anywhere in `area` if it is left out */
    bool from_first; /* they are born on the first group's slot instead */
    int chance;      /* of a birth in a frame, in 256ths */
    int on, period;  /* births happen in the first `on` frames of every `period`; always if left out */
    Span life;       /* in frames; 0 for ever */
    bool walks;      /* it turns back at the area's edge, and now and then; others vanish there */
    bool animated;   /* it takes a new frame as it turns */
    bool either_way; /* half of them start leftwards */
} Habits;

typedef struct {
    int at[2], speed[2];
    int frame, age, life;
} Actor;

typedef struct {
    Habits habits;
    const HkGroup *group;
    HkPose *pose;
    Actor actors[HK_MAX_SLOTS];
} Pool;

typedef struct {
    uint32_t random;
    HkProject *project;
    int pool_count;
    Pool pools[MOST_POOLS];
    unsigned kills[MOST_CHECKS];
    HkLineup lineups[MOST_CHECKS];
} Run;

static int below(Run *run, int count)
{
    return hk_random_below(&run->random, count);
}

static int within(Run *run, Span span)
{
    return span.least + below(run, span.most - span.least + 1);
}

static HkPose *add_pool(Run *run, const char *name, int slots, Habits habits)
{
    g_autofree char *art = g_strconcat(name, "_art", NULL);
    HkSprite *sprite = hk_project_add_sprite(run->project, art, CANVAS, CANVAS);
    sprite->origin_x = sprite->origin_y = ORIGIN;
    HkGroup *group = hk_project_add_group(run->project, name, slots);
    g_ptr_array_add(group->sprites, g_strdup(art));
    if (slots == 1)
        group->empty = HK_NEVER_EMPTY;
    if (habits.cradle[0].most == 0)
        memcpy(habits.cradle, habits.area, sizeof habits.area);

    Pool *pool = &run->pools[run->pool_count++];
    *pool = (Pool){.habits = habits, .group = group, .pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE)};
    for (int slot = 0; slot < slots; slot++)
        pool->actors[slot].frame = HK_DEFAULT_EMPTY;
    return pool->pose;
}

static void set_box(HkFrame *frame, const char *name, HkBox offsets)
{
    hk_frame_set_box(frame, name, (HkBox){offsets.x + ORIGIN, offsets.y + ORIGIN, offsets.w, offsets.h});
}

static void add_body(HkPose *pose, HkBox offsets)
{
    set_box(hk_pose_add_frame(pose), "body", offsets);
}

/* Boxes that start 0 to 2 pixels from the origin. */
static void add_flyers(Run *run, HkPose *pose, int count, Span size)
{
    for (int i = 0; i < count; i++) {
        HkBox box;
        box.x = below(run, 3);
        box.y = below(run, 3);
        box.w = within(run, size);
        box.h = within(run, size);
        add_body(pose, box);
    }
}

/* Boxes that stand on the origin. */
static void add_standers(Run *run, HkPose *pose, const char *name, int count, Span width, Span height)
{
    for (int i = 0; i < count; i++) {
        int w = within(run, width);
        int h = within(run, height);
        set_box(hk_pose_add_frame(pose), name, (HkBox){-(w / 2), -h, w, h});
    }
}

static void add_check(Run *run, const char *a, const char *a_box, const char *b, const char *b_box, unsigned kills)
{
    run->kills[run->project->checks->len] = kills;
    HkCheck *check = hk_project_add_check(run->project, a, a_box, b, b_box);
    check->name = g_strdup_printf("%s_%s_vs_%s_%s", a, a_box, b, b_box);
    check->use = HK_USE_FRAME;
    check->max_hits = MIN(hk_check_pairs(run->project, check), HK_MAX_HITS);
}

/* clang-format off */
#define FIELD {{0, 239}, {0, 175}}
#define TOP_ROW {{0, 239}, {0, 0}}
#define LEVEL {{16, 239}, {64, 191}}
/* clang-format on */

static const Habits ship = {{{8, 231}, {120, 175}}, {{-2, 2}, {-1, 1}}, .chance = ALWAYS, .walks = true};

static void define_shooter(Run *run)
{
    const Habits shot = {FIELD, {{0, 0}, {-4, -4}}, .from_first = true, .chance = 24, .on = 96, .period = 160};
    const Habits enemy = {FIELD, {{-1, 1}, {1, 2}}, TOP_ROW, .chance = 12, .on = 320, .period = 512};
    const Habits bullet = {FIELD, {{-2, 2}, {2, 3}}, {{0, 239}, {0, 95}}, .chance = 16, .on = 320, .period = 512};
    const Habits pickup = {FIELD, {{0, 0}, {1, 1}}, TOP_ROW, .chance = 1};
    add_body(add_pool(run, "player", 1, ship), (HkBox){2, 2, 12, 12});
    add_body(add_pool(run, "shots", 4, shot), (HkBox){7, 0, 2, 8});
    add_flyers(run, add_pool(run, "enemies", 10, enemy), 8, (Span){10, 14});
    add_body(add_pool(run, "bullets", 8, bullet), (HkBox){2, 2, 4, 4});
    add_body(add_pool(run, "pickups", 2, pickup), (HkBox){0, 0, 16, 16});
    add_check(run, "player", "body", "enemies", "body", KILLS_B);
    add_check(run, "shots", "body", "enemies", "body", KILLS_A | KILLS_B);
    add_check(run, "player", "body", "bullets", "body", KILLS_B);
    add_check(run, "player", "body", "pickups", "body", KILLS_B);
}

static void define_platformer(Run *run)
{
    const Habits hero = {{{64, 191}, {96, 191}}, {{-2, 2}, {-2, 2}}, .chance = ALWAYS, .walks = true, .animated = true};
    const Habits shot = {LEVEL,    {{4, 4}, {0, 0}}, .from_first = true, .chance = 12,
                         .on = 96, .period = 160,    .either_way = true};
    const Habits actor = {LEVEL, {{-1, 1}, {0, 0}}, .chance = 9, .life = {120, 360}, .walks = true};
    HkPose *pose = add_pool(run, "hero", 1, hero);
    add_standers(run, pose, "body", 8, (Span){10, 13}, (Span){20, 24});
    set_box(pose->frames->pdata[6], "sword", (HkBox){6, -16, 16, 6});
    set_box(pose->frames->pdata[7], "sword", (HkBox){-22, -16, 16, 6});
    add_body(add_pool(run, "shots", 3, shot), (HkBox){-3, -15, 6, 6});
    pose = add_pool(run, "actors", 16, actor);
    add_standers(run, pose, "body", 8, (Span){8, 24}, (Span){8, 24});
    add_standers(run, pose, "loot", 4, (Span){8, 12}, (Span){8, 12});
    add_check(run, "hero", "body", "actors", "body", 0);
    add_check(run, "hero", "body", "actors", "loot", KILLS_B);
    add_check(run, "hero", "sword", "actors", "body", KILLS_B);
    add_check(run, "shots", "body", "actors", "body", KILLS_A | KILLS_B);
}

static void define_bullets(Run *run)
{
    const Habits bullet = {FIELD, {{-2, 2}, {1, 2}}, {{64, 175}, {0, 47}}, .chance = 160};
    add_body(add_pool(run, "player", 1, ship), (HkBox){6, 6, 4, 4});
    HkPose *pose = add_pool(run, "bullets", 64, bullet);
    add_body(pose, (HkBox){2, 2, 4, 4});
    add_body(pose, (HkBox){1, 1, 6, 6});
    add_check(run, "player", "body", "bullets", "body", KILLS_B);
}

static void define_brawler(Run *run)
{
    const Habits man = {{{24, 231}, {96, 191}}, {{-2, 2}, {-1, 1}}, .chance = 8,
                        .life = {200, 400},     .walks = true,      .animated = true};
    HkPose *pose = add_pool(run, "men", 12, man);
    add_standers(run, pose, "body", 16, (Span){12, 20}, (Span){24, 32});
    for (int frame = 12; frame < 16; frame++)
        set_box(pose->frames->pdata[frame], "fist", (HkBox){frame % 2 ? -20 : 8, -24, 12, 8});
    add_check(run, "men", "body", "men", "body", 0);
    add_check(run, "men", "fist", "men", "body", 0);
}

static void define_swarm(Run *run)
{
    const Habits shot = {FIELD, {{-3, 3}, {-4, -2}}, {{0, 239}, {144, 175}}, .chance = 192};
    const Habits enemy = {FIELD, {{-1, 1}, {-1, 1}}, .chance = 112, .life = {120, 360}, .walks = true};
    add_body(add_pool(run, "shots", 32, shot), (HkBox){2, 2, 4, 4});
    add_flyers(run, add_pool(run, "enemies", 32, enemy), 8, (Span){8, 14});
    add_check(run, "shots", "body", "enemies", "body", KILLS_A | KILLS_B);
}

static void draw_speed(Run *run, const Pool *pool, Actor *actor)
{
    for (int axis = 0; axis < 2; axis++)
        actor->speed[axis] = within(run, pool->habits.speed[axis]);
}

static void move(Run *run, const Pool *pool, Actor *actor)
{
    const Habits *habits = &pool->habits;
    for (int axis = 0; axis < 2; axis++) {
        int wanted = actor->at[axis] + actor->speed[axis];
        actor->at[axis] = CLAMP(wanted, habits->area[axis].least, habits->area[axis].most);
        if (actor->at[axis] == wanted)
            continue;
        actor->speed[axis] = -actor->speed[axis];
        if (!habits->walks)
            actor->frame = HK_DEFAULT_EMPTY;
    }
    if (++actor->age == actor->life)
        actor->frame = HK_DEFAULT_EMPTY;
    if (!habits->walks || actor->frame == HK_DEFAULT_EMPTY || actor->age % TURN_EVERY != 0)
        return;
    draw_speed(run, pool, actor);
    if (habits->animated)
        actor->frame = below(run, (int)pool->pose->frames->len);
}

static void bear(Run *run, const Pool *pool, Actor *actor)
{
    const Habits *habits = &pool->habits;
    actor->frame = below(run, (int)pool->pose->frames->len);
    for (int axis = 0; axis < 2; axis++)
        actor->at[axis] = habits->from_first ? run->pools[0].actors[0].at[axis] : within(run, habits->cradle[axis]);
    draw_speed(run, pool, actor);
    actor->life = within(run, habits->life);
    actor->age = 0;
    if (habits->either_way && below(run, 2))
        actor->speed[0] = -actor->speed[0];
}

static void advance(Run *run, Pool *pool, int tick)
{
    const Habits *habits = &pool->habits;
    Actor *vacant = NULL;
    for (Actor *actor = pool->actors; actor < pool->actors + pool->group->slots; actor++) {
        if (actor->frame != HK_DEFAULT_EMPTY)
            move(run, pool, actor);
        if (actor->frame == HK_DEFAULT_EMPTY && !vacant)
            vacant = actor;
    }
    if ((!habits->period || tick % habits->period < habits->on) && below(run, ALWAYS) < habits->chance && vacant)
        bear(run, pool, vacant);
}

static HkSlot slot_of(const Actor *actor)
{
    return (HkSlot){.x = actor->at[0], .y = actor->at[1], .frame = actor->frame};
}

static Pool *pool_of(Run *run, const HkGroup *group)
{
    Pool *pool = run->pools;
    while (pool->group != group)
        pool++;
    return pool;
}

/* Every check sees the frame as it was before any of them emptied a slot. */
static void kill_what_was_hit(Run *run)
{
    for (HkLineup *lineup = run->lineups; lineup < run->lineups + run->project->checks->len; lineup++)
        for (int side = 0; side < HK_LINEUP_SIDES; side++)
            for (int slot = 0; slot < lineup->side[side].group->slots; slot++)
                *hk_lineup_slot(lineup, side, slot) = slot_of(&pool_of(run, lineup->side[side].group)->actors[slot]);

    for (guint check = 0; check < run->project->checks->len; check++) {
        const HkLineup *lineup = &run->lineups[check];
        HkHit hits[HK_MAX_PAIRS];
        for (int i = run->kills[check] ? hk_lineup_hits(lineup, hits) - 1 : -1; i >= 0; i--) {
            if (run->kills[check] & KILLS_A)
                pool_of(run, lineup->side[0].group)->actors[hits[i].a].frame = HK_DEFAULT_EMPTY;
            if (run->kills[check] & KILLS_B)
                pool_of(run, lineup->side[1].group)->actors[hits[i].b].frame = HK_DEFAULT_EMPTY;
        }
    }
}

static void record_pool(const Pool *pool, HkFillOrder order, uint32_t seed, HkReplay *replay)
{
    int count = pool->group->slots;
    HkSlot slots[HK_MAX_SLOTS];
    for (int i = 0; i < count; i++)
        slots[order == HK_FILL_HIGHEST ? count - 1 - i : i] = slot_of(&pool->actors[i]);
    for (int i = 1; order == HK_FILL_SHUFFLED && i < count; i++) {
        int other = hk_random_below(&seed, i + 1);
        HkSlot moved = slots[i];
        slots[i] = slots[other];
        slots[other] = moved;
    }
    g_array_append_vals(replay, slots, (guint)count);
}

HkProject *hk_game_workload(HkGameWorkload which, uint32_t seed, HkFillOrder order, HkReplay *replay)
{
    static void (*const define[])(Run *) = {define_shooter, define_platformer, define_bullets, define_brawler,
                                            define_swarm};
    G_STATIC_ASSERT(G_N_ELEMENTS(define) == HK_GAME_COUNT);
    g_autofree Run *run = g_new0(Run, 1);
    run->random = seed;
    run->project = hk_project_new();
    define[which](run);
    for (guint check = 0; check < run->project->checks->len; check++)
        hk_lineup_init(&run->lineups[check], run->project, (int)check);

    for (int tick = 0; replay && tick < WARM_UP + FRAMES; tick++) {
        for (int i = 0; i < run->pool_count; i++)
            advance(run, &run->pools[i], tick);
        for (int i = 0; tick >= WARM_UP && i < run->pool_count; i++)
            record_pool(&run->pools[i], order, seed, replay);
        kill_what_was_hit(run);
    }
    return run->project;
}
