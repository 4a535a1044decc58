#include "editor/proof/plain_loop.h"

#include "editor/proof/lineup.h"
#include "sdk/asm/template.h"

GResource *hk_plain_get_resource(void);

enum { NUMBERS = 4, NO_BOX = -128, PAGE = 256, PAGES_OF_A_GROUP = 3 };

static const char origin[] = "the plain loop";

/* The 6502 has an array of each number. The Z80 has a page, with each frame's first and last offsets across in its
 * lower half, and down in its upper half. Tables come first in ROM, which starts on a page. */
static const char *add_table(HkUnit *unit, const HkLineupSide *side, const int *boxes)
{
    g_autofree char *name = g_strdup_printf("plain_%s_%s", side->group->name, side->box);
    HkItem *table = hk_unit_find(unit, name);
    if (table)
        return table->name;
    table = hk_unit_array(unit, origin, "%s", name);
    int frames = side->frame_count;
    if (unit->target->cpu_id == HK_CPU_6502) {
        for (int i = 0; i < NUMBERS * frames; i++)
            hk_item_append(table, boxes[i % frames * NUMBERS + i / frames]);
        return table->name;
    }
    for (int i = 0; i < PAGE; i++) {
        int frame = i % (PAGE / 2) / 2;
        const int *first = &boxes[frame * NUMBERS + 2 * (i / (PAGE / 2))];
        hk_item_append(table, frame < frames ? (first[0] + i % 2 * first[1]) & UINT8_MAX : 0);
    }
    return table->name;
}

static int page_of(const HkProject *project, const HkGroup *group)
{
    guint index = 0;
    g_ptr_array_find(project->groups, group, &index);
    return PAGES_OF_A_GROUP * (int)index;
}

/* The rig puts a label of the game's at the start of RAM, which is on a page. */
static void bind_to_pages(HkProject *project)
{
    static const HkBinding arrays[PAGES_OF_A_GROUP] = {HK_BIND_FRAME, HK_BIND_X, HK_BIND_Y};
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = project->groups->pdata[i];
        for (int page = 0; page < PAGES_OF_A_GROUP; page++)
            group->bind[arrays[page]] = g_strdup_printf("plain_slots+%d", (page_of(project, group) + page) * PAGE);
    }
}

static HkRecord *describe_side(HkTemplate *template, HkUnit *unit, const HkProject *project, const HkLineupSide *side)
{
    int boxes[NUMBERS * G_N_ELEMENTS(side->boxes)] = {0};
    for (int frame = 0, *number = boxes; frame < side->frame_count; frame++) {
        HkBox box = side->boxes[frame];
        *number++ = box.w > 0 ? box.x : NO_BOX;
        *number++ = box.w - 1;
        *number++ = box.y;
        *number++ = box.h - 1;
    }
    HkRecord *record = hk_record_new(template);
    hk_set_string(record, "group", "%s", side->group->name);
    hk_set_string(record, "table", "%s", side->frame_count > 1 ? add_table(unit, side, boxes) : "");
    hk_set_ints(record, "boxes", boxes, NUMBERS * side->frame_count);
    hk_set_int(record, "page", page_of(project, side->group));
    hk_set_int(record, "slots", side->group->slots);
    hk_set_int(record, "frames", side->frame_count);
    hk_set_int(record, "may_be_empty", side->group->empty != HK_NEVER_EMPTY);
    hk_set_int(record, "sometimes_lacks_box", side->boxed_count < side->frame_count);
    return record;
}

static void describe_checks(HkTemplate *template, HkUnit *unit, const HkProject *project)
{
    g_autofree HkLineup *lineup = g_new(HkLineup, 1);
    hk_set_int(hk_template_globals(template), "no_box", (uint8_t)NO_BOX);
    for (guint i = 0; i < project->checks->len; i++) {
        hk_lineup_init(lineup, project, (int)i);
        HkRecord *check = hk_record_new(template);
        hk_set_int(check, "index", (int)i);
        hk_set_int(check, "same_group", lineup->same_group);
        hk_set_int(check, "same_box", lineup->same_box);
        hk_set_record(check, "a", describe_side(template, unit, project, &lineup->side[0]));
        hk_set_record(check, "b", describe_side(template, unit, project, &lineup->side[1]));
        hk_append_record(hk_template_globals(template), "checks", check);
    }
}

HkRig *hk_plain_loop_rig(const HkProject *project, HkProject *slots_only, HkTargetId target, GError **error)
{
    static const char *const paths[] = {
        [HK_CPU_6502] = "/org/hitkit/plain/6502.s",
        [HK_CPU_Z80] = "/org/hitkit/plain/z80.asm",
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(paths) == HK_CPU_COUNT);
    if (hk_target(target)->cpu_id == HK_CPU_Z80)
        bind_to_pages(slots_only);
    g_autoptr(HkUnit) unit = hk_rig_lower(slots_only, target, error);
    if (!unit)
        return NULL;
    HkCpuId cpu = unit->target->cpu_id;
    unsigned quickest = cpu == HK_CPU_6502 ? HK_ITEM_ZERO_PAGE : 0;
    hk_unit_variable(unit, origin, 1, "plain_slot")->flags = quickest;
    hk_unit_variable(unit, origin, NUMBERS, "plain_edges")->flags = quickest;
    hk_unit_variable(unit, origin, (int)project->checks->len, "plain_count");
    /* Between them they hold two whole pages, wherever they start. */
    hk_unit_variable(unit, origin, 2 * PAGE, "plain_a");
    hk_unit_variable(unit, origin, PAGE, "plain_b");

    g_autoptr(HkTemplate) template = hk_template_new();
    describe_checks(template, unit, project);
    g_autofree char *code = hk_template_run(template, hk_plain_get_resource(), paths[cpu], NULL, error);
    if (!code)
        return NULL;
    hk_unit_code(unit, origin, code);
    return hk_rig_load(g_steal_pointer(&unit), error);
}
