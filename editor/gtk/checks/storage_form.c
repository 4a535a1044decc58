#include "editor/gtk/checks/storage_form.h"

#include "editor/edit/addresses.h"
#include "editor/gtk/export/settings.h"
#include "sdk/project/binding.h"

/* NULL unless the byte is bound. An edit that is still to be validated may hold anything. */
static char *describe_addresses(const HkGroup *group, HkBinding array)
{
    g_auto(HkSlotArray) bound = {0};
    if (!group->bind[array] || !hk_binding_parse(group->bind[array], &bound, NULL))
        return NULL;
    GString *text = g_string_new(NULL);
    for (int slot = 0; slot < group->slots; slot = slot == 1 ? MAX(group->slots - 1, 2) : slot + 1) {
        g_autofree char *address = hk_address_text(&bound, slot * bound.stride);
        g_string_append_printf(text, "%s %d at %s", slot ? ", slot" : "Slot", slot, address);
    }
    return g_string_free(text, FALSE);
}

static void describe_bindings(HkForm *form, HkGroup *group)
{
    static const char *const titles[] = {
        "X",           "Y",       "Frame",   "X, high byte",      "Y, high byte",      "X, fraction",
        "Y, fraction", "X speed", "Y speed", "X speed, fraction", "Y speed, fraction", "Live",
        "Facing"};
    G_STATIC_ASSERT(G_N_ELEMENTS(titles) == HK_BIND_COUNT);
    hk_form_section(
        form, "Your Game’s Data",
        "Say where the game has a slot’s bytes already, such as enemy_x, player.x or actors+ACTOR_X+12*slot. "
        "Export makes the rest.");
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        bool optional = array >= HK_BIND_LIVE;
        g_autofree char *addresses = describe_addresses(group, array);
        const char *purpose = array == HK_BIND_LIVE     ? "A byte that holds the empty value, if the frame does not"
                              : array == HK_BIND_FACING ? "A byte that is not 0 when the slot faces left"
                                                        : NULL;
        if (optional || hk_group_has(group, array))
            hk_form_string(form, titles[array], addresses ? addresses : purpose, optional ? "None" : "Made by export",
                           &group->bind[array]);
    }
    group->bound_in_zero_page =
        hk_form_switch(form, "They are in the NES’s zero page", NULL, group->bound_in_zero_page);
    group->by_address =
        hk_form_switch(form, "Take a record in IX", "For the Z80, if every byte is in one record", group->by_address);
}

static void describe_masks(HkForm *form, HkGroup *group)
{
    hk_form_section(form, "Bits That Count", "Type a mask in decimal or as $hex.");
    group->frame_mask = hk_form_number(form, "Frame mask", NULL, group->frame_mask);
    if (group->bind[HK_BIND_LIVE])
        group->live_mask = hk_form_number(form, "Live mask", NULL, group->live_mask);
    if (group->bind[HK_BIND_FACING])
        group->facing_mask = hk_form_number(form, "Facing mask", NULL, group->facing_mask);
}

/* Entry `index` becomes what the text says, which is nothing if it is empty. */
static void replace_values(HkEdit *edit, HkGroup *group, guint index, const char *text)
{
    if (index < group->values->len)
        g_ptr_array_remove_index(group->values, index);
    if (!*text)
        return;
    g_autofree char *range = g_strndup(text, strcspn(text, " "));
    g_autofree char *frames = g_strstrip(g_strdup(text + strlen(range)));
    if (hk_group_parse_values(group, range, frames, &edit->error))
        g_ptr_array_insert(group->values, (int)index, g_ptr_array_steal_index(group->values, group->values->len - 1));
}

static void describe_values(HkForm *form, HkEdit *edit, HkGroup *group)
{
    hk_form_section(form, "Frame Values",
                    "If the frame byte is the game’s own type or pattern number, give hex values and the frames that "
                    "they mean. Clear a row to remove it.");
    for (guint i = 0; i <= group->values->len; i++) {
        const HkFrameValues *values = i < group->values->len ? group->values->pdata[i] : NULL;
        g_autofree char *range = values ? hk_byte_range_text(values->first, values->last) : NULL;
        g_autofree char *frames = values ? hk_values_frames_text(values) : NULL;
        g_autofree char *shown = values ? g_strjoin(" ", range, frames, NULL) : NULL;
        g_autofree char *title = values ? g_strconcat("Values ", range, NULL) : g_strdup("New values");
        const char *text = hk_form_text(form, title, NULL, "10-1f bat:0-3", shown);
        if (hk_form_changed(form))
            replace_values(edit, group, i, text);
    }
}

void hk_describe_storage(HkForm *form, HkEdit *edit, HkGroup *group)
{
    describe_bindings(form, group);
    describe_masks(form, group);
    describe_values(form, edit, group);
    hk_form_section(form, "The NES’s Zero Page", "These hold for the whole project.");
    hk_describe_zero_page(form, edit);
}
