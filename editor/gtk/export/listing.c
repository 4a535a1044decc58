#include "editor/gtk/export/listing.h"

#include "editor/gtk/widgets/panel.h"

enum { AXES = 2 };

/* A text view of GTK 4.8 may change its adjustments while it is being drawn, and a scroll bar that shares them then
 * misses the frame with a warning. So the bars have adjustments of their own, which follow when idle. */
struct _HkListing {
    GtkGrid parent;
    GtkTextView *text;
    GtkScrollbar *across, *down;
    char *shown;
    guint following, revealing;
    bool to_reveal;
};

G_DEFINE_FINAL_TYPE(HkListing, hk_listing, GTK_TYPE_GRID)

static GtkAdjustment *of_text(HkListing *self, int axis)
{
    GtkScrollable *text = GTK_SCROLLABLE(self->text);
    return axis ? gtk_scrollable_get_vadjustment(text) : gtk_scrollable_get_hadjustment(text);
}

static GtkAdjustment *of_bar(HkListing *self, int axis)
{
    return gtk_scrollbar_get_adjustment(axis ? self->down : self->across);
}

static gboolean follow_text(void *data)
{
    HkListing *self = data;
    for (int axis = 0; axis < AXES; axis++) {
        GtkAdjustment *from = of_text(self, axis);
        gtk_adjustment_configure(of_bar(self, axis), gtk_adjustment_get_value(from), 0, gtk_adjustment_get_upper(from),
                                 gtk_adjustment_get_step_increment(from), gtk_adjustment_get_page_increment(from),
                                 gtk_adjustment_get_page_size(from));
    }
    self->following = 0;
    return G_SOURCE_REMOVE;
}

static void text_scrolled(HkListing *self)
{
    if (!self->following)
        self->following = g_idle_add_full(G_PRIORITY_HIGH_IDLE, follow_text, self, NULL);
}

static bool continues_a_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

void hk_listing_show(HkListing *listing, const char *text)
{
    const char *old = listing->shown;
    size_t start = 0, old_end = strlen(old), new_end = strlen(text);
    while (start < MIN(old_end, new_end) && old[start] == text[start])
        start++;
    while (start > 0 && continues_a_character(text[start]))
        start--;
    for (; old_end > start && new_end > start && old[old_end - 1] == text[new_end - 1]; old_end--)
        new_end--;
    for (; continues_a_character(text[new_end]); new_end++)
        old_end++;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(listing->text);
    GtkTextIter from, to;
    gtk_text_buffer_get_iter_at_offset(buffer, &from, (int)g_utf8_strlen(old, (gssize)start));
    gtk_text_buffer_get_iter_at_offset(buffer, &to, (int)g_utf8_strlen(old, (gssize)old_end));
    gtk_text_buffer_delete(buffer, &from, &to);
    gtk_text_buffer_insert(buffer, &from, text + start, (int)(new_end - start));
    g_free(listing->shown);
    listing->shown = g_strdup(text);
}

/* When idle, because only then does the view know how high its lines are. */
static void reveal_cursor(void *data)
{
    HkListing *self = data;
    self->revealing = 0;
    self->to_reveal = !gtk_widget_get_mapped(GTK_WIDGET(self));
    gtk_text_view_scroll_to_mark(self->text, gtk_text_buffer_get_insert(gtk_text_view_get_buffer(self->text)), 0, TRUE,
                                 1, 0.3);
}

static void reveal_soon(HkListing *self)
{
    if (self->to_reveal && !self->revealing)
        self->revealing = g_idle_add_once(reveal_cursor, self);
}

/* A label's numbers are on the indented lines below it. Each line is tagged by itself, since GTK 4.8 draws a tag only
 * on the line where it starts. */
static void mark_lines(GtkTextBuffer *buffer, GtkTextIter line, bool is_label)
{
    do {
        GtkTextIter end = line;
        gtk_text_iter_forward_to_line_end(&end);
        gtk_text_buffer_apply_tag_by_name(buffer, "table", &line, &end);
    } while (is_label && gtk_text_iter_forward_line(&line) && gtk_text_iter_get_char(&line) == ' ');
}

bool hk_listing_mark(HkListing *listing, const char *stem, bool reveal)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(listing->text);
    GtkTextIter from, to;
    gtk_text_buffer_get_bounds(buffer, &from, &to);
    gtk_text_buffer_remove_all_tags(buffer, &from, &to);
    bool found = false;
    int line = 0;
    const char *text = listing->shown, *counted = text;
    for (const char *at = text; stem && (at = strstr(at, stem)); at++) {
        if (at > text && (g_ascii_isalnum(at[-1]) || at[-1] == '_'))
            continue;
        for (; counted < at; counted++)
            line += *counted == '\n';
        gtk_text_buffer_get_iter_at_line(buffer, &from, line);
        mark_lines(buffer, from, at == text || at[-1] == '\n');
        if (reveal && !found) {
            gtk_text_buffer_place_cursor(buffer, &from);
            listing->to_reveal = true;
            reveal_soon(listing);
        }
        found = true;
    }
    return found;
}

static void hk_listing_dispose(GObject *object)
{
    HkListing *self = HK_LISTING(object);
    for (int axis = 0; self->shown && axis < AXES; axis++)
        g_signal_handlers_disconnect_by_data(of_text(self, axis), self);
    g_clear_pointer(&self->shown, g_free);
    g_clear_handle_id(&self->following, g_source_remove);
    g_clear_handle_id(&self->revealing, g_source_remove);
    G_OBJECT_CLASS(hk_listing_parent_class)->dispose(object);
}

static void hk_listing_class_init(HkListingClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_listing_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "export/listing.ui");
    gtk_widget_class_bind_template_child(widget_class, HkListing, text);
    gtk_widget_class_bind_template_child(widget_class, HkListing, across);
    gtk_widget_class_bind_template_child(widget_class, HkListing, down);
}

/* A bar that only follows must not set the text's place: that would stop its scrolling at the first step. */
static void bar_moved(HkListing *self, GtkAdjustment *bar)
{
    if (!self->following)
        gtk_adjustment_set_value(of_text(self, bar == of_bar(self, 1)), gtk_adjustment_get_value(bar));
}

static void hk_listing_init(HkListing *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->shown = g_strdup("");
    g_signal_connect(self, "map", G_CALLBACK(reveal_soon), NULL);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->text);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    gtk_text_buffer_create_tag(buffer, "table", "paragraph-background", "rgba(53,132,228,0.2)", NULL);
    for (int axis = 0; axis < AXES; axis++) {
        g_signal_connect_swapped(of_text(self, axis), "changed", G_CALLBACK(text_scrolled), self);
        g_signal_connect_swapped(of_text(self, axis), "value-changed", G_CALLBACK(text_scrolled), self);
        g_signal_connect_swapped(of_bar(self, axis), "value-changed", G_CALLBACK(bar_moved), self);
    }
}
