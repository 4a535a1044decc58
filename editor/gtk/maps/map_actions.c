#include "editor/gtk/maps/map_actions.h"

#include "editor/gtk/dialogs.h"
#include "editor/gtk/games.h"
#include "editor/gtk/maps/map_objects.h"

enum { SMALL_CELL = 8, LARGE_CELL = 16 };

static bool has_map(const HkEditor *editor)
{
    return hk_editor_map(editor) != NULL;
}

static void add_accepted(HkEditor *editor, GtkWidget *prompt)
{
    HkEdit *edit = hk_editor_edit(editor, "Add Map");
    hk_edit_add_map(edit, hk_prompt_text(prompt, "Name"),
                    hk_prompt_number(prompt, "Cell size") ? LARGE_CELL : SMALL_CELL,
                    hk_prompt_number(prompt, "Columns"), hk_prompt_number(prompt, "Rows"));
    hk_editor_commit(editor, edit);
}

static void add(HkEditor *editor, int value G_GNUC_UNUSED)
{
    static const char *const cells[] = {"8 × 8 pixels", "16 × 16 pixels", NULL};
    /* One screen on both machines. */
    const HkTarget *smaller = hk_target(HK_TARGET_MSX);
    GtkWidget *prompt = hk_prompt_new(editor, "New Map", NULL, "_Add", add_accepted);
    hk_prompt_add_text(prompt, "Name", "level");
    hk_prompt_add_choice(prompt, "Cell size", cells, 1);
    hk_prompt_add_number(prompt, "Columns", smaller->width / LARGE_CELL, 1, HK_MAX_MAP_SIDE);
    hk_prompt_add_number(prompt, "Rows", smaller->height / LARGE_CELL, 1, HK_MAX_MAP_SIDE);
    hk_prompt_present(prompt);
}

static void remove_map(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Map", hk_edit_remove_map);
}

static bool has_selection(const HkEditor *editor)
{
    return editor->selection != NULL;
}

static bool has_either(const HkEditor *editor)
{
    return editor->selection || hk_editor_object(editor);
}

static bool has_stamp(const HkEditor *editor)
{
    return has_map(editor) && editor->stamp;
}

static void take_stamp(HkEditor *editor)
{
    g_free(editor->stamp);
    editor->stamp = hk_raster_copy(editor->selection->piece);
}

static void choose_tool(HkEditor *editor, int tool)
{
    if (tool == HK_TOOL_STAMP && editor->selection)
        take_stamp(editor);
    if (tool == HK_TOOL_STAMP && !editor->stamp) {
        hk_editor_say(editor, "Select the cells to stamp first");
        tool = HK_TOOL_SELECT;
    }
    editor->map_tool = (HkTool)tool;
    editor->object = tool == HK_TOOL_OBJECT ? editor->object : -1;
    hk_editor_set_selection(editor, tool == HK_TOOL_SELECT ? editor->selection : NULL, NULL);
}

void hk_map_select(HkEditor *editor, HkBox cells)
{
    g_autoptr(HkRaster) all = hk_map_raster(hk_editor_map(editor));
    HkSelection *selection = hk_selection_lift(all, cells);
    if (selection)
        selection->of_cells = true;
    choose_tool(editor, HK_TOOL_SELECT);
    hk_editor_set_selection(editor, selection, NULL);
}

static void select_all(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_map_select(editor, (HkBox){0, 0, hk_editor_map(editor)->width, hk_editor_map(editor)->height});
}

static void select_none(HkEditor *editor, int value G_GNUC_UNUSED)
{
    editor->object = -1;
    hk_editor_set_selection(editor, NULL, NULL);
}

static void clear(HkEditor *editor, int value G_GNUC_UNUSED)
{
    if (!editor->selection) {
        hk_objects_remove(editor);
        return;
    }
    HkEdit *edit = hk_editor_edit(editor, "Clear");
    hk_edit_set_cells(edit, editor->selection->under);
    hk_editor_commit(editor, edit);
}

static void copy(HkEditor *editor, int cut)
{
    take_stamp(editor);
    if (cut)
        clear(editor, 0);
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static void paste(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_set_selection(editor, NULL, NULL);
    choose_tool(editor, HK_TOOL_STAMP);
}

static bool has_objects(const HkEditor *editor)
{
    return has_map(editor) && hk_editor_map(editor)->objects->len > 0;
}

static void next_object(HkEditor *editor, int value G_GNUC_UNUSED)
{
    choose_tool(editor, HK_TOOL_OBJECT);
    hk_editor_pick_object(editor, (editor->object + 1) % (int)hk_editor_map(editor)->objects->len);
}

static bool has_tool(const HkEditor *editor, int tool)
{
    return (int)editor->map_tool == tool;
}

static void step_tile(HkEditor *editor, int by)
{
    hk_editor_pick_tile(editor, editor->tile + by, HK_PICK_ONLY);
}

static void extend_tiles(HkEditor *editor, int by)
{
    hk_editor_pick_tile(editor, editor->tile + by, HK_PICK_RANGE);
}

static bool can_walk(const HkEditor *editor)
{
    return has_map(editor) && hk_has_sprite(editor);
}

static void walk(HkEditor *editor, int target)
{
    HkEdit *edit = hk_editor_edit(editor, "Choose Playground Map");
    hk_set_text(&edit->project->play.map, hk_editor_map(editor)->name);
    if (!hk_editor_commit(editor, edit))
        return;
    if (hk_editor_project(editor)->play.demo)
        hk_editor_say(editor, "This project runs its demo. Playground Settings, in the main menu, changes that.");
    hk_games_run(editor, (HkTargetId)target);
}

static const HkAction actions[] = {
    {"add-map", "New Map", "<Control>m", .run = add},
    {"remove-map", "Remove the Map", "<Shift>Delete", remove_map, .enabled = has_map},
    {"map-pencil", "Pencil", "p", choose_tool, HK_TOOL_PENCIL, has_map, has_tool},
    {"map-eraser", "Eraser", "e", choose_tool, HK_TOOL_ERASER, has_map, has_tool},
    {"map-line", "Line", "l", choose_tool, HK_TOOL_LINE, has_map, has_tool},
    {"map-rectangle", "Rectangle", "r", choose_tool, HK_TOOL_RECTANGLE, has_map, has_tool},
    {"map-block", "Filled Rectangle", "<Shift>r", choose_tool, HK_TOOL_BLOCK, has_map, has_tool},
    {"map-fill", "Fill", "g", choose_tool, HK_TOOL_FILL, has_map, has_tool},
    {"map-picker", "Tile Picker", "i", choose_tool, HK_TOOL_PICKER, has_map, has_tool},
    {"map-select", "Select and Move Cells", "s", choose_tool, HK_TOOL_SELECT, has_map, has_tool},
    {"map-stamp", "Stamp the Selected Cells", "t", choose_tool, HK_TOOL_STAMP, has_map, has_tool},
    {"map-objects", "Place and Move Objects", "o", choose_tool, HK_TOOL_OBJECT, has_map, has_tool},
    {"next-object", "Next Object", "<Shift>o", next_object, .enabled = has_objects},
    {"cut-cells", "Cut the Cells", "<Control>x", copy, true, .enabled = has_selection},
    {"copy-cells", "Copy the Cells", "<Control>c", copy, false, .enabled = has_selection},
    {"paste-cells", "Stamp the Copied Cells", "<Control>v", paste, .enabled = has_stamp},
    {"clear-cells", "Clear the Cells, or Remove the Object", "Delete BackSpace", clear, .enabled = has_either},
    {"select-cells", "Select All Cells", "<Control>a", select_all, .enabled = has_map},
    {"select-no-cells", "Select Nothing", "Escape", select_none, .enabled = has_either},
    {.title = "Move from Cell to Cell, or Nudge", .key = "Left Right"},
    {.title = "Use the Tool; Hold to Drag", .key = "Return"},
    {"fewer-tiles", "Extend the Choice of Tiles Back", "braceleft", extend_tiles, -1, .enabled = has_map},
    {"more-tiles", "Extend the Choice of Tiles On", "braceright", extend_tiles, 1, .enabled = has_map},
    {"previous-tile", "Previous Tile", "bracketleft", step_tile, -1, .enabled = has_map},
    {"next-tile", "Next Tile", "bracketright", step_tile, 1, .enabled = has_map},
    {"walk-nes", "Walk Through This Map on NES", "<Shift>F5", walk, HK_TARGET_NES, .enabled = can_walk},
    {"walk-msx", "Walk Through This Map on MSX", "<Shift>F6", walk, HK_TARGET_MSX, .enabled = can_walk},
    {0},
};

const HkActionSet hk_map_actions = {"Maps", actions};
