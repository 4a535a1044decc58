#include "sdk/project/binding.h"

#include "sdk/project/validate.h"
#include "sdk/text/text.h"

enum { LEAST_OFFSET = -255, MOST_OFFSET = 4095, MOST_STRIDE = 255, MOST_TERMS = 8, LAST_12_4 = 4095 };

const char *const hk_bind_words[] = {"x",  "y",  "frame",  "x_hi",   "y_hi", "x_sub",  "y_sub",
                                     "vx", "vy", "vx_sub", "vy_sub", "live", "facing", NULL};

void hk_slot_array_clear(HkSlotArray *array)
{
    g_clear_pointer(&array->label, g_free);
    g_clear_pointer(&array->names, g_strfreev);
}

/* Reads 31, $1F, 0x1F or 1Fh. */
static bool read_number(const char **at, int *number)
{
    const char *start = *at + (**at == '$' ? 1 : g_ascii_strncasecmp(*at, "0x", 2) == 0 ? 2 : 0);
    size_t length = strspn(start, "0123456789abcdefABCDEF");
    bool suffixed = start == *at && g_ascii_tolower(start[length]) == 'h';
    bool hex = start > *at || suffixed;
    if (length == 0 || length > 7 || (start == *at && !g_ascii_isdigit(*start)) ||
        (!hex && strspn(start, "0123456789") < length))
        return false;
    *number = (int)g_ascii_strtoll(start, NULL, hex ? 16 : 10);
    *at = start + length + suffixed;
    return true;
}

/* Reads words that are joined by a dot or two colons. */
static char *read_name(const char **at)
{
    const char *start = *at;
    for (const char *word = start; g_ascii_isalpha(*word) || *word == '_';) {
        *at = word + strspn(word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");
        word = g_str_has_prefix(*at, "::") ? *at + 2 : **at == '.' ? *at + 1 : "";
    }
    return *at > start ? g_strndup(start, (size_t)(*at - start)) : NULL;
}

static bool accept(const char **at, const char *token)
{
    const char *start = *at + strspn(*at, " ");
    if (!g_str_has_prefix(start, token))
        return false;
    *at = start + strlen(token);
    *at += strspn(*at, " ");
    return true;
}

/* Reads what follows a plus sign. */
static bool read_term(const char **at, HkSlotArray *array, GStrvBuilder *names)
{
    g_autofree char *name = read_name(at);
    bool slot = g_strcmp0(name, "slot") == 0;
    int number = 1;
    if (name && !slot) {
        g_strv_builder_add(names, name);
        return true;
    }
    if (slot ? accept(at, "*") && !read_number(at, &number) : !read_number(at, &number))
        return false;
    if (!slot && !accept(at, "*")) {
        array->offset += number;
        return true;
    }
    bool first = array->stride == HK_UNSET;
    array->stride = number;
    return first && (slot || accept(at, "slot"));
}

bool hk_binding_parse(const char *text, HkSlotArray *array, GError **error)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    const char *at = text;
    int number = 0;
    *array = (HkSlotArray){.stride = HK_UNSET};
    array->label = read_number(&at, &number) ? g_strdup_printf("$%04X", number) : read_name(&at);
    bool good = array->label && number <= UINT16_MAX;
    for (int terms = 0; good && *at; terms++) {
        if (accept(&at, "-")) {
            good = read_number(&at, &number);
            array->offset -= number;
        } else {
            good = accept(&at, "+") && read_term(&at, array, names);
        }
        good &= terms < MOST_TERMS;
    }
    array->names = g_strv_builder_end(names);
    array->stride = array->stride == HK_UNSET ? 1 : array->stride;
    if (!good)
        return hk_fail(error,
                       "\"%s\" is not a label of the game's, or one with an offset and a stride. Write it like "
                       "\"enemy_x\", \"player.x\", \"$E010\" or \"actors+ACTOR_X+12*slot\"; a stride is a number.",
                       text);
    return (hk_validate_range("the offset", array->offset, LEAST_OFFSET, MOST_OFFSET, error) &&
            hk_validate_range("the stride", array->stride, 1, MOST_STRIDE, error)) ||
           hk_fail_in(error, "\"%s\": ", text);
}

bool hk_validate_binding(const char *text, GError **error)
{
    g_auto(HkSlotArray) array = {0};
    return hk_binding_parse(text, &array, error);
}

bool hk_validate_address(const char *text, GError **error)
{
    g_auto(HkSlotArray) array = {0};
    return hk_binding_parse(text, &array, error) &&
           (array.stride == 1 || hk_fail(error, "\"%s\" has a stride, which only a group's slots can have", text));
}

bool hk_parse_byte_range(const char *text, int *first, int *last, GError **error)
{
    bool good = g_regex_match_simple("^[[:xdigit:]]{2}(-[[:xdigit:]]{2})?\\z", text, 0, 0);
    *first = good ? (int)g_ascii_strtoll(text, NULL, 16) : 0;
    *last = good && text[2] ? (int)g_ascii_strtoll(text + 3, NULL, 16) : *first;
    return (good && *first <= *last) ||
           hk_fail(error, "\"%s\" must be two hex digits, or a rising range such as \"30-af\"", text);
}

char *hk_byte_range_text(int first, int last)
{
    return first == last ? g_strdup_printf("%02x", first) : g_strdup_printf("%02x-%02x", first, last);
}

HkGroup *hk_find_group_box(const HkProject *project, const char *text, const char **box)
{
    HkGroup *found = NULL;
    for (guint i = 0; i < project->groups->len; i++) {
        HkGroup *group = project->groups->pdata[i];
        size_t length = strlen(group->name);
        if (g_str_has_prefix(text, group->name) && text[length] == '.' && (!found || length > strlen(found->name))) {
            found = group;
            *box = text + length + 1;
        }
    }
    return found;
}

bool hk_group_has(const HkGroup *group, HkBinding array)
{
    bool steps = group->step_boxes->len > 0;
    switch (array) {
    case HK_BIND_X_HI:
    case HK_BIND_Y_HI: return group->world;
    case HK_BIND_X_SUB:
    case HK_BIND_Y_SUB: return group->fraction == 8 || (group->fraction && steps);
    case HK_BIND_VX:
    case HK_BIND_VY: return steps;
    case HK_BIND_VX_SUB:
    case HK_BIND_VY_SUB: return steps && group->fraction;
    case HK_BIND_LIVE:
    case HK_BIND_FACING: return group->bind[array] != NULL;
    default: return true;
    }
}

HkSlotArray hk_group_array(const HkGroup *group, HkBinding array)
{
    HkSlotArray found = {.stride = 1};
    if (group->bind[array]) {
        hk_binding_parse(group->bind[array], &found, NULL);
    } else {
        g_autofree char *label = hk_label(group->name);
        found.label = g_strjoin("_", label, hk_bind_words[array], NULL);
        found.names = g_new0(char *, 1);
    }
    if (group->slots == 1)
        found.stride = 1;
    return found;
}

int hk_group_stride(const HkGroup *group, HkBinding array)
{
    g_auto(HkSlotArray) found = hk_group_array(group, array);
    return found.stride;
}

bool hk_group_is_in_records(const HkGroup *group)
{
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        if (hk_group_has(group, array) && hk_group_stride(group, array) > 1)
            return true;
    }
    return false;
}

int hk_group_last(const HkGroup *group)
{
    return !group->world ? HK_SCREEN_LAST : group->fraction == 4 ? LAST_12_4 : HK_WORLD_LAST;
}

int hk_group_empty_state(const HkGroup *group)
{
    if (group->empty == HK_NEVER_EMPTY)
        return HK_NEVER_EMPTY;
    return group->bind[HK_BIND_LIVE] ? HK_STATE_DEAD : group->empty & group->frame_mask;
}
