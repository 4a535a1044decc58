#include "editor/cli/command.h"

#include "editor/cli/box_name.h"
#include "sdk/text/json_writer.h"

#include <hitkit/audit.h>

enum { WIDEST_MAP = 100 };

static void print_map(const HkAudit *audit)
{
    HkRect at = audit->positions;
    g_print("\nA's origin at x %d..%d and y %d..%d from B's:  # true hit   f false hit   m missed\n", at.left, at.right,
            at.top, at.bottom);
    for (int y = at.top; y <= at.bottom; y++) {
        g_autoptr(GString) row = g_string_new(NULL);
        for (int x = at.left; x <= at.right; x++)
            g_string_append_c(row, ".fm#"[hk_audit_at(audit, x, y)]);
        g_print("%5d  %s\n", y, row->str);
    }
}

static void print_text(const HkAudit *audit, HkAuditSuggestion best, bool whole_map)
{
    g_print("box_hits    %d\nfalse_hits  %d\nmissed      %d\n", audit->box_hits, audit->false_hits, audit->missed);
    if (best.box.w > 0)
        g_print("suggested   x %d, y %d, w %d, h %d from A's origin: %d false, %d missed\n", best.box.x, best.box.y,
                best.box.w, best.box.h, best.false_hits, best.missed);
    if (hk_rect_is_empty(audit->positions))
        return;
    if (whole_map || audit->positions.right - audit->positions.left < WIDEST_MAP)
        print_map(audit);
    else
        g_print("The map is over %d wide; --map prints it.\n", WIDEST_MAP);
}

static void print_json(const HkAudit *audit, HkAuditSuggestion best)
{
    g_autoptr(GString) text = g_string_new(NULL);
    HkJsonWriter out = {.text = text};
    hk_json_open(&out, NULL, '{', HK_JSON_LINES);
    hk_json_put(&out, "box_hits", "%d", audit->box_hits);
    hk_json_put(&out, "false_hits", "%d", audit->false_hits);
    hk_json_put(&out, "missed", "%d", audit->missed);
    if (best.box.w > 0)
        hk_json_put(&out, "suggested",
                    "{ \"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d, \"false_hits\": %d, \"missed\": %d }", best.box.x,
                    best.box.y, best.box.w, best.box.h, best.false_hits, best.missed);
    hk_json_close(&out, '}');
    g_print("%s", text->str);
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    gboolean json = FALSE, map = FALSE;
    int lean = 0;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print the counts as JSON", NULL},
        {"map", 0, 0, G_OPTION_ARG_NONE, &map, "Print the map however wide it is", NULL},
        {"lean", 0, 0, G_OPTION_ARG_INT, &lean, "Suggest a smaller box (up to 100) or a larger one (down to -100)",
         "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 3, 3, error);
    if (arguments && (lean < -HK_AUDIT_MAX_LEAN || lean > HK_AUDIT_MAX_LEAN))
        return hk_fail_usage(error, "--lean: %d is not from %d to %d", lean, -HK_AUDIT_MAX_LEAN, HK_AUDIT_MAX_LEAN);
    g_autoptr(HkProject) project = arguments ? hk_project_load(arguments[0], error) : NULL;
    if (!project)
        return false;

    HkBoxName names[2];
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < 2; i++) {
        if (!hk_box_name_parse(project, arguments[1 + i], &names[i], error))
            return hk_command_blame_file(arguments[0], error);
        g_autofree char *place = hk_view_place(&names[i].view);
        if (hk_view_art(&names[i].view).w == 0)
            hk_warn(warnings, "%s: it has no pixels, so every hit counts as false", place);
        if (names[i].offsets.w == 0)
            hk_warn(warnings, "%s: it lacks the box \"%s\", so every contact counts as missed", place, names[i].box);
    }
    hk_command_print_warnings(arguments[0], warnings);
    g_autoptr(HkAudit) audit = hk_audit_new(&names[0].view, names[0].offsets, &names[1].view, names[1].offsets);
    if (json)
        print_json(audit, hk_audit_suggest(audit, lean));
    else
        print_text(audit, hk_audit_suggest(audit, lean), map);
    return true;
}

const HkCommand hk_command_audit = {
    .name = "audit",
    .arguments = "PROJECT A B",
    .summary = "Slide one sprite over another, and count false hits and missed contacts",
    .details = "A and B are sprite.box, or sprite:frame.box with the sprite's frame number.",
    .example = "hitkit audit game.hitkit rocket.hit asteroid.hit",
    .run = run,
};
