#include "editor/gtk/maps/map_actions.h"

#include "editor/gtk/dialogs.h"
#include "editor/gtk/games.h"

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

static void choose_tool(HkEditor *editor, int tool)
{
    editor->map_tool = (HkTool)tool;
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static bool has_tool(const HkEditor *editor, int tool)
{
    return (int)editor->map_tool == tool;
}

static void step_tile(HkEditor *editor, int by)
{
    editor->tile = CLAMP(editor->tile + by, 0, HK_TILE_COUNT - 1);
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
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
    {"previous-tile", "Previous Tile", "bracketleft", step_tile, -1, .enabled = has_map},
    {"next-tile", "Next Tile", "bracketright", step_tile, 1, .enabled = has_map},
    {"walk-nes", "Walk Through This Map on NES", "<Shift>F5", walk, HK_TARGET_NES, .enabled = can_walk},
    {"walk-msx", "Walk Through This Map on MSX", "<Shift>F6", walk, HK_TARGET_MSX, .enabled = can_walk},
    {0},
};

const HkActionSet hk_map_actions = {"Maps", actions};
