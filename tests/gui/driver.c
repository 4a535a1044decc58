#include "tests/gui/driver.h"

#include "editor/gtk/application.h"
#include "editor/gtk/window.h"
#include "tests/gui/display.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

enum { PATIENCE_SECONDS = 120, POLL_MS = 10 };

static GApplication *application;
static GtkWindow *focused;

/* What the toolkit keeps for the life of the process. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig\n";
}

/* GLib abandons its first table of quarks on purpose when a file chooser makes it outgrow it. Its stack trace is too
 * short to suppress, so this hook of ASan's keeps it reachable. */
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    enum { FIRST_QUARKS = 2048 };
    static const volatile void *volatile first_table;
    if (!first_table && size == FIRST_QUARKS * sizeof(char *))
        first_table = block;
}

static GLogWriterOutput fail_on_warning(GLogLevelFlags level, const GLogField *fields, gsize count, void *data)
{
    if (level & (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_ERROR)) {
        g_log_writer_standard_streams(level, fields, count, data);
        abort();
    }
    return g_log_writer_default(level, fields, count, data);
}

GtkApplication *gui_start(void)
{
    return gui_start_on_screen(1280, 720);
}

GtkApplication *gui_start_on_screen(int width, int height)
{
    test_need_program("Xvfb");
    test_need_program("xdotool");
    cr_assert(display_start(test_scratch(), width, height), "Xvfb did not start");
    cr_assert_eq(g_chdir(test_scratch()), 0);
    g_log_set_writer_func(fail_on_warning, NULL, NULL);
    g_set_prgname("hitkit-editor");
    application = hk_application_new();
    cr_assert(g_application_register(application, NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE,
                 "gtk-recent-files-enabled", FALSE, "gtk-font-name", "Cantarell 11", NULL);
    return GTK_APPLICATION(application);
}

void gui_stop(void)
{
    if (!application)
        return;
    g_clear_weak_pointer(&focused);
    for (GListModel *windows = gtk_window_get_toplevels(); g_list_model_get_n_items(windows) > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
        gtk_window_destroy(window);
    }
    gui_settle();
    g_clear_object(&application);
}

static void save_screen(const char *name);

static gboolean wake(void *data G_GNUC_UNUSED)
{
    return G_SOURCE_CONTINUE;
}

void gui_wait_a_little(gint64 began, const char *condition, const char *file, int line)
{
    if (g_get_monotonic_time() - began > (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC) {
        save_screen("failure");
        cr_assert_fail("%s:%d: it never came true that %s", file, line, condition);
    }
    guint timer = g_timeout_add(POLL_MS, wake, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
}

static void set_flag(void *flag)
{
    *(bool *)flag = true;
}

/* Events come before this. A game that never lets the main loop rest does not hold it up. */
static void handle_events(void)
{
    gdk_display_sync(gdk_display_get_default());
    bool done = false;
    g_source_set_priority(g_main_context_find_source_by_id(NULL, g_idle_add_once(set_flag, &done)),
                          GDK_PRIORITY_REDRAW);
    gui_wait(done);
}

static void await_phase(GtkWidget *window, GdkFrameClockPhase phase, const char *signal)
{
    if (!gtk_widget_get_mapped(window))
        return;
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
    bool reached = false;
    gulong handler = g_signal_connect_swapped(clock, signal, G_CALLBACK(set_flag), &reached);
    gdk_frame_clock_request_phase(clock, phase);
    gui_wait(reached || !gtk_widget_get_mapped(window));
    g_signal_handler_disconnect(clock, handler);
}

/* GDK holds a pointer's motion back until the clock flushes its events. That has a timer of its own, so a frame can be
 * painted first. */
static void await_frame(GtkWidget *window)
{
    await_phase(window, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS, "flush-events");
    await_phase(window, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT, "after-paint");
}

void gui_settle(void)
{
    handle_events();
    GList *windows = gtk_window_list_toplevels();
    g_list_foreach(windows, (GFunc)(void (*)(void))g_object_ref, NULL);
    for (GList *item = windows; item; item = item->next)
        await_frame(item->data);
    g_list_free_full(windows, g_object_unref);
    handle_events();
}

typedef struct {
    bool done;
    char *output;
} Reply;

static void replied(GObject *process, GAsyncResult *result, void *data)
{
    Reply *reply = data;
    g_subprocess_communicate_utf8_finish(G_SUBPROCESS(process), result, &reply->output, NULL, NULL);
    reply->done = true;
}

char *gui_xdotool(const char *format, ...)
{
    va_list list;
    va_start(list, format);
    g_autofree char *words = g_strdup_vprintf(format, list);
    va_end(list);
    g_autofree char *command = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) arguments = NULL;
    cr_assert(g_shell_parse_argv(command, NULL, &arguments, NULL), "%s", command);
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)arguments, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
    cr_assert_not_null(process);
    Reply reply = {0};
    g_subprocess_communicate_utf8_async(process, NULL, NULL, replied, &reply);
    gui_wait(reply.done);
    if (!g_subprocess_get_successful(process))
        g_clear_pointer(&reply.output, g_free);
    return reply.output;
}

static void send(const char *verb, const char *words)
{
    g_autofree char *output = gui_xdotool("%s %s", verb, words);
    cr_assert_not_null(output, "xdotool %s %s failed", verb, words);
    gui_settle();
}

static Display *x_display(void)
{
    return gdk_x11_display_get_xdisplay(gdk_display_get_default());
}

static Window x_window(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

static bool is_viewable(GtkWidget *widget)
{
    XWindowAttributes attributes;
    return gtk_widget_get_mapped(widget) && XGetWindowAttributes(x_display(), x_window(widget), &attributes) &&
           attributes.map_state == IsViewable;
}

void gui_focus(GtkWindow *window)
{
    gui_wait(is_viewable(GTK_WIDGET(window)));
    g_set_weak_pointer(&focused, window);
    XRaiseWindow(x_display(), x_window(GTK_WIDGET(window)));
    XSetInputFocus(x_display(), x_window(GTK_WIDGET(window)), RevertToNone, CurrentTime);
    gui_settle();
}

/* The last that was made. */
static GtkWindow *window_of_type(GType type, int *count)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWindow *found = NULL;
    *count = 0;
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (G_TYPE_CHECK_INSTANCE_TYPE(window, type) && gtk_widget_get_mapped(GTK_WIDGET(window))) {
            found = window;
            ++*count;
        }
    }
    return found;
}

int gui_count_windows(GType type)
{
    int count = 0;
    window_of_type(type, &count);
    return count;
}

GtkWindow *gui_await_window(GType type)
{
    int count = 0;
    gui_wait(window_of_type(type, &count));
    gui_focus(window_of_type(type, &count));
    return focused;
}

typedef bool (*Matcher)(GtkWidget *widget, const char *key);

static GtkWidget *search(GtkWidget *widget, Matcher matches, const char *key)
{
    if (!widget || !gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = matches(widget, key) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = search(child, matches, key);
    return found;
}

static bool is_called(GtkWidget *widget, const char *key)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), key) == 0 ||
           g_strcmp0(gtk_widget_get_name(widget), key) == 0 ||
           g_strcmp0(gtk_widget_get_tooltip_text(widget), key) == 0 ||
           (GTK_IS_ACTIONABLE(widget) && g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), key) == 0);
}

static bool is_label(GtkWidget *widget, const char *text)
{
    return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static bool holds_text(GtkWidget *widget, const char *text)
{
    return GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static bool is_popover(GtkWidget *widget, const char *key G_GNUC_UNUSED)
{
    return GTK_IS_POPOVER(widget);
}

GtkWidget *gui_lookup(const char *key)
{
    /* An open menu has the pointer to itself. */
    GtkWidget *popover = search(GTK_WIDGET(focused), is_popover, NULL);
    GtkWidget *root = popover ? popover : GTK_WIDGET(focused);
    GtkWidget *widget = search(root, is_called, key);
    return widget ? widget : search(root, is_label, key);
}

GtkWidget *gui_find(const char *key)
{
    for (gint64 began = g_get_monotonic_time(); !gui_lookup(key);)
        gui_wait_a_little(began, key, __FILE__, __LINE__);
    return gui_lookup(key);
}

bool gui_shows(const char *text)
{
    /* On a busy machine a passing message may be gone before the test looks. */
    GObject *message =
        HK_IS_WINDOW(focused) ? gtk_widget_get_template_child(GTK_WIDGET(focused), HK_TYPE_WINDOW, "message") : NULL;
    return search(GTK_WIDGET(focused), holds_text, text) || (message && holds_text(GTK_WIDGET(message), text));
}

void gui_key(const char *keys)
{
    send("key --delay 0", keys);
}

void gui_key_down(const char *key)
{
    send("keydown", key);
}

void gui_key_up(const char *key)
{
    send("keyup", key);
}

void gui_type(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    send("type --delay 0 --", quoted);
}

static void to_screen(GtkWidget *widget, double x, double y, int *screen_x, int *screen_y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    double inset_x = 0, inset_y = 0;
    gtk_native_get_surface_transform(native, &inset_x, &inset_y);
    cr_assert(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y));
    Window child = 0;
    XTranslateCoordinates(x_display(), x_window(widget), DefaultRootWindow(x_display()), (int)(x + inset_x),
                          (int)(y + inset_y), screen_x, screen_y, &child);
}

static char *place_on_screen(GtkWidget *widget, double x, double y)
{
    int screen_x = 0, screen_y = 0;
    to_screen(widget, x, y, &screen_x, &screen_y);
    return g_strdup_printf("%d %d", screen_x, screen_y);
}

void gui_point(GtkWidget *widget, double x, double y)
{
    g_autofree char *place = place_on_screen(widget, x, y);
    send("mousemove", place);
}

void gui_press(int button)
{
    send("mousedown", (char[]){(char)('0' + button), '\0'});
}

void gui_release(int button)
{
    send("mouseup", (char[]){(char)('0' + button), '\0'});
}

static void scroll_to(GtkWidget *widget)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    if (!viewport || gtk_widget_get_native(viewport) != gtk_widget_get_native(widget) ||
        !gtk_widget_compute_bounds(widget, viewport, &bounds))
        return;
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
    gtk_adjustment_clamp_page(scroll, top, top + bounds.size.height);
    gui_settle();
}

void gui_click(GtkWidget *widget)
{
    gui_wait(is_viewable(widget) && gtk_widget_get_height(widget) > 0);
    scroll_to(widget);
    gui_click_at(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0, NULL);
}

void gui_click_at(GtkWidget *widget, double x, double y, const char *held_key_or_null)
{
    const char *key = held_key_or_null;
    g_autofree char *place = place_on_screen(widget, x, y);
    g_autofree char *words = key ? g_strdup_printf("%s keydown %s mousedown 1 mouseup 1 keyup %s", place, key, key)
                                 : g_strconcat(place, " mousedown 1 mouseup 1", NULL);
    send("mousemove", words);
}

void gui_enter(GtkWidget *entry, const char *text)
{
    gui_click(entry);
    gui_key("ctrl+a BackSpace");
    if (*text)
        gui_type(text);
    gui_key("Return");
}

void gui_choose(GtkWidget *drop_down, const char *item)
{
    gui_click(drop_down);
    gui_wait(search(drop_down, is_popover, NULL));
    gui_settle();
    gui_click(gui_find(item));
    gui_wait(!search(GTK_WIDGET(focused), is_popover, NULL));
    gui_focus(focused);
}

/* A dialog may open another as it closes, or close its parent. */
static void leave_dialog(GtkWindow *dialog, void (*close)(const char *how), const char *how)
{
    g_autoptr(GtkWindow) parent = g_object_ref(gtk_window_get_transient_for(dialog));
    g_autoptr(GtkWindow) held = g_object_ref(dialog);
    close(how);
    gui_wait(!gtk_widget_get_mapped(GTK_WIDGET(held)));
    if (gtk_widget_get_mapped(GTK_WIDGET(parent)))
        gui_focus(parent);
}

static void type_path(const char *path)
{
    if (gtk_file_chooser_get_action(GTK_FILE_CHOOSER(focused)) == GTK_FILE_CHOOSER_ACTION_OPEN)
        gui_key("ctrl+l");
    gui_wait(GTK_IS_TEXT(gtk_window_get_focus(focused)));
    /* Typed, it would race the chooser's own completion. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(focused)), path);
    gui_key("ctrl+a ctrl+v");
    gui_wait(g_str_equal(gtk_editable_get_text(GTK_EDITABLE(gtk_window_get_focus(focused))), path));
    GtkWidget *accept = gtk_dialog_get_widget_for_response(GTK_DIALOG(focused), GTK_RESPONSE_ACCEPT);
    gui_wait(gtk_widget_is_sensitive(accept));
    gui_key("Return");
}

void gui_choose_file(const char *path)
{
    leave_dialog(gui_await_window(GTK_TYPE_FILE_CHOOSER_DIALOG), type_path, path);
}

static void click_button(const char *label)
{
    gui_click(gui_find(label));
}

void gui_answer(const char *text, const char *button)
{
    GtkWindow *dialog = gui_await_window(ADW_TYPE_MESSAGE_DIALOG);
    cr_assert(gui_shows(text), "the dialog does not say \"%s\": %s", text,
              adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(dialog)));
    leave_dialog(dialog, click_button, button);
}

static XImage *grab(int x, int y, int width, int height)
{
    return XGetImage(x_display(), DefaultRootWindow(x_display()), x, y, (unsigned)width, (unsigned)height, AllPlanes,
                     ZPixmap);
}

uint32_t gui_colour_at(GtkWidget *widget, int x, int y)
{
    gui_settle();
    to_screen(widget, x, y, &x, &y);
    XImage *image = grab(x, y, 1, 1);
    uint32_t rgb = XGetPixel(image, 0, 0) & 0xFFFFFF;
    XDestroyImage(image);
    return rgb;
}

static void save_screen(const char *name)
{
    const char *folder = g_getenv("HITKIT_TEST_SCREENSHOTS");
    if (!folder)
        return;
    XImage *image = grab(0, 0, DisplayWidth(x_display(), 0), DisplayHeight(x_display(), 0));
    cairo_surface_t *surface = cairo_image_surface_create_for_data((unsigned char *)image->data, CAIRO_FORMAT_RGB24,
                                                                   image->width, image->height, image->bytes_per_line);
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    cairo_surface_write_to_png(surface, path);
    cairo_surface_destroy(surface);
    XDestroyImage(image);
}

void gui_screenshot(const char *name)
{
    gui_settle();
    save_screen(name);
}
