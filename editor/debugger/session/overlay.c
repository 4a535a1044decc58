#include "editor/debugger/session/overlay.h"

#include "editor/debugger/session/map_layer.h"
#include "editor/debugger/watch/describe.h"
#include "sdk/text/text.h"

#include <limits.h>

const char *const hk_layer_words[] = {"boxes", "sprites", "map", NULL};

const HkShapeStyle hk_shape_styles[] = {
    [HK_SHAPE_CELLS] = {0, 0.2},       [HK_SHAPE_MOVE] = {0x909090, 0},         [HK_SHAPE_TOUCH] = {0x30FF30, 0.6},
    [HK_SHAPE_SPRITE] = {0xC0C0C0, 0}, [HK_SHAPE_DROPPED] = {0xFF7800, 0.5},    [HK_SHAPE_BOX] = {0, 0.2},
    [HK_SHAPE_HIT] = {0xFFFFFF, 0.45}, [HK_SHAPE_DISAGREEMENT] = {0xFF00FF, 0}, [HK_SHAPE_HARDWARE_HIT] = {0xFFFF00, 1},
};

HkShape *hk_overlay_add(GArray *shapes, HkShapeKind kind, HkRect rect)
{
    HkShape shape = {.kind = kind, .rect = rect, .rgb = hk_shape_styles[kind].rgb, .tint = hk_shape_styles[kind].tint};
    g_array_append_val(shapes, shape);
    return &g_array_index(shapes, HkShape, shapes->len - 1);
}

static void add_sprite(GArray *shapes, const HkHardwareSprite *sprite, HkRect picture)
{
    HkRect rect = {sprite->x, sprite->y, sprite->x + sprite->w - 1, sprite->y + sprite->h - 1};
    if (!hk_hit(rect, picture))
        return;
    HkShape *shape = hk_overlay_add(shapes, HK_SHAPE_SPRITE, rect);
    shape->sprite = sprite->number;
    shape->pattern = sprite->pattern;
    shape->dropped_rows = __builtin_popcount(sprite->dropped_rows);

    for (int row = 0; row < sprite->h; row++) {
        if (!(sprite->dropped_rows >> row & 1))
            continue;
        rect.top = sprite->y + row;
        while (row + 1 < sprite->h && sprite->dropped_rows >> (row + 1) & 1)
            row++;
        rect.bottom = sprite->y + row;
        hk_overlay_add(shapes, HK_SHAPE_DROPPED, rect)->sprite = sprite->number;
    }
}

/* Adds each piece of a contact's rectangle, with a margin. */
static void add_pieces(GArray *shapes, HkShapeKind kind, const HkScene *scene, const HkLiveBox *box, HkArena arena,
                       int margin)
{
    HkRect pieces[HK_MOST_PIECES];
    for (int i = 0, count = hk_cut_at_seams(arena, box->rect, pieces); i < count; i++) {
        HkRect rect = hk_scene_to_screen(scene, box->group, pieces[i]);
        hk_overlay_add(shapes, kind,
                       (HkRect){rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin});
    }
}

static void add_contact(GArray *shapes, const HkScene *scene, const HkContact *contact)
{
    HkArena arena = contact->check ? contact->check->arena : contact->a.group->arenas[contact->a.box];
    if (contact->kind == HK_CONTACT_HIT) {
        HkLiveBox shared = contact->a;
        shared.rect = hk_rect_shared(contact->a.rect, contact->b.rect);
        add_pieces(shapes, HK_SHAPE_HIT, scene, &shared, arena, 0);
    } else {
        add_pieces(shapes, HK_SHAPE_DISAGREEMENT, scene, &contact->a, arena, 2);
        add_pieces(shapes, HK_SHAPE_DISAGREEMENT, scene, &contact->b, arena, 2);
    }
}

static void add_scene(GArray *shapes, const HkScene *scene, const HkProject *project)
{
    for (guint i = 0; i < scene->boxes->len; i++) {
        const HkLiveBox *box = &g_array_index(scene->boxes, HkLiveBox, i);
        HkShape *shape = hk_overlay_add(shapes, HK_SHAPE_BOX, hk_scene_to_screen(scene, box->group, box->rect));
        shape->rgb = hk_project_box_colour(project, hk_live_box_name(box));
        shape->box = *box;
        const HkLastMove *move = hk_scene_find_move(scene, box);
        shape->move = move ? *move : (HkLastMove){0};
    }
    for (guint i = 0; i < scene->contacts->len; i++)
        add_contact(shapes, scene, &g_array_index(scene->contacts, HkContact, i));
}

GArray *hk_overlay_shapes(const HkSession *session, unsigned layers)
{
    GArray *shapes = g_array_new(false, false, sizeof(HkShape));
    HkMachineFrame output = hk_session_output(session);
    HkRect picture = {0, 0, HK_PICTURE_WIDTH - 1, output.height - 1};
    const HkScene *scene = hk_session_shown_scene(session);
    if ((layers & HK_LAYER_MAP) && scene)
        hk_map_layer_add(shapes, scene, session->probe, picture);
    if (layers & HK_LAYER_SPRITES) {
        HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
        int count = session->machine->ops->sprites(session->machine, sprites);
        for (int i = 0; i < count; i++)
            add_sprite(shapes, &sprites[i], picture);
    }
    if ((layers & HK_LAYER_BOXES) && scene)
        add_scene(shapes, scene, session->game->project);
    if ((layers & HK_LAYER_SPRITES) && output.hardware_hit)
        hk_overlay_add(shapes, HK_SHAPE_HARDWARE_HIT, (HkRect){output.hit_x, output.hit_y, output.hit_x, output.hit_y});
    return shapes;
}

static const HkShape *smallest_at(const GArray *shapes, HkShapeKind kind, HkRect pixel)
{
    const HkShape *smallest = NULL;
    int least = INT_MAX;
    for (guint i = 0; i < shapes->len; i++) {
        const HkShape *shape = &g_array_index(shapes, HkShape, i);
        HkRect rect = kind == HK_SHAPE_CELLS ? shape->cells.area : shape->rect;
        int area = (rect.right - rect.left + 1) * (rect.bottom - rect.top + 1);
        if (shape->kind == kind && hk_hit(rect, pixel) && area < least) {
            smallest = shape;
            least = area;
        }
    }
    return smallest;
}

const HkShape *hk_overlay_pick(const GArray *shapes, int x, int y)
{
    static const HkShapeKind kinds[] = {HK_SHAPE_BOX, HK_SHAPE_MOVE, HK_SHAPE_SPRITE, HK_SHAPE_CELLS};
    const HkShape *shape = NULL;
    for (size_t i = 0; !shape && i < G_N_ELEMENTS(kinds); i++)
        shape = smallest_at(shapes, kinds[i], (HkRect){x, y, x, y});
    return shape;
}

static char *describe_cells(const HkCellRun *run)
{
    g_autoptr(GString) text = g_string_new(run->map->name);
    int more = (run->area.right - run->area.left) / run->map->cell;
    g_string_append_printf(text, ", row %d, column%s %d", run->row, more ? "s" : "", run->column);
    if (more)
        g_string_append_printf(text, " to %d", run->column + more);
    if (run->tile != HK_UNSET)
        g_string_append_printf(text, ", tile $%02X", (unsigned)run->tile);
    const char *before = ": ";
    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; flag++) {
        if (!(run->flags >> flag & 1))
            continue;
        if (run->map->flag_names[flag])
            g_string_append_printf(text, "%s%s", before, run->map->flag_names[flag]);
        else
            g_string_append_printf(text, "%sbit %d", before, flag);
        before = ", ";
    }
    return hk_printable(text->str);
}

char *hk_overlay_describe(const HkShape *shape)
{
    if (shape->kind == HK_SHAPE_CELLS)
        return describe_cells(&shape->cells);
    if (shape->move.to.group) {
        g_autofree char *box = hk_describe_box(shape->kind == HK_SHAPE_BOX ? &shape->box : &shape->move.to);
        g_autofree char *move = hk_describe_move(&shape->move);
        return g_strconcat(box, " ", move, NULL);
    }
    if (shape->kind == HK_SHAPE_BOX)
        return hk_describe_box(&shape->box);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "hardware sprite %d (pattern %d at %d, %d", shape->sprite, shape->pattern, shape->rect.left,
                    shape->rect.top);
    if (shape->dropped_rows > 0)
        g_string_append_printf(text, "; the limit per line drops %d of its rows", shape->dropped_rows);
    g_string_append_c(text, ')');
    return g_string_free(text, false);
}

char *hk_overlay_hardware_verdict(const HkSession *session)
{
    HkMachineFrame output = hk_session_output(session);
    int x = output.hit_x, y = output.hit_y;
    if (!output.hardware_hit)
        return g_strdup("clear");
    if (hk_machine_info(session->game->kind)->hit_is_with_background)
        return g_strdup_printf("set by sprite 0 and the background at %d, %d", x, y);

    HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
    int count = session->machine->ops->sprites(session->machine, sprites);
    int first = HK_UNSET;
    for (const HkHardwareSprite *sprite = sprites; sprite < sprites + count; sprite++) {
        if (!hk_hardware_sprite_covers(sprite, x, y) || sprite->dropped_rows >> (y - sprite->y) & 1)
            continue;
        if (first != HK_UNSET)
            return g_strdup_printf("set by sprites %d and %d at %d, %d", first, sprite->number, x, y);
        first = sprite->number;
    }
    return g_strdup_printf("set at %d, %d by sprites that moved during the picture", x, y);
}
