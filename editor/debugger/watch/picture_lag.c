#include "editor/debugger/watch/picture_lag.h"

enum { USUAL_LAG = 1, VOTE = 64 };

typedef struct {
    const HkPictureLag *before;
    const HkHardwareSprite *sprites;
    int count;
} Pictures;

void hk_picture_lag_init(HkPictureLag *lag)
{
    *lag = (HkPictureLag){.frames = USUAL_LAG};
}

bool hk_hardware_sprite_covers(const HkHardwareSprite *sprite, int x, int y)
{
    int column = x - sprite->x, row = y - sprite->y;
    return column >= 0 && column < sprite->w && row >= 0 && row < sprite->h && (sprite->opaque[row] << column) >> 31;
}

/* Art that is moved by any amount leaves one of its extreme pixels uncovered. */
static bool shows_art(const Pictures *pictures, const HkExtremes *extremes, HkOffset at)
{
    for (size_t i = 0; extremes->drawn && i < G_N_ELEMENTS(extremes->pixels); i++) {
        bool covered = false;
        for (int j = 0; j < pictures->count && !covered; j++)
            covered = hk_hardware_sprite_covers(&pictures->sprites[j], at.x + extremes->pixels[i].x,
                                                at.y + extremes->pixels[i].y);
        if (!covered)
            return false;
    }
    return extremes->drawn;
}

/* Sprites are matched by place, not by number, since games shuffle them to flicker. */
static bool shows_move(const Pictures *pictures, const HkFrameView *view, HkOffset at, HkOffset from)
{
    int left = at.x - view->origin_x, top = at.y - view->origin_y;
    HkRect canvas = {left, top, left + view->sprite->width - 1, top + view->sprite->height - 1};
    for (const HkHardwareSprite *now = pictures->sprites; now < pictures->sprites + pictures->count; now++) {
        if (!hk_hit(canvas, (HkRect){now->x, now->y, now->x + now->w - 1, now->y + now->h - 1}))
            continue;
        for (int i = 0; i < pictures->before->sprite_count; i++) {
            HkOffset was = pictures->before->sprites[i];
            if (now->x - was.x == at.x - from.x && now->y - was.y == at.y - from.y)
                return true;
        }
    }
    return false;
}

static void weigh_slot(const Pictures *pictures, const HkProbe *probe, HkScene *const *scenes, int group, int slot,
                       int evidence[HK_LONGEST_LAG + 1])
{
    const HkProbeGroup *found = &probe->groups[group];
    HkOffset at[HK_RECENT_SCENES];
    bool moved = false;
    for (int age = 0; age < HK_RECENT_SCENES; age++) {
        const HkSlots *slots = &scenes[age]->slots[group];
        if (!hk_probe_view(found, slots->frame[slot]))
            return;
        HkRect origin = hk_scene_to_screen(scenes[age], found, (HkRect){.left = slots->x[slot], .top = slots->y[slot]});
        at[age] = (HkOffset){origin.left, origin.top};
        moved |= at[age].x != at[0].x || at[age].y != at[0].y;
    }
    for (int age = 0; moved && age <= HK_LONGEST_LAG; age++) {
        int frame = scenes[age]->slots[group].frame[slot];
        evidence[age] += shows_art(pictures, &found->extremes[frame], at[age]) +
                         shows_move(pictures, hk_probe_view(found, frame), at[age], at[age + 1]);
    }
}

/* Recent evidence outweighs old, so the lag follows a game that slows down. */
static void vote(HkPictureLag *lag, const int evidence[HK_LONGEST_LAG + 1])
{
    bool telling = false;
    for (int age = 1; age <= HK_LONGEST_LAG; age++)
        telling |= evidence[age] != evidence[0];
    for (int age = 0; telling && age <= HK_LONGEST_LAG; age++)
        lag->votes[age] = lag->votes[age] / 2 + evidence[age] * VOTE;
    for (int age = 0; age <= HK_LONGEST_LAG; age++)
        if (lag->votes[age] > lag->votes[lag->frames])
            lag->frames = age;
}

void hk_picture_lag_update(HkPictureLag *lag, const HkProbe *probe, HkScene *const scenes[HK_RECENT_SCENES],
                           const HkHardwareSprite *sprites, int sprite_count)
{
    bool known = true;
    for (int age = 0; age < HK_RECENT_SCENES; age++)
        known &= scenes[age] && scenes[age]->slots;

    Pictures pictures = {lag, sprites, sprite_count};
    int evidence[HK_LONGEST_LAG + 1] = {0};
    for (int group = 0; known && group < probe->group_count; group++)
        for (int slot = 0; probe->groups[group].found && slot < probe->groups[group].group->slots; slot++)
            weigh_slot(&pictures, probe, scenes, group, slot, evidence);
    vote(lag, evidence);

    lag->sprite_count = sprite_count;
    for (int i = 0; i < sprite_count; i++)
        lag->sprites[i] = (HkOffset){sprites[i].x, sprites[i].y};
}
