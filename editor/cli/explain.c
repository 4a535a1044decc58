#include "editor/cli/box_name.h"
#include "editor/cli/command.h"
#include "editor/proof/one_pair.h"
#include "sdk/project/validate.h"
#include "sdk/text/text.h"

typedef struct {
    char *title; /* the argument, made printable */
    HkBoxName name;
    HkPlacedBox placed;
    HkRect rect;
} Operand;

static void clear_operand(Operand *operand)
{
    g_free(operand->title);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Operand, clear_operand)

static bool read_operand(const HkProject *project, const char *text, int last, Operand *operand, GError **error)
{
    const char *at = strrchr(text, '@');
    g_auto(GStrv) numbers = at ? g_strsplit(at + 1, ",", -1) : NULL;
    int x, y;
    if (!numbers || g_strv_length(numbers) != 2 || !hk_parse_number(numbers[0], &x) || !hk_parse_number(numbers[1], &y))
        return hk_fail_usage(error, "\"%s\" is not sprite.box@x,y or sprite:frame.box@x,y", text);
    if (MIN(x, y) < 0 || MAX(x, y) > last)
        return hk_fail(error, "%s: a position must be in 0..%d%s", text, last,
                       last == HK_SCREEN_LAST && MAX(x, y) > last ? "; --world allows 16 bits" : "");

    g_autofree char *box = g_strndup(text, (gsize)(at - text));
    if (!hk_box_name_parse(project, box, &operand->name, error))
        return false;
    operand->title = hk_printable(text);
    operand->placed = (HkPlacedBox){operand->name.offsets, x, y};
    operand->rect = hk_place(operand->name.offsets, x, y, last);
    return true;
}

static bool fits_routines(const Operand *operand, GError **error)
{
    return hk_validate_routine_box(&operand->name.view, operand->name.box, error);
}

static void print_rect(const char *title, HkRect rect, const char *note)
{
    g_print("%s: columns %d..%d, rows %d..%d%s\n", title, rect.left, rect.right, rect.top, rect.bottom, note);
}

static void print_operand(const Operand *operand)
{
    HkRect rect = operand->rect;
    HkBox box = operand->placed.offsets;
    if (box.w == 0)
        g_print("%s: this frame does not have the box\n", operand->title);
    else if (hk_rect_is_empty(rect))
        g_print("%s: the box is wholly outside the field\n", operand->title);
    else if (rect.right - rect.left + 1 < box.w || rect.bottom - rect.top + 1 < box.h)
        print_rect(operand->title, rect, " (cut off at the edge)");
    else
        print_rect(operand->title, rect, "");
}

static void print_reason(HkRect a, HkRect b)
{
    if (hk_hit(a, b)) {
        HkRect shared = hk_rect_shared(a, b);
        g_autofree char *size =
            g_strdup_printf(" (%dx%d)", shared.right - shared.left + 1, shared.bottom - shared.top + 1);
        print_rect("shared", shared, size);
        return;
    }
    HkSeparation separation = hk_separation(a, b);
    if (separation.side == HK_SIDE_NONE) {
        g_print("a box with no pixels hits nothing\n");
        return;
    }
    const struct {
        const char *edge, *opposite, *line;
        int at, opposite_at;
    } sides[] =
        {
            [HK_SIDE_LEFT] = {"left", "right", "column", a.left, b.right},
            [HK_SIDE_RIGHT] = {"right", "left", "column", a.right, b.left},
            [HK_SIDE_TOP] = {"top", "bottom", "row", a.top, b.bottom},
            [HK_SIDE_BOTTOM] = {"bottom", "top", "row", a.bottom, b.top},
        },
      *side = &sides[separation.side];
    g_print("separated by A's %s edge (%s %d) and B's %s edge (%s %d): ", side->edge, side->line, side->at,
            side->opposite, side->line, side->opposite_at);
    if (separation.gap == 0)
        g_print("they touch, and share no pixel\n");
    else
        g_print("%d free %s%s between them\n", separation.gap, side->line, separation.gap == 1 ? "" : "s");
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_autofree char *target_word = NULL;
    gboolean world = FALSE;
    const GOptionEntry entries[] = {
        {"target", 't', 0, G_OPTION_ARG_STRING, &target_word, "Let this machine's routine answer: nes or msx", "T"},
        {"world", 0, 0, G_OPTION_ARG_NONE, &world, "Positions have 16 bits", NULL},
        G_OPTION_ENTRY_NULL,
    };
    int target = HK_UNSET;
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 3, 3, error);
    if (!arguments || !hk_command_choose("target", target_word, hk_target_words, &target, error))
        return false;
    g_autoptr(HkProject) project = hk_project_load(arguments[0], error);
    g_auto(Operand) a = {0};
    g_auto(Operand) b = {0};
    int last = world ? HK_WORLD_LAST : HK_SCREEN_LAST;
    if (!project)
        return false;
    if (!read_operand(project, arguments[1], last, &a, error) || !read_operand(project, arguments[2], last, &b, error))
        return hk_command_blame_file(arguments[0], error);

    HkPairAnswer answer = {.hit = hk_hit(a.rect, b.rect)};
    if (target != HK_UNSET && !(fits_routines(&a, error) && fits_routines(&b, error) &&
                                hk_one_pair_run((HkTargetId)target, project->export_options.build, world,
                                                (HkPlacedBox[]){a.placed, b.placed}, &answer, error)))
        return hk_command_blame_file(arguments[0], error);

    g_print("%s\n", answer.hit ? "hit" : "miss");
    print_reason(a.rect, b.rect);
    print_operand(&a);
    print_operand(&b);
    if (target == HK_UNSET)
        return true;
    const HkTarget *machine = hk_target((HkTargetId)target);
    g_print("%s: %ld %s for the pair, after %ld to place both boxes\n", machine->cpu, answer.pair_cycles,
            machine->cycle_unit, answer.place_cycles);
    return answer.hit == hk_hit(a.rect, b.rect) ||
           hk_fail(error, "the %s routine disagrees with the rule", machine->cpu);
}

const HkCommand hk_command_explain = {
    .name = "explain",
    .arguments = "PROJECT A B",
    .summary = "Say whether two boxes hit, and why",
    .details = "A and B are each sprite.box@x,y or sprite:frame.box@x,y. A sprite's frames count from 0.\n"
               "The first line is \"hit\" or \"miss\", and the exit status is 0 for both.",
    .example = "hitkit explain game.hitkit arrow:2.hit@248,40 enemy.body@240,36 --target nes",
    .run = run,
};
