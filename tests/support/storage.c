#include "tests/support/storage.h"

#include "sdk/project/binding.h"
#include "sdk/text/text.h"
#include "tests/support/support.h"

typedef enum { OWN_ARRAYS, GAMES_ARRAYS, RECORDS, NAMED_RECORDS, MIXED_STRIDES, LAYOUT_COUNT } Layout;

enum { BYTE_VALUES = 256, ZERO_PAGE_SHARE = 48 };

static bool one_in(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count) == 0;
}

static int pick(GRand *random, const int *choices, size_t count)
{
    return choices[g_rand_int_range(random, 0, (int)count)];
}
#define PICK(random, ...) pick(random, (const int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

static void forget_storage(HkGroup *group)
{
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++)
        g_clear_pointer(&group->bind[array], g_free);
    g_ptr_array_set_size(group->values, 0);
    group->frame_mask = group->live_mask = group->facing_mask = UINT8_MAX;
    group->by_address = group->bound_in_zero_page = false;
}

static int count_frames(const HkProject *project, const HkGroup *group, bool *any_faces_left_alone)
{
    int count = 0;
    for (guint i = 0; i < group->sprites->len; i++) {
        g_autoptr(GArray) views = hk_sprite_frames(hk_project_find_sprite(project, group->sprites->pdata[i]));
        count += (int)views->len;
        for (guint k = 0; k < views->len; k++) {
            const HkPose *pose = g_array_index(views, HkFrameView, k).pose;
            *any_faces_left_alone |= pose->direction == HK_DIRECTION_LEFT && !pose->mirrored;
        }
    }
    return count;
}

/* Gives each frame `each` values, from `next` on, in runs that step over the empty one. */
static void add_values(const HkProject *project, HkGroup *group, int next, int each)
{
    int empty = hk_group_empty_state(group);
    for (guint i = 0; i < group->sprites->len; i++) {
        g_autoptr(GArray) views = hk_sprite_frames(hk_project_find_sprite(project, group->sprites->pdata[i]));
        HkFrameValues *run = NULL;
        for (int frame = 0; frame < (int)views->len; frame++, next += each) {
            if (empty >= next && empty < next + each) {
                next += each;
                run = NULL;
            }
            if (!run) {
                run = hk_group_add_values(group, next, next, group->sprites->pdata[i]);
                run->first_frame = frame;
            }
            run->last = next + each - 1;
            run->last_frame = frame;
        }
    }
}

/* Chooses what the frame, live and facing bytes mean. Returns whether the facing is a bit of the frame byte. */
static bool choose_states(const HkProject *project, HkGroup *group, GRand *random)
{
    bool left_alone = false;
    int frames = count_frames(project, group, &left_alone), each = PICK(random, 1, 2, 4);
    int room = BYTE_VALUES / each - frames - 1;
    if (group->empty != HK_NEVER_EMPTY && one_in(random, 3)) {
        group->bind[HK_BIND_LIVE] = g_strdup("");
        group->live_mask = PICK(random, 255, 255, 0x80, 0x06);
    }
    if (!left_alone && frames < UINT8_MAX && one_in(random, 3)) {
        group->bind[HK_BIND_FACING] = g_strdup("");
        group->facing_mask = PICK(random, 255, 0x80, 0x40, 0x01);
    }
    if (room > 0 && one_in(random, 3)) {
        bool shared = group->bind[HK_BIND_FACING] && each > 1 && one_in(random, 2);
        group->facing_mask = shared ? 0x01 : group->facing_mask;
        group->frame_mask = shared ? 0xFE : UINT8_MAX;
        add_values(project, group, each * PICK(random, 0, 1, room), each);
        return shared;
    }
    if (2 * frames < 0x40 && one_in(random, 3))
        group->frame_mask = PICK(random, 0x3F, 0x7F);
    return false;
}

static void bind_fields(HkGroup *group, GRand *random, bool may_take_zero_page)
{
    g_autofree char *name = hk_label(group->name);
    int fields = 0, widest = UINT8_MAX / MAX(group->slots - 1, 1);
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++)
        fields += hk_group_has(group, array);
    Layout layout = (Layout)g_rand_int_range(random, 0, LAYOUT_COUNT);
    int stride = PICK(random, fields, fields + 1, 16), offset = 0;
    bool records = (layout == RECORDS || layout == NAMED_RECORDS) && fields <= widest;
    stride = MIN(stride, widest);
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        const char *word = hk_bind_words[array];
        if (!hk_group_has(group, array) ||
            (!records && array < HK_BIND_LIVE && (layout == OWN_ARRAYS || one_in(random, 4))))
            continue;
        int own_stride = layout < RECORDS ? 1 : layout == MIXED_STRIDES ? PICK(random, 1, 2, 3, 4) : stride;
        g_free(group->bind[array]);
        if (!records)
            group->bind[array] = g_strdup_printf("game_%s_%s+%d+%d*slot", name, word, array, MIN(own_stride, widest));
        else if (layout == RECORDS)
            group->bind[array] = g_strdup_printf("game_%s+%d+%d*slot", name, offset++, stride);
        else
            group->bind[array] = g_strdup_printf("game_%s+AT_%s_%s+%d*slot", name, name, word, stride);
    }
    group->by_address = records && !one_in(random, 3);
    group->bound_in_zero_page =
        may_take_zero_page && records && group->slots * stride <= ZERO_PAGE_SHARE && one_in(random, 2);
}

static void share_byte(HkGroup *group, HkBinding array, HkBinding with)
{
    if (!group->bind[with])
        return;
    g_free(group->bind[array]);
    group->bind[array] = g_strdup(group->bind[with]);
}

static bool slides(const HkProject *project)
{
    for (guint i = 0; i < project->checks->len; i++)
        if (((const HkCheck *)project->checks->pdata[i])->use & HK_USE_SLIDE)
            return true;
    return false;
}

static void limit_zero_page(HkExportOptions *options, GRand *random)
{
    bool lends = one_in(random, 4);
    g_free(options->scratch);
    options->scratch = lends ? g_strdup("game_scratch") : NULL;
    options->scratch_bytes = lends ? PICK(random, 4, 7, 16) : 0;
    options->zero_page_bytes = lends ? PICK(random, 0, 2, HK_UNSET) : PICK(random, 4, 5, 9, HK_UNSET, HK_UNSET);
}

void test_store_at_random(HkProject *project, uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    bool sixteenths = one_in(random, 3);
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = project->groups->pdata[i];
        forget_storage(group);
        group->fraction = group->world && sixteenths ? 4 : group->fraction || one_in(random, 3) ? 8 : 0;
        bool faces_by_frame = choose_states(project, group, random);
        bind_fields(group, random, i < 2);
        if (faces_by_frame)
            share_byte(group, HK_BIND_FACING, HK_BIND_FRAME);
        /* Where y = 0 is an empty slot, a move could empty one. */
        bool moves = group->map_boxes->len + group->step_boxes->len > 0 || slides(project);
        if (group->bind[HK_BIND_LIVE] && group->live_mask == UINT8_MAX && !moves && !group->world && one_in(random, 2))
            share_byte(group, HK_BIND_LIVE, HK_BIND_Y);
    }
    limit_zero_page(&project->export_options, random);
    g_autoptr(GError) error = NULL;
    cr_assert(hk_project_validate(project, &error), "storage %u: %s", seed, error ? error->message : "");
}
