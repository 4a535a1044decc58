/* The keys of a check. */
#include "sdk/project/keys.h"

#include "sdk/project/validate.h"

const char *const hk_use_words[] = {"frame", "scan", "pair", "swept", "slide", "pixel", "test", NULL};
const char *const hk_wrap_words[] = {"x", "y", NULL};

static const HkKey side_keys[] = {
    {HK_KEY("group", TEXT, HkCheckSide, group), .required = true},
    {HK_KEY("box", TEXT, HkCheckSide, box), .required = true},
};
static const HkKeyTable side_table = {HK_ROWS(side_keys), .one_line = true};

/* "shots.hit". Names may hold dots, so the longest group name that fits decides where it parts. */
static bool read_side(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    const HkProject *project = scope->outer->object;
    HkCheckSide *side = hk_key_member(key, scope->object);
    const json_t *value = json_object_get(json, key->name);
    if (json_is_object(value))
        return hk_key_read(scope, key, json, error);

    const char *text = json_string_value(value);
    const char *dot = text ? strchr(text, '.') : NULL;
    if (!dot)
        return hk_fail(error, "\"%s\" must name a group and a box, such as \"shots.hit\"", key->name);
    for (guint i = 0; i < project->groups->len; i++) {
        const char *name = ((const HkGroup *)project->groups->pdata[i])->name;
        if (g_str_has_prefix(text, name) && text[strlen(name)] == '.')
            dot = MAX(dot, text + strlen(name));
    }
    *side = (HkCheckSide){g_strndup(text, (size_t)(dot - text)), g_strdup(dot + 1)};
    return true;
}

static void write_side(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkCheckSide *side = hk_key_member(key, scope->object);
    g_autofree char *text = g_strjoin(".", side->group, side->box, NULL);
    /* With a second dot, the short form could be read as another group's. */
    if (strchr(side->box, '.'))
        hk_key_write(scope, key, out);
    else
        hk_json_put_string(out, key->name, text);
}

static const HkKey report_keys[] = {
    {HK_KEY("routine", TEXT, HkCheck, report[HK_REPORT_ROUTINE])},
    {HK_KEY("hits", TEXT, HkCheck, report[HK_REPORT_HITS])},
    {HK_KEY("a", TEXT, HkCheck, report[HK_REPORT_A])},
    {HK_KEY("b", TEXT, HkCheck, report[HK_REPORT_B])},
    {HK_KEY("full", TEXT, HkCheck, report[HK_REPORT_FULL])},
};

static const HkKey check_keys[] = {
    {HK_KEY("name", TEXT, HkCheck, name), .check = hk_validate_name},
    {HK_KEY("a", OBJECT, HkCheck, a), .table = &side_table, .read = read_side, .write = write_side, .required = true},
    {HK_KEY("b", OBJECT, HkCheck, b), .table = &side_table, .read = read_side, .write = write_side, .required = true},
    {HK_KEY("max_hits", INT, HkCheck, max_hits), .least = 1, .most = HK_MAX_HITS},
    {HK_KEY("use", WORD_SET, HkCheck, use), .words = hk_use_words, .usual = HK_USE_DEFAULT},
    {HK_KEY("wrap", WORD_SET, HkCheck, wrap), .words = hk_wrap_words},
    {HK_SECTION("report", report_keys)},
};
const HkKeyTable hk_check_keys = {HK_ROWS(check_keys), .size = sizeof(HkCheck), .what = "check", .one_line = true};

HkCheck *hk_project_add_check(HkProject *project, const char *a_group, const char *a_box, const char *b_group,
                              const char *b_box)
{
    HkCheck *check = hk_keys_add(&hk_check_keys, project->checks);
    check->a = (HkCheckSide){g_strdup(a_group), g_strdup(a_box)};
    check->b = (HkCheckSide){g_strdup(b_group), g_strdup(b_box)};
    return check;
}
