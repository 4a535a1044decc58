/* Choosing tools and colours, and what the canvas shows. */
#include "editor/gtk/sprites/sprite_actions.h"

static void choose_tool(HkEditor *editor, int tool)
{
    editor->tool = (HkTool)tool;
    editor->show_boxes |= tool == HK_TOOL_BOX;
    hk_editor_set_selection(editor, tool == HK_TOOL_SELECT ? editor->selection : NULL, NULL);
}

static bool has_tool(const HkEditor *editor, int tool)
{
    return (int)editor->tool == tool;
}

static void step_colour(HkEditor *editor, int by)
{
    int count = hk_target(editor->target)->last_colour;
    editor->colour = (editor->colour - 1 + by + count) % count + 1;
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

/* A toggle's value is the offset of its member of HkEditor. */
static void toggle(HkEditor *editor, int member)
{
    G_STRUCT_MEMBER(bool, editor, member) = !G_STRUCT_MEMBER(bool, editor, member);
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static bool is_on(const HkEditor *editor, int member)
{
    return G_STRUCT_MEMBER(bool, editor, member);
}

static const HkAction actions[] = {
    {"tool-box", "Box Tool", "b", choose_tool, HK_TOOL_BOX, hk_has_sprite, has_tool},
    {"tool-pencil", "Pencil", "p", choose_tool, HK_TOOL_PENCIL, hk_has_sprite, has_tool},
    {"tool-eraser", "Eraser", "e", choose_tool, HK_TOOL_ERASER, hk_has_sprite, has_tool},
    {"tool-line", "Line", "l", choose_tool, HK_TOOL_LINE, hk_has_sprite, has_tool},
    {"tool-rectangle", "Rectangle", "r", choose_tool, HK_TOOL_RECTANGLE, hk_has_sprite, has_tool},
    {"tool-block", "Filled Rectangle", "<Shift>r", choose_tool, HK_TOOL_BLOCK, hk_has_sprite, has_tool},
    {"tool-fill", "Fill", "g", choose_tool, HK_TOOL_FILL, hk_has_sprite, has_tool},
    {"tool-picker", "Colour Picker", "i", choose_tool, HK_TOOL_PICKER, hk_has_sprite, has_tool},
    {"tool-select", "Select and Move", "s", choose_tool, HK_TOOL_SELECT, hk_has_sprite, has_tool},
    {"tool-origin", "Move the Origin", "o", choose_tool, HK_TOOL_ORIGIN, hk_has_sprite, has_tool},
    {"previous-colour", "Previous Colour", "bracketleft", step_colour, -1, .enabled = hk_has_sprite},
    {"next-colour", "Next Colour", "bracketright", step_colour, 1, .enabled = hk_has_sprite},
    {"all-directions", "Show All Directions", "a", toggle, offsetof(HkEditor, all_directions), hk_has_sprite, is_on},
    {"show-boxes", "Show Boxes", "x", toggle, offsetof(HkEditor, show_boxes), hk_has_sprite, is_on},
    {"onion-skin", "Onion Skin", "k", toggle, offsetof(HkEditor, onion_skin), hk_has_sprite, is_on},
    {"play", "Play the Animation", "space", toggle, offsetof(HkEditor, playing), hk_has_sprite, is_on},
    {0},
};

const HkActionSet hk_tool_actions = {"Tools and View", actions};
