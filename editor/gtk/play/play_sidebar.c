#include "editor/gtk/play/play_sidebar.h"

#include "editor/debugger/session/overlay.h"
#include "editor/gtk/play/cycle_graph.h"
#include "editor/gtk/play/hit_list.h"

struct _HkPlaySidebar {
    AdwBin parent;
    HkPlayer *player;
    HkHitList hits;
    GtkInscription *hardware_verdict;
    GtkLabel *rule_verdict, *hardware_name, *dropped_sprites, *notes, *cycles;
    GtkWidget *cycles_section, *hits_section;
    GtkDrawingArea *graph;
    GtkDropDown *pause_on;
    GtkListView *hit_view;
    GtkGrid *key_map;
};

G_DEFINE_FINAL_TYPE(HkPlaySidebar, hk_play_sidebar, ADW_TYPE_BIN)

static guint contact_chosen_signal;

/* Setting a label lays the window out again, even to the same text. */
static void set_text(GtkLabel *label, char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
    g_free(text);
}

static void update_rule(HkPlaySidebar *sidebar, const HkSession *session)
{
    const HkScene *scene = hk_session_shown_scene(session);
    int hits = 0;
    for (guint i = 0; scene && i < scene->contacts->len; i++)
        hits += g_array_index(scene->contacts, HkContact, i).kind == HK_CONTACT_HIT;
    const char *game = hk_scene_disagreement(scene) ? "; the game disagrees" : "";
    set_text(sidebar->rule_verdict, !session->probe->found ? g_strdup("not known")
                                    : hits == 0            ? g_strconcat("no hit", game, NULL)
                                                : g_strdup_printf("%d hit%s%s", hits, hits == 1 ? "" : "s", game));
}

static void update_hardware(HkPlaySidebar *sidebar, const HkSession *session)
{
    g_autoptr(GArray) shapes = hk_overlay_shapes(session, HK_LAYER_SPRITES);
    int sprites = 0, dropped = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const HkShape *shape = &g_array_index(shapes, HkShape, i);
        sprites += shape->kind == HK_SHAPE_SPRITE;
        dropped += shape->dropped_rows > 0;
    }
    g_autofree char *verdict = hk_overlay_hardware_verdict(session);
    gtk_inscription_set_text(sidebar->hardware_verdict, verdict);
    set_text(sidebar->dropped_sprites,
             dropped ? g_strdup_printf("%d, of which %d dropped", sprites, dropped) : g_strdup_printf("%d", sprites));
}

static void update_cycles(HkPlaySidebar *sidebar, const HkSession *session)
{
    const HkPlayback *playback = hk_player_playback(sidebar->player);
    const HkMachineInfo *info = hk_machine_info(session->game->kind);
    double frame = info->cpu_hertz[session->machine->hertz == 50] / hk_session_output(session).frames_per_second;
    long cycles = hk_playback_cycles(playback, session->frame);
    set_text(sidebar->cycles,
             g_strdup_printf("%ld %s, %.1f%% of a frame; peak %ld", cycles, hk_target(info->target)->cycle_unit,
                             100 * (double)cycles / frame, hk_cycle_graph_peak(playback)));
    gtk_widget_queue_draw(GTK_WIDGET(sidebar->graph));
}

void hk_play_sidebar_update(HkPlaySidebar *sidebar)
{
    const HkSession *session = hk_player_session(sidebar->player);
    update_rule(sidebar, session);
    update_hardware(sidebar, session);
    update_cycles(sidebar, session);
    hk_hit_list_update(&sidebar->hits, hk_player_playback(sidebar->player));
}

/* Keeps the choice if the new game has that check too. */
static void list_checks(HkPlaySidebar *sidebar, const HkProbe *probe)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(sidebar->pause_on);
    g_autofree char *choice = g_strdup(item ? gtk_string_object_get_string(item) : "");
    g_autoptr(GtkStringList) choices = gtk_string_list_new((const char *[]){"Never", "On any hit", NULL});
    for (int i = 0; i < probe->check_count; i++)
        gtk_string_list_take(choices, g_strconcat("On ", probe->checks[i].label, NULL));
    gtk_drop_down_set_model(sidebar->pause_on, G_LIST_MODEL(choices));
    for (guint i = 0; gtk_string_list_get_string(choices, i); i++)
        if (g_str_equal(gtk_string_list_get_string(choices, i), choice))
            gtk_drop_down_set_selected(sidebar->pause_on, i);
}

static void list_notes(HkPlaySidebar *sidebar, const HkSession *session)
{
    GString *notes = g_string_new(NULL);
    const HkProbe *probe = session->probe;
    if (probe->problem)
        g_string_append_printf(notes, "%s boxes are shown: %s.\n", probe->found ? "Not all" : "No", probe->problem);
    if (probe->found && probe->terrain.count > 0 && probe->terrain.problem)
        g_string_append_printf(notes, "No map is shown: %s.\n", probe->terrain.problem);
    for (guint i = 0; i < session->game->warnings->len; i++)
        g_string_append_printf(notes, "%s\n", (const char *)session->game->warnings->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(sidebar->notes), notes->len > 0);
    g_autofree char *text = g_strchomp(g_string_free(notes, false));
    set_text(sidebar->notes, g_utf8_make_valid(text, -1));
}

static void game_changed(HkPlaySidebar *sidebar)
{
    const HkSession *session = hk_player_session(sidebar->player);
    hk_hit_list_empty(&sidebar->hits);
    list_checks(sidebar, session->probe);
    list_notes(sidebar, session);
    gtk_label_set_text(sidebar->hardware_name, hk_machine_info(session->game->kind)->hardware_hit);
    gtk_widget_set_visible(sidebar->cycles_section, session->probe->routines->len > 0);
    gtk_widget_set_visible(sidebar->hits_section, session->probe->found && session->probe->check_count > 0);
    hk_play_sidebar_update(sidebar);
}

static void pause_choice_changed(HkPlaySidebar *sidebar)
{
    guint choice = gtk_drop_down_get_selected(sidebar->pause_on);
    if (sidebar->player && choice != GTK_INVALID_LIST_POSITION)
        hk_player_pause_on(sidebar->player, HK_PAUSE_NEVER + (int)choice);
}

static void hit_activated(HkPlaySidebar *sidebar, guint row)
{
    HkContact contact = g_array_index(sidebar->hits.contacts, HkContact, row);
    hk_player_show(sidebar->player, contact.frame);
    g_signal_emit(sidebar, contact_chosen_signal, 0, &contact);
}

static void graph_clicked(HkPlaySidebar *sidebar, int presses G_GNUC_UNUSED, double x)
{
    int width = gtk_widget_get_width(GTK_WIDGET(sidebar->graph));
    hk_player_seek(sidebar->player, hk_cycle_graph_frame_at(hk_player_playback(sidebar->player), x, width));
}

static void draw_graph(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *player)
{
    hk_cycle_graph_draw(hk_player_playback(player), GTK_WIDGET(area), cairo, width, height);
}

void hk_play_sidebar_set_player(HkPlaySidebar *sidebar, HkPlayer *player)
{
    sidebar->player = g_object_ref(player);
    gtk_drawing_area_set_draw_func(sidebar->graph, draw_graph, player, NULL);
    g_signal_connect_object(player, "game-changed", G_CALLBACK(game_changed), sidebar, G_CONNECT_SWAPPED);
    game_changed(sidebar);
}

void hk_play_sidebar_set_key_map(HkPlaySidebar *sidebar, const char *key_map)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(sidebar->key_map)));)
        gtk_grid_remove(sidebar->key_map, child);
    g_auto(GStrv) lines = g_strsplit(key_map, "\n", -1);
    for (int row = 0; lines[row]; row++) {
        g_auto(GStrv) cells = g_strsplit(lines[row], "\t", 2);
        for (int column = 0; cells[column]; column++) {
            GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", cells[column], "xalign", 0.0, "yalign", 0.0,
                                            "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                                            column ? 0 : 15, "max-width-chars", 15, "hexpand", column == 1, NULL);
            if (column == 0)
                gtk_widget_add_css_class(label, "dim-label");
            gtk_grid_attach(sidebar->key_map, label, column, row, 1, 1);
        }
    }
}

static void finalize(GObject *object)
{
    HkPlaySidebar *sidebar = HK_PLAY_SIDEBAR(object);
    hk_hit_list_clear(&sidebar->hits);
    g_clear_object(&sidebar->player);
    G_OBJECT_CLASS(hk_play_sidebar_parent_class)->finalize(object);
}

static void hk_play_sidebar_class_init(HkPlaySidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    contact_chosen_signal = g_signal_new("contact-chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    gtk_widget_class_set_template_from_resource(widget_class, "/hitkit/play/play_sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, rule_verdict);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, hardware_name);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, hardware_verdict);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, dropped_sprites);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, notes);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, cycles);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, cycles_section);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, hits_section);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, graph);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, pause_on);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, hit_view);
    gtk_widget_class_bind_template_child(widget_class, HkPlaySidebar, key_map);
    gtk_widget_class_bind_template_callback(widget_class, pause_choice_changed);
    gtk_widget_class_bind_template_callback(widget_class, hit_activated);
    gtk_widget_class_bind_template_callback(widget_class, graph_clicked);
}

static void hk_play_sidebar_init(HkPlaySidebar *sidebar)
{
    gtk_widget_init_template(GTK_WIDGET(sidebar));
    hk_hit_list_init(&sidebar->hits, sidebar->hit_view);
}
