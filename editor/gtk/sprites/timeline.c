#include "editor/gtk/sprites/timeline.h"

#include "editor/gtk/sprites/box_tracks.h"
#include "editor/gtk/sprites/frame_strip.h"
#include "editor/gtk/widgets/choice.h"
#include "editor/gtk/widgets/entry.h"

enum { TICKS_PER_SECOND = 60 };

struct _HkTimeline {
    HkPanel parent;
    GtkDropDown *animations;
    GtkWidget *directions;
    GtkButton *play_button;
    HkEntry *duration;
    guint ticker;
    int64_t started; /* the frame clock's time when playback began, or 0 */
};

G_DEFINE_FINAL_TYPE(HkTimeline, hk_timeline, HK_TYPE_PANEL)

static void show_animations(HkTimeline *self, const HkSprite *sprite, const HkPose *current)
{
    g_autoptr(GPtrArray) poses = hk_sprite_animations(sprite);
    g_autofree const char **labels = g_new0(const char *, poses->len + 1);
    int chosen = 0;
    for (guint i = 0; i < poses->len; i++) {
        const HkPose *pose = poses->pdata[i];
        labels[i] = hk_animation_title(pose);
        if (g_strcmp0(pose->animation, current->animation) == 0)
            chosen = (int)i;
    }
    hk_choice_show(self->animations, labels, chosen);
}

static void animation_chosen(HkTimeline *self)
{
    HkEditor *editor = hk_panel_editor(self);
    if (!editor || editor->refreshing)
        return;
    const HkSprite *sprite = hk_editor_sprite(editor);
    g_autoptr(GPtrArray) poses = hk_sprite_animations(sprite);
    HkPose *first = poses->pdata[gtk_drop_down_get_selected(self->animations)];
    HkPose *same_way = hk_sprite_find_pose(sprite, first->animation, hk_editor_pose(editor)->direction);
    guint index = 0;
    g_ptr_array_find(sprite->poses, same_way ? same_way : first, &index);
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.pose = (int)index;
    cursor.frame = 0;
    hk_editor_move(editor, cursor);
}

/* Blank while the chosen frames differ, so that any number which is typed counts as a change. */
static void show_duration(HkTimeline *self, const HkEditor *editor)
{
    HkFrameView view = hk_editor_view(editor);
    bool alike = true;
    for (int i = 0; i < hk_picks_count(&editor->frames); i++)
        alike &= hk_pose_view(view.sprite, view.pose, hk_picks_at(&editor->frames, i)).frame->duration ==
                 view.frame->duration;
    if (alike)
        hk_entry_show_number(self->duration, view.frame->duration);
    else
        hk_entry_show_text(self->duration, NULL);
}

static void duration_entered(HkTimeline *self, int duration)
{
    HkEdit *edit = hk_editor_edit(hk_panel_editor(self), "Change Duration");
    hk_edit_set_duration(edit, duration);
    hk_editor_commit(hk_panel_editor(self), edit);
}

static bool picture_differs(const HkEditor *editor, int64_t ticks)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    int poses[HK_MAX_ANIMATION_POSES];
    for (int i = hk_animation_poses(sprite, hk_editor_pose(editor)->animation, poses); i-- > 0;) {
        const HkPose *pose = sprite->poses->pdata[poses[i]];
        if (hk_pose_frame_at(sprite, pose, ticks) != hk_pose_frame_at(sprite, pose, editor->ticks))
            return true;
    }
    return false;
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *data G_GNUC_UNUSED)
{
    HkTimeline *self = HK_TIMELINE(widget);
    HkEditor *editor = hk_panel_editor(self);
    if (!editor->playing || !hk_editor_sprite(editor)) {
        self->ticker = 0;
        return G_SOURCE_REMOVE;
    }
    int64_t now = gdk_frame_clock_get_frame_time(clock);
    self->started = self->started ? self->started : now;
    int64_t ticks = (now - self->started) * TICKS_PER_SECOND / G_USEC_PER_SEC;
    if (picture_differs(editor, ticks)) {
        editor->ticks = ticks;
        hk_editor_notify(editor, HK_CHANGED_PLAYBACK);
    }
    return G_SOURCE_CONTINUE;
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkTimeline *self = HK_TIMELINE(panel);
    const HkSprite *sprite = hk_editor_sprite(editor);
    if (!sprite)
        return;
    const HkPose *pose = hk_editor_pose(editor);
    show_animations(self, sprite, pose);
    HkDirection direction = HK_DIRECTION_UP;
    for (GtkWidget *button = gtk_widget_get_first_child(self->directions); button;
         button = gtk_widget_get_next_sibling(button))
        hk_widget_set_class(button, "missing", !hk_sprite_find_pose(sprite, pose->animation, direction++));
    show_duration(self, editor);

    const char *icon = editor->playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(gtk_button_get_icon_name(self->play_button), icon) != 0)
        gtk_button_set_icon_name(self->play_button, icon);
    if (editor->playing && !self->ticker) {
        self->started = 0;
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
    }
}

static void hk_timeline_class_init(HkTimelineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    g_type_ensure(HK_TYPE_BOX_TRACKS);
    g_type_ensure(HK_TYPE_ENTRY);
    g_type_ensure(HK_TYPE_FRAME_STRIP);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "sprites/timeline.ui");
    gtk_widget_class_bind_template_child(widget_class, HkTimeline, animations);
    gtk_widget_class_bind_template_child(widget_class, HkTimeline, directions);
    gtk_widget_class_bind_template_child(widget_class, HkTimeline, play_button);
    gtk_widget_class_bind_template_child(widget_class, HkTimeline, duration);
    gtk_widget_class_bind_template_callback(widget_class, animation_chosen);
    gtk_widget_class_bind_template_callback(widget_class, duration_entered);
}

static void hk_timeline_init(HkTimeline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hk_choice_init(self->animations);
}
