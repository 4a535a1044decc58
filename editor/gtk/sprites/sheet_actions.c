/* Sorting an imported sheet out: splitting it, dropping its blank frames and remapping its colours. */
#include "editor/gtk/sprites/sprite_actions.h"

#include "editor/gtk/dialogs.h"
#include "editor/gtk/sprites/panes.h"
#include "editor/gtk/widgets/panel.h"

typedef enum { IN_SPRITE, IN_CHOSEN, SWAP } Remap;

static void split_accepted(HkEditor *editor, GtkWidget *prompt)
{
    int count = hk_picks_count(&editor->frames);
    g_autofree char *sprite = g_strstrip(g_strdup(hk_prompt_text(prompt, "Sprite")));
    g_autofree char *animation = g_strstrip(g_strdup(hk_prompt_text(prompt, "Animation")));
    HkEdit *edit = hk_editor_edit(editor, "Split Frames");
    hk_edit_split_frames(edit, sprite, animation, (HkDirection)hk_prompt_number(prompt, "Direction"));
    hk_edit_finish(edit);
    bool has_other_news = edit->dropped_checks > 0 || edit->cleared_cells > 0;
    if (hk_editor_commit(editor, edit) && !has_other_news)
        hk_editor_say(editor, "%d frame%s went to %s%s%s", count, hk_plural(count), sprite, *animation ? ", " : "",
                      animation);
}

static void split(HkEditor *editor, int value G_GNUC_UNUSED)
{
    const char *directions[HK_MAX_ANIMATION_POSES + 1] = {0};
    for (int i = 0; i < HK_MAX_ANIMATION_POSES; i++)
        directions[i] = hk_direction_title((HkDirection)i);
    GtkWidget *prompt =
        hk_prompt_new(editor, "Split Frames Off",
                      "The chosen frames move to this animation, direction and sprite. A new name makes a new one.",
                      "_Split", split_accepted);
    hk_prompt_add_text(prompt, "Animation", hk_editor_pose(editor)->animation);
    hk_prompt_add_choice(prompt, "Direction", directions, (int)hk_editor_pose(editor)->direction);
    hk_prompt_add_text(prompt, "Sprite", hk_editor_sprite(editor)->name);
    hk_prompt_present(prompt);
}

static void remove_blank(HkEditor *editor, int value G_GNUC_UNUSED)
{
    HkEdit *edit = hk_editor_edit(editor, "Remove Blank Frames");
    int count = hk_edit_remove_blank_frames(edit);
    if (hk_editor_commit(editor, edit))
        hk_editor_say(editor, "Removed %d frame%s with no pixels and no boxes", count, hk_plural(count));
}

static void remap_accepted(HkEditor *editor, GtkWidget *prompt)
{
    int from = hk_prompt_number(prompt, "From"), to = hk_prompt_number(prompt, "To");
    Remap how = (Remap)hk_prompt_number(prompt, "How");
    HkEdit *edit = hk_editor_edit(editor, "Remap Colours");
    if (how == SWAP)
        hk_edit_swap_digits(edit, from, to);
    else
        hk_edit_replace_digit(edit, from, to, how == IN_CHOSEN ? HK_SCOPE_CHOSEN : HK_SCOPE_SPRITE);
    hk_editor_commit(editor, edit);
}

static void remap(HkEditor *editor, int value G_GNUC_UNUSED)
{
    static const char *const ways[] = {[IN_SPRITE] = "Replace in the sprite",
                                       [IN_CHOSEN] = "Replace in the chosen frames",
                                       [SWAP] = "Swap, keeping the look",
                                       NULL};
    const HkTarget *target = hk_target(editor->target);
    g_auto(GStrv) digits = g_new0(char *, HK_PALETTE_SIZE + 1);
    digits[0] = g_strdup("Transparent");
    for (unsigned digit = 1; digit < HK_PALETTE_SIZE; digit++)
        digits[digit] = g_strdup_printf("%x: %s colour $%02X", digit, target->title,
                                        hk_editor_sprite(editor)->palette[target->id][digit]);
    GtkWidget *prompt =
        hk_prompt_new(editor, "Remap Colours", "Pixels of one digit get another.", "_Remap", remap_accepted);
    hk_prompt_add_choice(prompt, "From", (const char *const *)digits, editor->colour);
    hk_prompt_add_choice(prompt, "To", (const char *const *)digits, 0);
    hk_prompt_add_choice(prompt, "How", ways, IN_SPRITE);
    hk_prompt_present(prompt);
}

static const HkAction actions[] = {
    {"split-frames", "Split the Chosen Frames Off", "<Shift>s", split, .enabled = hk_has_sprite},
    {"remove-blank-frames", "Remove Blank Frames", NULL, remove_blank, .enabled = hk_has_sprite},
    {"remap-colours", "Remap Colours", "<Shift>p", remap, .enabled = hk_has_sprite},
    {0},
};

const HkActionSet hk_sheet_actions = {"Sheets", actions};
