#include "editor/gtk/play/play_picture.h"

#include "editor/debugger/session/screen.h"
#include "editor/debugger/watch/describe.h"

#include <math.h>

enum { BORDER = 12, LEAST_BORDER = 2, NATURAL_SCALE = 2, LARGEST_ZOOM = 16, LEAST_GRID_SCALE = 8 };
enum { PROP_DESCRIPTION = 1 };

struct _HkPlayPicture {
    GtkWidget parent;
    HkPlayer *player;
    HkScreen *screen;
    GArray *shapes;          /* HkShape */
    int zoom;                /* times the scale at which all shows */
    graphene_point_t centre; /* the place in the machine's picture that a zoomed view has in its middle */
    graphene_point_t centre_before_drag;
    bool pointing;
    double pointer_x, pointer_y;
    HkLiveBox chosen[2]; /* only their groups, slots and names count */
    int chosen_count;
    char *description;
};

G_DEFINE_FINAL_TYPE(HkPlayPicture, hk_play_picture, GTK_TYPE_WIDGET)

/* In the widget's units. Each of the machine's pixels covers a whole number of the display's. */
typedef struct {
    double x, y, scale;
} Placement;

/* A picture larger than the room leaves no gap at either end. */
static int start_of(int room, int size, int scale, double centre)
{
    if (size * scale <= room)
        return (room - size * scale) / 2;
    return CLAMP((int)lround(room / 2.0 - centre * scale), room - size * scale, 0);
}

static Placement placement_of(HkPlayPicture *picture)
{
    GtkWidget *widget = GTK_WIDGET(picture);
    int factor = gtk_widget_get_scale_factor(widget);
    int width = gtk_widget_get_width(widget) * factor, height = gtk_widget_get_height(widget) * factor;
    int rows = picture->screen->height;
    int scale = MAX(1, MIN(width / (HK_PICTURE_WIDTH + 2 * LEAST_BORDER), height / (rows + 2 * LEAST_BORDER)));
    scale *= picture->zoom;
    int left = start_of(width, HK_PICTURE_WIDTH, scale, picture->centre.x),
        top = start_of(height, rows, scale, picture->centre.y);
    return (Placement){(double)left / factor, (double)top / factor, (double)scale / factor};
}

graphene_point_t hk_play_picture_locate(HkPlayPicture *picture, int x, int y)
{
    Placement place = placement_of(picture);
    return (graphene_point_t){(float)(place.x + (x + 0.5) * place.scale), (float)(place.y + (y + 0.5) * place.scale)};
}

static graphene_point_t place_under(HkPlayPicture *picture, double x, double y)
{
    Placement place = placement_of(picture);
    return (graphene_point_t){(float)((x - place.x) / place.scale), (float)((y - place.y) / place.scale)};
}

static graphene_point_t middle_of(HkPlayPicture *picture)
{
    GtkWidget *widget = GTK_WIDGET(picture);
    return place_under(picture, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
}

static const HkShape *pick(HkPlayPicture *picture, const GArray *shapes)
{
    Placement place = placement_of(picture);
    return hk_overlay_pick(shapes, (int)floor((picture->pointer_x - place.x) / place.scale),
                           (int)floor((picture->pointer_y - place.y) / place.scale));
}

static bool is_box_chosen(const HkPlayPicture *picture, const HkLiveBox *box)
{
    for (const HkLiveBox *chosen = picture->chosen; chosen < picture->chosen + picture->chosen_count; chosen++)
        if (chosen->group == box->group && chosen->slot == box->slot && chosen->box == box->box)
            return true;
    return false;
}

static bool is_chosen(const HkPlayPicture *picture, const HkShape *shape)
{
    return shape->kind == HK_SHAPE_BOX && is_box_chosen(picture, &shape->box);
}

/* A chosen box as it is in the frame on show. */
static HkLiveBox chosen_now(const HkPlayPicture *picture, const HkScene *scene, int index)
{
    const HkLiveBox *box = &picture->chosen[index];
    const HkSlots *slots = &scene->slots[box->group - hk_player_session(picture->player)->probe->groups];
    return hk_live_box(box->group, slots, box->slot, box->box);
}

static char *describe_choice(const HkPlayPicture *picture, const HkScene *scene)
{
    HkLiveBox a = chosen_now(picture, scene, 0);
    if (picture->chosen_count == 1) {
        g_autofree char *first = hk_describe_box(&a);
        return g_strconcat(first, ". Click a second box.", NULL);
    }
    HkLiveBox b = chosen_now(picture, scene, 1);
    if (a.group->group->world != b.group->group->world) {
        a.rect = hk_scene_to_screen(scene, a.group, a.rect);
        b.rect = hk_scene_to_screen(scene, b.group, b.rect);
    }
    b.rect = hk_rect_taken_round(a.group->arenas[a.box], b.rect, a.rect);
    g_autofree char *why = hk_describe_pair(&a, &b);
    return g_strconcat(hk_hit(a.rect, b.rect) ? "Hit: " : "Miss: ", why, NULL);
}

/* The one between the chosen boxes, or any if none is chosen. */
static const HkContact *disagreement_to_tell(const HkPlayPicture *picture, const HkScene *scene)
{
    if (!scene || !hk_player_is_paused(picture->player))
        return NULL;
    for (guint i = 0; i < scene->contacts->len; i++) {
        const HkContact *contact = &g_array_index(scene->contacts, HkContact, i);
        if (contact->kind != HK_CONTACT_HIT && (picture->chosen_count == 0 || (is_box_chosen(picture, &contact->a) &&
                                                                               is_box_chosen(picture, &contact->b))))
            return contact;
    }
    return NULL;
}

static char *describe(HkPlayPicture *picture)
{
    const HkScene *scene = hk_session_shown_scene(hk_player_session(picture->player));
    bool has_boxes = scene && scene->slots && (hk_player_layers(picture->player) & HK_LAYER_BOXES);
    const HkShape *pointed = picture->pointing ? pick(picture, picture->shapes) : NULL;
    if (pointed && !is_chosen(picture, pointed))
        return hk_overlay_describe(pointed);
    const HkContact *disagreement = disagreement_to_tell(picture, scene);
    if (disagreement) {
        g_autofree char *text = hk_describe_disagreement(disagreement);
        return g_strconcat("Here ", text, ".", NULL);
    }
    if (has_boxes && picture->chosen_count > 0)
        return describe_choice(picture, scene);
    if (!has_boxes)
        return g_strdup("");
    return g_strdup(hk_player_is_paused(picture->player) ? "Click two boxes to see why they hit or miss."
                                                         : "Point at a box to see its edges.");
}

static void update_description(HkPlayPicture *picture)
{
    g_autofree char *description = describe(picture);
    if (g_strcmp0(description, picture->description) == 0)
        return;
    g_free(picture->description);
    picture->description = g_steal_pointer(&description);
    g_object_notify(G_OBJECT(picture), "description");
}

static void player_moved(HkPlayPicture *picture)
{
    const HkSession *session = hk_player_session(picture->player);
    if (!hk_player_is_paused(picture->player))
        picture->chosen_count = 0;
    hk_screen_capture(picture->screen, session, 0);
    g_clear_pointer(&picture->shapes, g_array_unref);
    picture->shapes = hk_overlay_shapes(session, hk_player_layers(picture->player));
    update_description(picture);
    gtk_widget_queue_draw(GTK_WIDGET(picture));
}

static void game_changed(HkPlayPicture *picture)
{
    picture->chosen_count = 0;
    player_moved(picture);
}

/* At where the chosen boxes meet or come nearest; with none chosen, at a hit, or else at the first box. */
static void aim(HkPlayPicture *picture)
{
    HkRect common = {0};
    int found = 0;
    for (int pass = 0; pass < 3 && !found; pass++)
        for (guint i = 0; i < picture->shapes->len && (pass == 0 || !found); i++) {
            const HkShape *shape = &g_array_index(picture->shapes, HkShape, i);
            if (!(pass == 0 ? is_chosen(picture, shape) : shape->kind == (pass == 1 ? HK_SHAPE_HIT : HK_SHAPE_BOX)))
                continue;
            HkRect rect = shape->rect;
            common = found++ ? (HkRect){MAX(common.left, rect.left), MAX(common.top, rect.top),
                                        MIN(common.right, rect.right), MIN(common.bottom, rect.bottom)}
                             : rect;
        }
    if (found)
        picture->centre = (graphene_point_t){(float)(common.left + common.right + 1) / 2,
                                             (float)(common.top + common.bottom + 1) / 2};
}

void hk_play_picture_choose(HkPlayPicture *picture, const HkContact *contact)
{
    picture->chosen[0] = contact->a;
    picture->chosen[1] = contact->b;
    picture->chosen_count = contact->check ? 2 : 1;
    player_moved(picture);
    aim(picture);
}

static void step_zoom(HkPlayPicture *picture, int step)
{
    picture->zoom = step == 0 ? 1 : CLAMP(step > 0 ? picture->zoom * 2 : picture->zoom / 2, 1, LARGEST_ZOOM);
    gtk_widget_queue_draw(GTK_WIDGET(picture));
}

void hk_play_picture_zoom(HkPlayPicture *picture, int step)
{
    picture->centre = middle_of(picture);
    if (picture->zoom == 1 || picture->chosen_count > 0)
        aim(picture);
    step_zoom(picture, step);
}

static void set_colour(cairo_t *cairo, uint32_t rgb, double alpha)
{
    cairo_set_source_rgba(cairo, (rgb >> 16 & 0xFF) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0, alpha);
}

static void trace_rect(cairo_t *cairo, HkRect rect, double inset)
{
    cairo_rectangle(cairo, rect.left + inset, rect.top + inset, rect.right + 1 - rect.left - 2 * inset,
                    rect.bottom + 1 - rect.top - 2 * inset);
}

/* `line` is one of the widget's units, in the machine's pixels. */
static void draw_shape(cairo_t *cairo, const HkShape *shape, bool chosen, double line)
{
    trace_rect(cairo, shape->rect, 0);
    set_colour(cairo, shape->rgb, shape->tint);
    cairo_fill(cairo);
    cairo_set_line_width(cairo, line);
    trace_rect(cairo, shape->rect, line / 2);
    set_colour(cairo, shape->rgb, 1);
    cairo_stroke(cairo);
    if (chosen) {
        cairo_set_line_width(cairo, 2 * line);
        trace_rect(cairo, shape->rect, -line);
        set_colour(cairo, 0xFFFFFF, 1);
        cairo_stroke(cairo);
    }
}

/* GTK 4.8 blurs a scaled texture, so this goes through cairo. */
static void draw_screen(cairo_t *cairo, HkScreen *screen)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)screen->pixels, CAIRO_FORMAT_RGB24, HK_PICTURE_WIDTH, screen->height, HK_PICTURE_WIDTH * 4);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}

static void draw_grid(cairo_t *cairo, int rows, double line)
{
    set_colour(cairo, 0x808080, 0.35);
    for (int x = 1; x < HK_PICTURE_WIDTH; x++)
        cairo_rectangle(cairo, x, 0, line, rows);
    cairo_fill(cairo);
    for (int y = 1; y < rows; y++)
        cairo_rectangle(cairo, 0, y, HK_PICTURE_WIDTH, line);
    cairo_fill(cairo);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HkPlayPicture *picture = HK_PLAY_PICTURE(widget);
    if (!picture->player)
        return;
    Placement place = placement_of(picture);
    float scale = (float)place.scale;
    uint32_t border = picture->screen->border;
    graphene_rect_t whole = {{0, 0}, {(float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget)}};
    graphene_rect_t inner = {{(float)place.x, (float)place.y},
                             {HK_PICTURE_WIDTH * scale, (float)picture->screen->height * scale}};
    graphene_rect_t outer;
    graphene_rect_inset_r(&inner, -BORDER * scale, -BORDER * scale, &outer);
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.11F, 0.11F, 0.12F, 1}, &whole);
    gtk_snapshot_append_color(snapshot,
                              &(GdkRGBA){(float)(border >> 16 & 0xFF) / 255, (float)(border >> 8 & 0xFF) / 255,
                                         (float)(border & 0xFF) / 255, 1},
                              &outer);

    graphene_rect_intersection(&inner, &whole, &inner);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &inner);
    cairo_translate(cairo, place.x, place.y);
    cairo_scale(cairo, place.scale, place.scale);
    draw_screen(cairo, picture->screen);
    if (picture->zoom > 1 && place.scale >= LEAST_GRID_SCALE)
        draw_grid(cairo, picture->screen->height, 1 / place.scale);
    for (guint i = 0; i < picture->shapes->len; i++) {
        const HkShape *shape = &g_array_index(picture->shapes, HkShape, i);
        draw_shape(cairo, shape, is_chosen(picture, shape), 1 / place.scale);
    }
    cairo_destroy(cairo);
}

static void measure(GtkWidget *widget G_GNUC_UNUSED, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
                    int *minimum, int *natural, int *minimum_baseline G_GNUC_UNUSED,
                    int *natural_baseline G_GNUC_UNUSED)
{
    *minimum = (orientation == GTK_ORIENTATION_HORIZONTAL ? HK_PICTURE_WIDTH : HK_TALLEST_PICTURE) + 2 * BORDER;
    *natural = *minimum * NATURAL_SCALE;
}

static void pointer_moved(HkPlayPicture *picture, double x, double y)
{
    picture->pointing = true;
    picture->pointer_x = x;
    picture->pointer_y = y;
    update_description(picture);
}

static void pointer_left(HkPlayPicture *picture)
{
    picture->pointing = false;
    update_description(picture);
}

/* What is under the pointer stays there. */
static gboolean scrolled(HkPlayPicture *picture, double dx G_GNUC_UNUSED, double dy)
{
    graphene_point_t under = place_under(picture, picture->pointer_x, picture->pointer_y), middle = middle_of(picture);
    float old = (float)picture->zoom;
    step_zoom(picture, dy < 0 ? 1 : -1);
    graphene_point_interpolate(&under, &middle, old / (float)picture->zoom, &picture->centre);
    return GDK_EVENT_STOP;
}

static void pan_began(HkPlayPicture *picture)
{
    picture->centre_before_drag = middle_of(picture);
}

static void panned(HkPlayPicture *picture, double dx, double dy)
{
    double scale = placement_of(picture).scale;
    picture->centre = (graphene_point_t){picture->centre_before_drag.x - (float)(dx / scale),
                                         picture->centre_before_drag.y - (float)(dy / scale)};
    gtk_widget_queue_draw(GTK_WIDGET(picture));
}

static void clicked(HkPlayPicture *picture, int presses G_GNUC_UNUSED, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(picture));
    pointer_moved(picture, x, y);
    if (picture->chosen_count == 2)
        picture->chosen_count = 0;

    /* A second click in one place reaches the box under the first. */
    g_autoptr(GArray) others = g_array_new(false, false, sizeof(HkShape));
    for (guint i = 0; i < picture->shapes->len; i++)
        if (!is_chosen(picture, &g_array_index(picture->shapes, HkShape, i)))
            g_array_append_val(others, g_array_index(picture->shapes, HkShape, i));
    const HkShape *shape = pick(picture, others);
    if (shape && shape->kind == HK_SHAPE_BOX)
        picture->chosen[picture->chosen_count++] = shape->box;
    else
        picture->chosen_count = 0;
    player_moved(picture);
}

static bool set_key(HkPlayPicture *picture, guint keycode, bool held)
{
    return hk_host_keys_set(hk_player_keys(picture->player), hk_player_session(picture->player)->game->kind, keycode,
                            held);
}

static gboolean key_pressed(HkPlayPicture *picture, guint key G_GNUC_UNUSED, guint keycode, GdkModifierType state)
{
    return !(state & (GDK_CONTROL_MASK | GDK_SUPER_MASK)) && set_key(picture, keycode, true);
}

static void key_released(HkPlayPicture *picture, guint key G_GNUC_UNUSED, guint keycode)
{
    set_key(picture, keycode, false);
}

/* The releases will go to whatever has the focus next. */
static void focus_left(HkPlayPicture *picture)
{
    *hk_player_keys(picture->player) = (HkHostKeys){0};
}

static void listen(HkPlayPicture *picture, GtkEventController *controller, const char *signal, GCallback handler)
{
    if (!gtk_event_controller_get_widget(controller))
        gtk_widget_add_controller(GTK_WIDGET(picture), controller);
    g_signal_connect_swapped(controller, signal, handler, picture);
}

void hk_play_picture_set_player(HkPlayPicture *picture, HkPlayer *player)
{
    picture->player = g_object_ref(player);
    g_signal_connect_object(player, "moved", G_CALLBACK(player_moved), picture, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "game-changed", G_CALLBACK(game_changed), picture, G_CONNECT_SWAPPED);
    game_changed(picture);

    GtkEventController *motion = gtk_event_controller_motion_new(), *keys = gtk_event_controller_key_new();
    listen(picture, motion, "motion", G_CALLBACK(pointer_moved));
    listen(picture, motion, "leave", G_CALLBACK(pointer_left));
    listen(picture, keys, "key-pressed", G_CALLBACK(key_pressed));
    listen(picture, keys, "key-released", G_CALLBACK(key_released));
    listen(picture, gtk_event_controller_focus_new(), "leave", G_CALLBACK(focus_left));
    listen(picture, GTK_EVENT_CONTROLLER(gtk_gesture_click_new()), "pressed", G_CALLBACK(clicked));
    listen(picture,
           gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE),
           "scroll", G_CALLBACK(scrolled));
    GtkEventController *pan = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    listen(picture, pan, "drag-begin", G_CALLBACK(pan_began));
    listen(picture, pan, "drag-update", G_CALLBACK(panned));
}

static void get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_string(value, HK_PLAY_PICTURE(object)->description);
}

static void finalize(GObject *object)
{
    HkPlayPicture *picture = HK_PLAY_PICTURE(object);
    g_clear_object(&picture->player);
    g_clear_pointer(&picture->shapes, g_array_unref);
    g_free(picture->screen);
    g_free(picture->description);
    G_OBJECT_CLASS(hk_play_picture_parent_class)->finalize(object);
}

static void hk_play_picture_class_init(HkPlayPictureClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    GTK_WIDGET_CLASS(class)->measure = measure;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_DESCRIPTION,
        g_param_spec_string("description", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void hk_play_picture_init(HkPlayPicture *picture)
{
    picture->zoom = 1;
    picture->screen = g_new0(HkScreen, 1);
    picture->description = g_strdup("");
    gtk_widget_set_focusable(GTK_WIDGET(picture), true);
    gtk_widget_set_overflow(GTK_WIDGET(picture), GTK_OVERFLOW_HIDDEN);
}
