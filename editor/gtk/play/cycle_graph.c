#include "editor/gtk/play/cycle_graph.h"

/* The graph ends at the last frame, unless the present one would then be off it. */
static long first_frame(const HkPlayback *playback)
{
    long last = hk_playback_last(playback), present = hk_playback_session(playback)->frame;
    return last - present < HK_GRAPH_FRAMES ? last - HK_GRAPH_FRAMES + 1 : present - HK_GRAPH_FRAMES / 2;
}

static long cycles_in(const HkPlayback *playback, long frame)
{
    bool known = frame >= hk_playback_first(playback) && frame <= hk_playback_last(playback);
    return known ? hk_playback_cycles(playback, frame) : 0;
}

long hk_cycle_graph_peak(const HkPlayback *playback)
{
    long peak = 0, first = first_frame(playback);
    for (long frame = first; frame < first + HK_GRAPH_FRAMES; frame++)
        peak = MAX(peak, cycles_in(playback, frame));
    return peak;
}

long hk_cycle_graph_frame_at(const HkPlayback *playback, double x, int width)
{
    return first_frame(playback) + (long)(x * HK_GRAPH_FRAMES / MAX(width, 1));
}

void hk_cycle_graph_draw(const HkPlayback *playback, GtkWidget *widget, cairo_t *cairo, int width, int height)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    GdkRGBA ink, accent;
    gtk_style_context_get_color(style, &ink);
    if (!gtk_style_context_lookup_color(style, "accent_bg_color", &accent))
        accent = ink;
    cairo_set_source_rgba(cairo, ink.red, ink.green, ink.blue, 0.07);
    cairo_paint(cairo);

    long first = first_frame(playback);
    double bar = (double)width / HK_GRAPH_FRAMES;
    double per_cycle = 0.9 * height / (double)MAX(hk_cycle_graph_peak(playback), 1);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    for (int i = 0; i < HK_GRAPH_FRAMES; i++)
        cairo_rectangle(cairo, i * bar, height, bar, -per_cycle * (double)cycles_in(playback, first + i));
    gdk_cairo_set_source_rgba(cairo, &accent);
    cairo_fill(cairo);

    cairo_rectangle(cairo, (double)(hk_playback_session(playback)->frame - first) * bar, 0, bar, height);
    gdk_cairo_set_source_rgba(cairo, &ink);
    cairo_fill(cairo);
}
