#include "sdk/routines/slots.h"

#include "sdk/text/text.h"

char *hk_external_name(const char *spelling)
{
    if (!strpbrk(spelling, "$.:"))
        return g_strdup(spelling);
    GString *name = g_string_new("hk_games_");
    for (const char *at = spelling; *at; at++)
        g_string_append_printf(name, g_ascii_isalnum(*at) ? "%c" : "_%02x", *at);
    return g_string_free(name, FALSE);
}

/* The part of an address after its label: "+ACTOR_X+2". */
static char *spell_offset(const HkSlotArray *array)
{
    GString *text = g_string_new(NULL);
    for (char **spelling = array->names; *spelling; spelling++) {
        g_autofree char *name = hk_external_name(*spelling);
        g_string_append_printf(text, "+%s", name);
    }
    if (array->offset)
        g_string_append_printf(text, "%+d", array->offset);
    return g_string_free(text, FALSE);
}

static char *spell_address(const HkSlotArray *array)
{
    g_autofree char *label = hk_external_name(array->label), *offset = spell_offset(array);
    return g_strconcat(label, offset, NULL);
}

static HkItem *declare(HkUnit *unit, const char *origin, const char *spelling)
{
    g_autofree char *name = hk_external_name(spelling);
    HkItem *item = hk_unit_external(unit, origin, name);
    if (!item->text && !g_str_equal(name, spelling))
        item->text = g_strdup(spelling);
    return item;
}

char *hk_add_external(HkUnit *unit, const char *origin, const char *binding, int bytes, bool zero_page)
{
    g_auto(HkSlotArray) array = {0};
    hk_binding_parse(binding, &array, NULL);
    HkItem *label = declare(unit, origin, array.label);
    label->value = MAX(label->value, array.offset + bytes);
    if (zero_page && unit->target->has_zero_page)
        label->flags |= HK_ITEM_ZERO_PAGE;
    /* A game that wants the wrappers is in C, and names its arrays as C does, unless it has put the underscore itself.
     */
    if (unit->options.parts & HK_PART_WRAPPERS && array.label[0] != '_' && !label->text)
        label->flags |= HK_ITEM_C_NAME;
    for (char **name = array.names; *name; name++)
        declare(unit, origin, *name)->flags |= HK_ITEM_OFFSET | (label->flags & HK_ITEM_ZERO_PAGE);
    return spell_address(&array);
}

/* A world position's two bytes lie in two arrays, which suits the routines and not C. */
static void declare_accessors(HkUnit *unit, const HkGroup *group)
{
    if (group->bind[HK_BIND_X] || group->bind[HK_BIND_Y] || group->bind[HK_BIND_X_HI] || group->bind[HK_BIND_Y_HI])
        return;
    g_autofree char *name = hk_label(group->name);
    hk_unit_c(unit, "/* A slot's position, all 16 bits of it. These use `slot` twice. */");
    for (const char *axis = "xy"; *axis; axis++) {
        g_autofree char *low = g_strdup_printf("@%s_%c", name, *axis);
        hk_unit_c(unit, "#define @%s_get_%c(slot) ((uint16_t)((uint16_t)%s_hi[slot] << 8 | %s[slot]))", name, *axis,
                  low, low);
        /* `to` may well read the position, so it is worked out before either byte changes. */
        hk_unit_c(unit,
                  "#define @%s_set_%c(slot, to) \\\n"
                  "    do { uint16_t hk_to = (uint16_t)(to); %s[slot] = (uint8_t)hk_to; "
                  "%s_hi[slot] = (uint8_t)(hk_to >> 8); } while (0)",
                  name, *axis, low, low);
    }
}

static void lower_group(HkUnit *unit, const HkGroup *group)
{
    static const char *const comments[HK_BIND_COUNT] = {
        [HK_BIND_X] = "by slot: its origin's position", [HK_BIND_FRAME] = "which frame it shows",
        [HK_BIND_X_HI] = "the position's high bytes",   [HK_BIND_X_SUB] = "its 256ths of a pixel",
        [HK_BIND_VX] = "signed whole pixels a step",    [HK_BIND_VX_SUB] = "256ths to add to those",
    };
    g_autofree char *origin = g_strdup_printf("group %s", group->name);
    hk_unit_heading(unit, "Group %s: each slot's position and frame", group->name);
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        g_auto(HkSlotArray) found = hk_group_array(group, array);
        if (group->bind[array])
            g_free(hk_add_external(unit, origin, group->bind[array], (group->slots - 1) * found.stride + 1,
                                   group->bound_in_zero_page));
        if (group->bind[array] || !hk_group_has(group, array))
            continue;
        HkItem *item = hk_unit_variable(unit, origin, group->slots, "%s", found.label);
        item->flags = HK_ITEM_INDEXED | (array == HK_BIND_VX || array == HK_BIND_VY ? HK_ITEM_SIGNED : 0);
        item->comment =
            g_strdup(array == HK_BIND_X && group->fraction == 4 ? "by slot: its origin's position, in sixteenths"
                                                                : comments[array]);
    }
    if (group->world)
        declare_accessors(unit, group);
}

void hk_lower_slots(HkLowering *lowering)
{
    for (guint i = 0; i < lowering->unit->project->groups->len; i++)
        lower_group(lowering->unit, lowering->unit->project->groups->pdata[i]);
}

static HkRecord *describe_field(HkLowering *lowering, const HkGroup *group, HkBinding array)
{
    g_auto(HkSlotArray) found = hk_group_array(group, array);
    g_autofree char *address = spell_address(&found), *offset = spell_offset(&found);
    HkRecord *field = hk_record_new(lowering->template);
    hk_set_string(field, "at", "%s", address);
    hk_set_string(field, "offset", "%s", *offset ? offset : "+0");
    hk_set_int(field, "stride", found.stride);
    g_autofree char *label = hk_label(group->name), *name = g_strjoin("_", label, hk_bind_words[array], NULL);
    g_autofree char *upper = g_ascii_strup(name, -1);
    hk_set_string(field, "upper", "%s", upper);
    const int masks[HK_BIND_COUNT] = {
        [HK_BIND_FRAME] = group->frame_mask, [HK_BIND_LIVE] = group->live_mask, [HK_BIND_FACING] = group->facing_mask};
    hk_set_int(field, "mask", masks[array]);
    hk_set_int(field, "bound", group->bind[array] != NULL);
    return field;
}

static void describe_fields(HkLowering *lowering, const HkGroup *group, HkRecord *record)
{
    static const char *const lists[HK_BIND_COUNT] = {
        "low", "low", NULL, "high", "high", "sub", "sub", "speed_whole", "speed_whole", "speed_sub", "speed_sub",
    };
    int stride = hk_group_stride(group, HK_BIND_X);
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        HkRecord *field = hk_group_has(group, array) ? describe_field(lowering, group, array) : NULL;
        hk_set_record(record, hk_bind_words[array], field);
        if (lists[array])
            hk_append_record(record, lists[array], field);
        if (field && hk_group_stride(group, array) != stride)
            stride = 1;
    }
    hk_set_int(record, "stride", stride);
}

HkRecord *hk_group_record(HkLowering *lowering, const HkGroup *group)
{
    HkRecord *record = g_hash_table_lookup(lowering->records, group->name);
    if (record)
        return record;
    record = hk_record_new(lowering->template);
    g_hash_table_insert(lowering->records, g_strdup(group->name), record);

    g_autofree char *name = hk_label(group->name), *upper = g_ascii_strup(name, -1);
    g_auto(HkSlotArray) x = hk_group_array(group, HK_BIND_X);
    g_autofree char *first_record = hk_external_name(x.label);
    g_autoptr(GArray) views = hk_group_frames(lowering->unit->project, group);
    guint first_frame = 0;
    while (!g_array_index(views, HkFrameView, first_frame).frame)
        first_frame++;
    hk_set_string(record, "name", "%s", name);
    hk_set_string(record, "upper", "%s", upper);
    hk_set_string(record, "record", "%s", first_record);
    hk_set_int(record, "slots", group->slots);
    hk_set_int(record, "world", group->world);
    hk_set_int(record, "fraction", group->fraction);
    hk_set_int(record, "last", hk_group_last(group));
    hk_set_int(record, "speed", group->speed);
    hk_set_int(record, "by_address", group->by_address);
    hk_set_int(record, "frame_mask", group->frame_mask);
    hk_set_int(record, "live_mask", group->live_mask);
    hk_set_int(record, "empty", group->empty);
    hk_set_int(record, "frame_bytes", hk_frame_rows(group, views).each_way);
    hk_set_int(record, "first_frame", (int)first_frame);
    describe_fields(lowering, group, record);
    return record;
}

bool hk_group_check_reach(const HkLowering *lowering, const HkGroup *group, GError **error)
{
    for (HkBinding array = 0; lowering->unit->target->cpu_id == HK_CPU_6502 && array < HK_BIND_COUNT; array++) {
        int reach = (group->slots - 1) * hk_group_stride(group, array);
        if (reach > UINT8_MAX)
            return hk_fail(
                error,
                "group %s: bind: its last slot starts %d bytes after its first, and the 6502's index reaches "
                "255. Split it into several groups.",
                group->name, reach);
    }
    return true;
}

HkFrameRows hk_frame_rows(const HkGroup *group, const GArray *views)
{
    bool turns = group->bind[HK_BIND_FACING];
    HkFrameRows rows = {.each_way = (int)views->len - (turns ? HK_STATE_LEFT : 0)};
    for (; rows.total < rows.each_way * (turns ? 2 : 1); rows.total++)
        rows.state[rows.total] = rows.total / rows.each_way * HK_STATE_LEFT + rows.total % rows.each_way;
    return rows;
}
