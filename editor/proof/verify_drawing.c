/* The drawing routines against hitkit/draw.h. A scene is one picture, made of calls in a random order. */
#include "editor/proof/actor.h"

#include "editor/proof/stage.h"
#include "sdk/targets/video.h"
#include "sdk/text/error.h"

#include <hitkit/hardware_sprite.h>

enum { MOST_CALLS = 4, NES_HIDDEN = 240, TMS_END_OF_LIST = 208, NEAR = 18 };

typedef struct {
    HkVerification *verification;
    HkStage *stage;
    const HkTarget *target;
    HkTurns turns;
    int turn_slots;
    int count; /* of the reference's list */
    uint8_t list[HK_MAX_HARDWARE_SPRITES * HK_PIECE_BYTES];
} Picture;

static const HkDrawnGroup *drawn_group(const Picture *picture, guint index)
{
    return &g_array_index(picture->stage->groups, HkDrawnGroup, index);
}

/* Often one that puts a piece, whose offset is given, at an edge of the picture; or a page or half the world from one.
 */
static int random_place(HkVerification *verification, int offset, int size)
{
    const int seams[] = {0, 0, 0, size, size, size, TMS_END_OF_LIST, 256, -256, 512, 32768};
    int seam = seams[hk_random_below(&verification->random, G_N_ELEMENTS(seams))];
    switch (hk_random_below(&verification->random, 4)) {
    case 0: return seam - offset + hk_verify_between(verification, -NEAR, NEAR);
    case 1: return seam - offset + hk_verify_between(verification, -2, 2);
    default: return hk_random_below(&verification->random, size);
    }
}

static void scatter(Picture *picture, const HkDrawnGroup *drawn)
{
    HkVerification *verification = picture->verification;
    const HkGroup *group = drawn->group;
    for (int i = 0; i < group->slots; i++) {
        HkSlot slot = {.frame = hk_verify_state(verification, group, drawn->views)};
        const GArray *pieces = slot.frame < (int)drawn->pieces->len ? drawn->pieces->pdata[slot.frame] : NULL;
        HkPiece piece = {0};
        if (pieces && pieces->len > 0)
            piece = g_array_index(pieces, HkPiece, hk_random_below(&verification->random, (int)pieces->len));
        slot.x = random_place(verification, piece.x, picture->target->width) + group->world * picture->stage->camera[0];
        slot.y =
            random_place(verification, piece.y, picture->target->height) + group->world * picture->stage->camera[1];
        slot.x &= hk_group_last(group);
        slot.y &= hk_group_last(group);
        slot.x_sub = slot.y_sub = hk_random_below(&verification->random, 256);
        hk_rig_set_slot(verification->rig, group, i, slot);
    }
}

static int random_camera(HkVerification *verification)
{
    static const HkRange ranges[] = {{0, 5}, {0, 3800}, {0, 3800}, {3800, 4200}, {65200, 65535}};
    HkRange range = ranges[hk_random_below(&verification->random, G_N_ELEMENTS(ranges))];
    return hk_verify_between(verification, range.least, range.most);
}

static bool expect_slot(Picture *picture, const HkDrawnGroup *drawn, int slot)
{
    int added = hk_stage_expect(picture->stage, drawn, slot, picture->list + HK_PIECE_BYTES * picture->count,
                                picture->target->hardware_sprites - picture->count);
    picture->count += added;
    return added > 0;
}

static bool expect_turn(void *data, int slot)
{
    for (guint i = 0;; i++) {
        const HkDrawnGroup *drawn = drawn_group(data, i);
        if (drawn->group->flicker && slot < drawn->group->slots)
            return expect_slot(data, drawn, slot);
        slot -= drawn->group->flicker ? drawn->group->slots : 0;
    }
}

static bool same_list(const Picture *picture, const HkAnswer *answer, GError **error)
{
    if (!hk_verify_agree(answer, "hk_sprite_count", *picture->stage->count, picture->count, error))
        return false;
    for (int i = 0; i < HK_PIECE_BYTES * picture->count; i++)
        if (picture->stage->list[i] != picture->list[i])
            return hk_fail(error, "byte %d of sprite %d is %d, and should be %d", i % HK_PIECE_BYTES,
                           i / HK_PIECE_BYTES, picture->stage->list[i], picture->list[i]);
    return true;
}

/* Calls `<label>_<name>`, whose entries the reference's list has already. */
static bool call(Picture *picture, const char *label, const char *name, HkArguments arguments, GError **error)
{
    HkAnswer answer = hk_rig_ask(picture->verification->rig, label, name, arguments);
    picture->verification->calls++;
    return same_list(picture, &answer, error) ||
           hk_fail_in(error, "%s: %s_%s, with the camera at (%d, %d): ", picture->target->title, label, name,
                      picture->stage->camera[0], picture->stage->camera[1]);
}

static bool draw_one_slot(Picture *picture, const HkDrawnGroup *drawn, GError **error)
{
    int index = hk_random_below(&picture->verification->random, drawn->group->slots);
    HkArguments arguments = {.a = index};
    g_autofree char *name = hk_verify_entry(picture->verification, drawn->group, "draw_slot", &arguments);
    expect_slot(picture, drawn, index);
    HkSlot slot = hk_rig_get_slot(picture->verification->rig, drawn->group, index);
    return call(picture, drawn->label, name, arguments, error) ||
           hk_fail_in(error, "%s[%d] at (%d, %d) with frame %d: ", drawn->group->name, index, slot.x, slot.y,
                      slot.frame);
}

static bool draw_something(Picture *picture, GError **error)
{
    uint32_t *random = &picture->verification->random;
    const HkDrawnGroup *drawn = drawn_group(picture, (guint)hk_random_below(random, (int)picture->stage->groups->len));
    int kind = hk_random_below(random, picture->turn_slots ? 3 : 2);
    scatter(picture, drawn);
    if (kind == 0)
        return draw_one_slot(picture, drawn, error);
    if (kind == 2) {
        hk_take_turns(&picture->turns, picture->turn_slots, expect_turn, picture);
        return call(picture, "hk_draw", "turns", (HkArguments){0}, error);
    }
    for (int slot = 0; slot < drawn->group->slots; slot++)
        expect_slot(picture, drawn, slot);
    return call(picture, drawn->label, "draw", (HkArguments){0}, error);
}

static bool check_the_rest(const Picture *picture, GError **error)
{
    bool hides_each = picture->target->video->copies_sprite_page;
    for (int i = picture->count; i < picture->target->hardware_sprites && (hides_each || i == picture->count); i++) {
        int y = picture->stage->list[HK_PIECE_BYTES * i];
        if (hides_each ? y < NES_HIDDEN : y != TMS_END_OF_LIST)
            return hk_fail(error, "%s: hk_draw_end leaves the unused sprite %d at Y = %d", picture->target->title, i,
                           y);
    }
    return true;
}

static bool verify_picture(Picture *picture, GError **error)
{
    HkVerification *verification = picture->verification;
    int x = random_camera(verification);
    hk_stage_set_camera(picture->stage, x, random_camera(verification));
    picture->count = 0;
    if (!call(picture, "hk_draw", "begin", (HkArguments){0}, error))
        return false;
    /* The game's own sprites, which may nearly fill the list. */
    if (hk_random_below(&verification->random, 3) == 0) {
        picture->count = picture->target->hardware_sprites - hk_verify_between(verification, 0, 20);
        *picture->stage->count = (uint8_t)picture->count;
        memcpy(picture->list, picture->stage->list, (size_t)(HK_PIECE_BYTES * picture->count));
    }
    for (int calls = hk_verify_between(verification, 1, MOST_CALLS); calls > 0; calls--)
        if (!draw_something(picture, error))
            return false;
    return call(picture, "hk_draw", "end", (HkArguments){0}, error) && check_the_rest(picture, error);
}

bool hk_verify_drawing(HkVerification *verification, GError **error)
{
    g_autoptr(HkStage) stage = hk_stage_new(verification->rig);
    if (stage->groups->len == 0)
        return true;
    Picture picture = {verification, stage, .target = hk_rig_unit(verification->rig)->target};
    hk_rig_ask(verification->rig, "hk", "init", (HkArguments){0});
    for (guint i = 0; i < stage->groups->len; i++) {
        const HkDrawnGroup *drawn = drawn_group(&picture, i);
        picture.turn_slots += drawn->group->flicker ? drawn->group->slots : 0;
        scatter(&picture, drawn);
    }
    for (int scene = 0; scene < verification->scenes; scene++)
        if (!verify_picture(&picture, error))
            return false;
    return true;
}
