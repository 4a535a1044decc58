/* What the parts of an editor window share: the document, and how it is being looked at.
 *
 * Read the members freely. After writing one, call hk_editor_notify. To change the project:
 *
 *     HkEdit *edit = hk_editor_edit(editor, "Flip");
 *     hk_edit_transform(edit, HK_TRANSFORM_FLIP_X);
 *     hk_editor_commit(editor, edit);
 */
#pragma once

#include "editor/edit/document.h"
#include "editor/edit/picks.h"
#include "editor/edit/tools.h"

#include <adwaita.h>

typedef enum {
    HK_CHANGED_PROJECT = 1 << 0,
    HK_CHANGED_CURSOR = 1 << 1,
    HK_CHANGED_SETTINGS = 1 << 2, /* a member of HkEditor, such as the tool */
    HK_CHANGED_FILE = 1 << 3,     /* the document was saved or replaced */
    HK_CHANGED_PLAYBACK = 1 << 4,
    HK_CHANGED_DOCUMENT = 1 << 5, /* it is another one */
    HK_CHANGED_ALL = (1 << 6) - 1,
} HkChange;

#define HK_TYPE_EDITOR (hk_editor_get_type())
G_DECLARE_FINAL_TYPE(HkEditor, hk_editor, HK, EDITOR, GObject)

/* Signals: "changed" (guint of HkChange bits), "message" (string), and "zoom" (int: in, out, or 0 to fit). */
struct _HkEditor {
    GObject parent;
    GtkWindow *window;    /* NULL once it is closed */
    HkDocument *document; /* an empty one while the welcome page shows */
    bool open;
    char *untitled_name; /* for a document with no file */

    HkTargetId target; /* whose colours and limits are shown */
    HkTool tool, map_tool;
    int colour, tile;
    int object;                             /* of the cursor's map; -1 for none */
    char *box;                              /* the name of the box being worked on, which the frame may lack */
    GPtrArray *box_names;                   /* those of the cursor's sprite */
    GPtrArray *hidden_boxes, *locked_boxes; /* names */
    int inset;
    HkPicks frames;         /* of the cursor's pose, its own among them */
    HkPicks tiles;          /* `tile` is among them */
    HkSelection *selection; /* in the cursor's frame or map, or NULL */
    HkRaster *stamp;        /* cells that were copied, or NULL */
    bool all_directions, onion_skin, show_boxes;
    bool playing;
    int64_t ticks; /* sixtieths of a second of playback */

    /* What `box_names`, `frames` and `object` were last made to suit. */
    struct {
        char *sprite, *animation;
        int frame_count, map;
    } followed;
    bool dragging;
    int refreshing; /* widgets are being made to match, so their signals are not the user's doing */
};

HkEditor *hk_editor_new(GtkWindow *window);

/* The editor of the window that a widget is in, or of the window that its dialog is for. */
HkEditor *hk_editor_of(GtkWidget *widget);

void hk_editor_notify(HkEditor *editor, unsigned changes);

/* Shows a passing message, as plain text. */
void hk_editor_say(HkEditor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the document, and drops the old one without asking: see hk_files_switch. NULL shows the welcome page. */
void hk_editor_set_document(HkEditor *editor, HkDocument *document, const char *untitled_name);

/* The file's name, or the untitled name with its suffix. */
char *hk_editor_file_name(const HkEditor *editor);

const HkProject *hk_editor_project(const HkEditor *editor);
HkCursor hk_editor_cursor(const HkEditor *editor);
void hk_editor_move(HkEditor *editor, HkCursor cursor);

/* Each is what the cursor is at, or NULL. */
const HkSprite *hk_editor_sprite(const HkEditor *editor);
const HkPose *hk_editor_pose(const HkEditor *editor);
const HkMap *hk_editor_map(const HkEditor *editor);
const HkMapObject *hk_editor_object(const HkEditor *editor);

/* These need a sprite. The first is the cursor's frame; the second is what a pose shows, in playback too. */
HkFrameView hk_editor_view(const HkEditor *editor);
HkFrameView hk_editor_pose_view(const HkEditor *editor, int pose);

/* Of the cursor's pose; 0 with no sprite. */
int hk_editor_frame_count(const HkEditor *editor);

void hk_editor_pick_frame(HkEditor *editor, int frame, HkPickHow how);
void hk_editor_pick_object(HkEditor *editor, int object);
void hk_editor_pick_tile(HkEditor *editor, int tile, HkPickHow how);

/* Takes up the box tool too, so that the arrow keys and the clipboard act on the box. */
void hk_editor_choose_box(HkEditor *editor, const char *name);

bool hk_editor_shows_box(const HkEditor *editor, const char *name);

/* Call before changing a box. If it is locked the user is told so, and otherwise it comes into view. */
bool hk_editor_may_change_box(HkEditor *editor, const char *name);

/* `label` names the step for Undo, and must be a literal. */
HkEdit *hk_editor_edit(HkEditor *editor, const char *label);

/* For each move of a drag on the chosen frames: see hk_document_edit_frames. */
HkEdit *hk_editor_edit_frames(HkEditor *editor, const char *label);

/* Takes the edit. If it is refused, the user is told why. */
bool hk_editor_commit(HkEditor *editor, HkEdit *edit);

/* Both of those, for a change that takes no arguments. */
void hk_editor_apply(HkEditor *editor, const char *label, void (*change)(HkEdit *edit));

/* Takes the selection, which may be NULL or the editor's own. With a label, the frame or map is edited to show it. */
void hk_editor_set_selection(HkEditor *editor, HkSelection *selection, const char *label);

/* If there is one. */
void hk_editor_move_selection(HkEditor *editor, HkPoint to);

/* All commits between these are one step. Actions do nothing meanwhile. */
void hk_editor_begin_drag(HkEditor *editor);
void hk_editor_end_drag(HkEditor *editor, bool keep);

/* Call after undoing, redoing or reloading the document. */
void hk_editor_project_replaced(HkEditor *editor);
