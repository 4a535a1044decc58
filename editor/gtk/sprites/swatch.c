#include "editor/gtk/sprites/swatch.h"

#include "editor/gtk/widgets/paint.h"
#include "editor/gtk/widgets/panel.h"

struct _HkSwatch {
    GtkButton parent;
    int number;
    uint32_t rgb;
};

G_DEFINE_FINAL_TYPE(HkSwatch, hk_swatch, GTK_TYPE_BUTTON)

static void hk_swatch_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HkBox box = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)box.w, (float)box.h));
    hk_paint_box(cairo, box, HK_SWATCH(widget)->rgb, 1);
    hk_paint_border(cairo, box, 1, hk_theme()->ink, 0.2);
    cairo_destroy(cairo);
    GTK_WIDGET_CLASS(hk_swatch_parent_class)->snapshot(widget, snapshot);
}

static void hk_swatch_class_init(HkSwatchClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = hk_swatch_snapshot;
}

static void hk_swatch_init(HkSwatch *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "swatch");
    gtk_widget_set_focus_on_click(GTK_WIDGET(self), FALSE);
}

GtkWidget *hk_swatch_new(int number)
{
    g_autofree char *label = g_strdup_printf("%x", (unsigned)number);
    HkSwatch *swatch = g_object_new(HK_TYPE_SWATCH, "label", label, NULL);
    swatch->number = number;
    return GTK_WIDGET(swatch);
}

int hk_swatch_number(HkSwatch *swatch)
{
    return swatch->number;
}

void hk_swatch_show(HkSwatch *swatch, uint32_t rgb, bool chosen)
{
    hk_widget_set_class(GTK_WIDGET(swatch), "chosen", chosen);
    hk_widget_set_class(GTK_WIDGET(swatch), "bright", hk_contrast(rgb) == 0);
    if (rgb != swatch->rgb)
        gtk_widget_queue_draw(GTK_WIDGET(swatch));
    swatch->rgb = rgb;
}
