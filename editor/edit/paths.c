#include "editor/edit/paths.h"

#include "editor/edit/edit.h"
#include "sdk/text/text.h"

char *hk_named_file(const char *project_path, const char *named)
{
    if (!named || (!project_path && !g_path_is_absolute(named)))
        return NULL;
    g_autofree char *path = project_path ? hk_path_beside(project_path, named) : g_strdup(named);
    return g_canonicalize_filename(path, NULL);
}

/* After the file, a source may name a part of it. */
static const char *part_of(const char *source)
{
    return source + strcspn(source, "|");
}

char *hk_source_file(const char *project_path, const char *source)
{
    g_autofree char *named = source ? g_strndup(source, (size_t)(part_of(source) - source)) : NULL;
    return hk_named_file(project_path, named);
}

typedef struct {
    const char *from, *to;
} Move;

/* Takes `file`. An absolute path in a project that has a file is the user's choice. */
static void move_path(const Move *move, char **named, char *file, const char *part)
{
    g_autofree char *taken = file;
    if (!file || (move->from && g_path_is_absolute(*named)))
        return;
    g_autofree char *path = hk_path_named_in(move->to, file);
    g_autofree char *valid = g_utf8_make_valid(path, -1);
    g_autofree char *whole = g_strconcat(valid, part, NULL);
    hk_set_text(named, whole);
}

static void move_source(const Move *move, char **source)
{
    if (*source)
        move_path(move, source, hk_source_file(move->from, *source), part_of(*source));
}

void hk_project_move_paths(HkProject *project, const char *from, const char *to)
{
    if (g_strcmp0(from, to) == 0)
        return;
    Move move = {from, to};
    char **output = &project->export_options.output;
    move_path(&move, output, hk_named_file(from, *output), "");
    for (guint i = 0; i < project->sprites->len; i++)
        move_source(&move, &((HkSprite *)project->sprites->pdata[i])->source);
    for (guint i = 0; i < project->maps->len; i++)
        move_source(&move, &((HkMap *)project->maps->pdata[i])->source);
}
