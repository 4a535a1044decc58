#include "editor/gtk/sprites/palette.h"

#include "editor/gtk/sprites/swatch.h"
#include "editor/gtk/widgets/paint.h"

enum { DIGITS_PER_ROW = 6, CHIP_COLOURS_PER_ROW = 16, SUB_PALETTE_GAP = 8 };

struct _HkPalette {
    HkPanel parent;
    GtkGrid *digits, *chip;
    GtkMenuButton *change_button;
    const HkTarget *target; /* that the grids were filled for */
};

G_DEFINE_FINAL_TYPE(HkPalette, hk_palette, HK_TYPE_PANEL)

static void digit_clicked(HkPalette *self, HkSwatch *swatch)
{
    HkEditor *editor = hk_panel_editor(self);
    editor->colour = hk_swatch_number(swatch);
    if (editor->tool == HK_TOOL_ERASER || editor->tool >= HK_TOOL_PICKER)
        editor->tool = HK_TOOL_PENCIL;
    hk_editor_set_selection(editor, NULL, NULL);
}

static void chip_colour_clicked(HkPalette *self, HkSwatch *swatch)
{
    HkEditor *editor = hk_panel_editor(self);
    HkEdit *edit = hk_editor_edit(editor, "Change Colour");
    hk_cursor_sprite(edit->project, edit->cursor)->palette[editor->target][editor->colour] =
        (uint8_t)hk_swatch_number(swatch);
    hk_editor_commit(editor, edit);
    gtk_menu_button_popdown(self->change_button);
}

static void clear(GtkGrid *grid)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_grid_remove(grid, child);
}

static void fill_grids(HkPalette *self, const HkTarget *target)
{
    self->target = target;
    clear(self->digits);
    clear(self->chip);
    for (int i = 0; i < target->last_colour; i++) {
        GtkWidget *swatch = hk_swatch_new(i + 1);
        /* Colours that can share a hardware sprite stand together. */
        if (target->colours_per_sprite > 1 && i % DIGITS_PER_ROW == target->colours_per_sprite)
            gtk_widget_set_margin_start(swatch, SUB_PALETTE_GAP);
        g_signal_connect_swapped(swatch, "clicked", G_CALLBACK(digit_clicked), self);
        gtk_grid_attach(self->digits, swatch, i % DIGITS_PER_ROW, i / DIGITS_PER_ROW, 1, 1);
    }
    for (int colour = 0; colour < target->colour_count; colour++) {
        GtkWidget *swatch = hk_swatch_new(colour);
        g_autofree char *name = g_strdup_printf("%s colour $%02X%s", target->title, (unsigned)colour,
                                                colour < target->first_opaque_colour ? ", which is transparent" : "");
        hk_widget_describe(swatch, name);
        g_signal_connect_swapped(swatch, "clicked", G_CALLBACK(chip_colour_clicked), self);
        gtk_grid_attach(self->chip, swatch, colour % CHIP_COLOURS_PER_ROW, colour / CHIP_COLOURS_PER_ROW, 1, 1);
    }
}

static uint32_t swatch_rgb(const HkTarget *target, int colour)
{
    return colour < target->first_opaque_colour ? hk_theme()->checker[0] : target->colours[colour];
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkPalette *self = HK_PALETTE(panel);
    const HkTarget *target = hk_target(editor->target);
    gtk_widget_set_sensitive(GTK_WIDGET(self), hk_editor_sprite(editor) != NULL);
    if (target != self->target)
        fill_grids(self, target);
    const uint8_t *palette =
        hk_editor_sprite(editor) ? hk_editor_sprite(editor)->palette[target->id] : target->default_palette;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->digits)); child;
         child = gtk_widget_get_next_sibling(child)) {
        int digit = hk_swatch_number(HK_SWATCH(child));
        g_autofree char *name =
            g_strdup_printf("Draw with %x, which is %s colour $%02X", (unsigned)digit, target->title, palette[digit]);
        hk_swatch_show(HK_SWATCH(child), swatch_rgb(target, palette[digit]), digit == editor->colour);
        hk_widget_describe(child, name);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->chip)); child;
         child = gtk_widget_get_next_sibling(child)) {
        int colour = hk_swatch_number(HK_SWATCH(child));
        hk_swatch_show(HK_SWATCH(child), swatch_rgb(target, colour), colour == palette[editor->colour]);
    }
    g_autofree char *label = g_strdup_printf("Colour %x is $%02X", (unsigned)editor->colour, palette[editor->colour]);
    if (g_strcmp0(gtk_menu_button_get_label(self->change_button), label) != 0)
        gtk_menu_button_set_label(self->change_button, label);
}

static void hk_palette_class_init(HkPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "sprites/palette.ui");
    gtk_widget_class_bind_template_child(widget_class, HkPalette, digits);
    gtk_widget_class_bind_template_child(widget_class, HkPalette, chip);
    gtk_widget_class_bind_template_child(widget_class, HkPalette, change_button);
}

static void hk_palette_init(HkPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
