/* Making, copying and freeing the parts of a project. */
#include "sdk/project/share.h"

const char *const hk_use_words[] = {"frame", "scan", "pair", "swept", "slide", "pixel", "test", NULL};

static void free_box(void *data)
{
    HkNamedBox *box = data;
    g_free(box->name);
    g_free(box);
}

static void clear_frame(void *data)
{
    HkFrame *frame = data;
    g_bytes_unref(frame->pixels);
    g_ptr_array_unref(frame->boxes);
}

static void release_frame(void *frame)
{
    g_atomic_rc_box_release_full(frame, clear_frame);
}

static void free_pose(void *data)
{
    HkPose *pose = data;
    g_free(pose->animation);
    g_free(pose->source);
    g_ptr_array_unref(pose->frames);
    g_free(pose);
}

static void free_sprite(void *data)
{
    HkSprite *sprite = data;
    g_free(sprite->name);
    g_free(sprite->source);
    g_free(sprite->source_options);
    g_ptr_array_unref(sprite->poses);
    g_free(sprite);
}

static void free_group(void *data)
{
    HkGroup *group = data;
    g_free(group->name);
    for (int i = 0; i < HK_BIND_COUNT; i++)
        g_free(group->bind[i]);
    g_ptr_array_unref(group->sprites);
    g_ptr_array_unref(group->point_boxes);
    g_ptr_array_unref(group->map_boxes);
    g_free(group);
}

static void free_check(void *data)
{
    HkCheck *check = data;
    g_free(check->name);
    g_free(check->a.group);
    g_free(check->a.box);
    g_free(check->b.group);
    g_free(check->b.box);
    for (int i = 0; i < HK_REPORT_COUNT; i++)
        g_free(check->report[i]);
    g_free(check);
}

static void free_map(void *data)
{
    HkMap *map = data;
    g_free(map->name);
    g_bytes_unref(map->cells);
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++)
        g_free(map->flag_names[bit]);
    g_free(map->tileset);
    g_free(map->source);
    g_free(map);
}

static void free_box_colour(void *data)
{
    HkBoxColour *colour = data;
    g_free(colour->name);
    g_free(colour);
}

HkProject *hk_project_new(void)
{
    HkProject *project = g_new0(HkProject, 1);
    project->sprites = g_ptr_array_new_with_free_func(free_sprite);
    project->groups = g_ptr_array_new_with_free_func(free_group);
    project->checks = g_ptr_array_new_with_free_func(free_check);
    project->maps = g_ptr_array_new_with_free_func(free_map);
    project->box_colours = g_ptr_array_new_with_free_func(free_box_colour);
    hk_export_options_init(&project->export_options);
    return project;
}

void hk_project_free(HkProject *project)
{
    if (!project)
        return;
    g_ptr_array_unref(project->sprites);
    g_ptr_array_unref(project->groups);
    g_ptr_array_unref(project->checks);
    g_ptr_array_unref(project->maps);
    g_ptr_array_unref(project->box_colours);
    hk_export_options_clear(&project->export_options);
    g_free(project->play.demo);
    g_free(project->play.player);
    g_free(project->play.shot);
    g_free(project->play.map);
    for (int i = 0; i < HK_CAMERA_COUNT; i++)
        g_free(project->play.camera[i]);
    g_free(project);
}

static void *append_new(GPtrArray *array, size_t size)
{
    void *part = g_malloc0(size);
    g_ptr_array_add(array, part);
    return part;
}

HkSprite *hk_project_add_sprite(HkProject *project, const char *name, int width, int height)
{
    HkSprite *sprite = append_new(project->sprites, sizeof *sprite);
    sprite->name = g_strdup(name);
    sprite->width = width;
    sprite->height = height;
    sprite->poses = g_ptr_array_new_with_free_func(free_pose);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++)
        memcpy(sprite->palette[target], hk_target(target)->default_palette, HK_PALETTE_SIZE);
    return sprite;
}

HkGroup *hk_project_add_group(HkProject *project, const char *name, int slots)
{
    HkGroup *group = append_new(project->groups, sizeof *group);
    group->name = g_strdup(name);
    group->slots = slots;
    group->empty = HK_DEFAULT_EMPTY;
    group->sprites = g_ptr_array_new_with_free_func(g_free);
    group->point_boxes = g_ptr_array_new_with_free_func(g_free);
    group->map_boxes = g_ptr_array_new_with_free_func(g_free);
    return group;
}

HkCheck *hk_project_add_check(HkProject *project, const char *a_group, const char *a_box, const char *b_group,
                              const char *b_box)
{
    HkCheck *check = append_new(project->checks, sizeof *check);
    check->a = (HkCheckSide){g_strdup(a_group), g_strdup(a_box)};
    check->b = (HkCheckSide){g_strdup(b_group), g_strdup(b_box)};
    check->use = HK_USE_DEFAULT;
    return check;
}

HkMap *hk_project_add_map(HkProject *project, const char *name, int cell, int width, int height)
{
    HkMap *map = append_new(project->maps, sizeof *map);
    map->name = g_strdup(name);
    map->cell = cell;
    map->width = width;
    map->height = height;
    /* A size beyond the limits gets no memory, and validation reports it. */
    bool fits = width > 0 && height > 0 && (gint64)width * height <= HK_MAX_MAP_CELLS;
    size_t count = fits ? (size_t)width * (size_t)height : 0;
    map->cells = g_bytes_new_take(g_malloc0(count), count);
    map->flag_names[0] = g_strdup("solid");
    map->flag_names[1] = g_strdup("one_way");
    return map;
}

HkPose *hk_sprite_add_pose(HkSprite *sprite, const char *animation, HkDirection direction)
{
    HkPose *pose = append_new(sprite->poses, sizeof *pose);
    pose->animation = g_strdup(animation);
    pose->direction = direction;
    pose->frames = g_ptr_array_new_with_free_func(release_frame);
    return pose;
}

HkFrame *hk_pose_add_frame(HkPose *pose)
{
    HkFrame *frame = g_atomic_rc_box_new0(HkFrame);
    g_ptr_array_add(pose->frames, frame);
    frame->boxes = g_ptr_array_new_with_free_func(free_box);
    frame->duration = HK_DEFAULT_DURATION;
    frame->source_frame = HK_UNSET;
    return frame;
}

HkNamedBox *hk_frame_set_box(HkFrame *frame, const char *name, HkBox box)
{
    HkNamedBox *named = hk_frame_find_box(frame, name);
    if (!named) {
        named = append_new(frame->boxes, sizeof *named);
        named->name = g_strdup(name);
    }
    named->box = box;
    return named;
}

void hk_project_set_box_colour(HkProject *project, const char *name, uint32_t rgb)
{
    for (guint i = 0; i < project->box_colours->len; i++) {
        HkBoxColour *colour = project->box_colours->pdata[i];
        if (strcmp(colour->name, name) == 0) {
            colour->rgb = rgb;
            return;
        }
    }
    HkBoxColour *colour = append_new(project->box_colours, sizeof *colour);
    *colour = (HkBoxColour){g_strdup(name), rgb};
}

HkFrame *hk_pose_add_frame_copy(HkPose *pose, const HkFrame *frame)
{
    HkFrame *copy = hk_pose_add_frame(pose);
    copy->pixels = frame->pixels ? g_bytes_ref(frame->pixels) : NULL;
    copy->duration = frame->duration;
    copy->source_frame = frame->source_frame;
    for (guint i = 0; i < frame->boxes->len; i++) {
        const HkNamedBox *box = frame->boxes->pdata[i];
        hk_frame_set_box(copy, box->name, box->box)->imported = box->imported;
    }
    return copy;
}

/* With `own`, that frame alone is copied, and the others are shared. */
static HkSprite *add_sprite_copy(HkProject *project, const HkSprite *sprite, const HkFrame *own)
{
    HkSprite *copy = append_new(project->sprites, sizeof *copy);
    *copy = *sprite;
    copy->name = g_strdup(sprite->name);
    copy->source = g_strdup(sprite->source);
    copy->source_options = g_strdup(sprite->source_options);
    copy->poses = g_ptr_array_new_with_free_func(free_pose);
    for (guint i = 0; i < sprite->poses->len; i++) {
        const HkPose *pose = sprite->poses->pdata[i];
        HkPose *pose_copy = hk_sprite_add_pose(copy, pose->animation, pose->direction);
        pose_copy->mirrored = pose->mirrored;
        pose_copy->source = g_strdup(pose->source);
        for (guint j = 0; j < pose->frames->len; j++) {
            HkFrame *frame = pose->frames->pdata[j];
            if (own && frame != own)
                g_ptr_array_add(pose_copy->frames, g_atomic_rc_box_acquire(frame));
            else
                hk_pose_add_frame_copy(pose_copy, frame);
        }
    }
    return copy;
}

HkSprite *hk_project_add_sprite_copy(HkProject *project, const HkSprite *sprite)
{
    return add_sprite_copy(project, sprite, NULL);
}

HkMap *hk_project_add_map_copy(HkProject *project, const HkMap *map)
{
    HkMap *copy = append_new(project->maps, sizeof *copy);
    *copy = *map;
    copy->name = g_strdup(map->name);
    copy->cells = g_bytes_ref(map->cells);
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++)
        copy->flag_names[bit] = g_strdup(map->flag_names[bit]);
    copy->tileset = g_strdup(map->tileset);
    copy->source = g_strdup(map->source);
    return copy;
}

static GPtrArray *copy_names(const GPtrArray *names)
{
    GPtrArray *copy = g_ptr_array_new_full(names->len, g_free);
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(copy, g_strdup(names->pdata[i]));
    return copy;
}

static void add_group_copy(HkProject *project, const HkGroup *group)
{
    HkGroup *copy = append_new(project->groups, sizeof *copy);
    *copy = *group;
    copy->name = g_strdup(group->name);
    for (int i = 0; i < HK_BIND_COUNT; i++)
        copy->bind[i] = g_strdup(group->bind[i]);
    copy->sprites = copy_names(group->sprites);
    copy->point_boxes = copy_names(group->point_boxes);
    copy->map_boxes = copy_names(group->map_boxes);
}

static void add_check_copy(HkProject *project, const HkCheck *check)
{
    HkCheck *copy = hk_project_add_check(project, check->a.group, check->a.box, check->b.group, check->b.box);
    copy->name = g_strdup(check->name);
    copy->max_hits = check->max_hits;
    copy->use = check->use;
    for (int i = 0; i < HK_REPORT_COUNT; i++)
        copy->report[i] = g_strdup(check->report[i]);
}

HkProject *hk_project_copy_sharing(const HkProject *project, const HkFrame *own)
{
    HkProject *copy = hk_project_new();
    for (guint i = 0; i < project->sprites->len; i++)
        add_sprite_copy(copy, project->sprites->pdata[i], own);
    for (guint i = 0; i < project->groups->len; i++)
        add_group_copy(copy, project->groups->pdata[i]);
    for (guint i = 0; i < project->checks->len; i++)
        add_check_copy(copy, project->checks->pdata[i]);
    for (guint i = 0; i < project->maps->len; i++)
        hk_project_add_map_copy(copy, project->maps->pdata[i]);
    for (guint i = 0; i < project->box_colours->len; i++) {
        const HkBoxColour *colour = project->box_colours->pdata[i];
        hk_project_set_box_colour(copy, colour->name, colour->rgb);
    }
    hk_export_options_copy(&copy->export_options, &project->export_options);
    copy->play.demo = g_strdup(project->play.demo);
    copy->play.player = g_strdup(project->play.player);
    copy->play.shot = g_strdup(project->play.shot);
    copy->play.map = g_strdup(project->play.map);
    for (int i = 0; i < HK_CAMERA_COUNT; i++)
        copy->play.camera[i] = g_strdup(project->play.camera[i]);
    return copy;
}

HkProject *hk_project_copy(const HkProject *project)
{
    return hk_project_copy_sharing(project, NULL);
}
