/* Random edits in hitkit and in the file, round after round. Every frame has an id that the merge never sees as one,
 * and the test keeps what each id should be: the last thing that either side made it, with the file after the user. */
#include "tests/unit/import/again.h"

IMPORT_SUITE(again_random);

enum { SIDE = 8, AREA = SIDE * SIDE, INKS = 5, MOST_IDS = 100, CELLS = 24, SEEDS = 150, ROUNDS = 6 };

/* Pixels are inks, and ink n is the NES's colour n. Each side has digits of its own for them. */
typedef struct {
    uint8_t inks[AREA];
    int box_x, duration;
    uint8_t flags, slab; /* the top of its shape; 0 for none */
} Content;

typedef struct {
    GRand *random;
    bool tiles;      /* the sprite is the tileset of two maps: the file's, and one drawn in hitkit */
    int ids;         /* given so far */
    GArray *order;   /* the file's ids */
    int second_pose; /* the place in `order` where it starts; 0 if there is only one */
    uint8_t file_digits[INKS + 1];
    Content file[MOST_IDS], expected[MOST_IDS];
    bool present[MOST_IDS], own[MOST_IDS];
    int file_cells[CELLS], expected_cells[2][CELLS];
    HkProject *project;
} World;

static int pick(const World *world, int count)
{
    return g_rand_int_range(world->random, 0, count);
}

static int id_at(const World *world, int place)
{
    return g_array_index(world->order, int, place);
}

static int any_file_id(const World *world)
{
    return id_at(world, pick(world, (int)world->order->len));
}

static int make_id(World *world, bool own)
{
    int id = world->ids++;
    Content content = {.box_x = pick(world, SIDE), .duration = 1 + pick(world, 20)};
    for (int i = 0; i < AREA; i++)
        content.inks[i] = (uint8_t)pick(world, INKS + 1);
    world->file[id] = world->expected[id] = content;
    world->present[id] = true;
    world->own[id] = own;
    return id;
}

static void draw(HkFrame *frame, const HkSprite *sprite, const Content *content)
{
    uint8_t digits[INKS + 1] = {0}, pixels[AREA];
    for (int digit = 1; digit <= INKS; digit++)
        digits[sprite->palette[HK_TARGET_NES][digit]] = (uint8_t)digit;
    for (int i = 0; i < AREA; i++)
        pixels[i] = digits[content->inks[i]];
    g_bytes_unref(frame->pixels);
    frame->pixels = g_bytes_new(pixels, AREA);
    frame->duration = content->duration;
    hk_frame_set_box(frame, "hit", (HkBox){content->box_x, 0, 2, 2});
}

static void set_cell(HkMap *map, int index, int tile)
{
    uint8_t *cells = g_memdup2(g_bytes_get_data(map->cells, NULL), CELLS);
    cells[index] = (uint8_t)tile;
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, CELLS);
}

static void set_tile(HkMap *map, int tile, const Content *content)
{
    HkTileShape shape;
    memset(shape.top, content->slab, sizeof shape.top);
    memset(shape.bottom, SIDE, sizeof shape.bottom);
    hk_map_set_shape(map, tile, &shape);
    map->tile_flags[tile] = content->flags;
}

static HkImport *make_import(const World *world)
{
    HkImport *import = fixture_keep(g_new0(HkImport, 1), (GDestroyNotify)hk_import_free);
    *import = (HkImport){g_strdup("a.file"), .project = hk_project_new(), .warnings = g_ptr_array_new()};
    HkSprite *sprite = hk_project_add_sprite(import->project, "a", SIDE, SIDE);
    for (int ink = 1; ink <= INKS; ink++) {
        for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
            sprite->palette[id][world->file_digits[ink]] = (uint8_t)ink;
    }
    HkMap *map = world->tiles ? hk_project_add_map(import->project, "level", SIDE, CELLS, 1) : NULL;
    HkPose *pose = NULL;
    for (int i = 0; i < (int)world->order->len; i++) {
        if (!pose || i == world->second_pose) {
            pose = hk_sprite_add_pose(sprite, i ? "run" : "walk", HK_DIRECTION_NONE);
            pose->source = g_strdup(pose->animation);
        }
        HkFrame *frame = hk_pose_add_frame(pose);
        draw(frame, sprite, &world->file[id_at(world, i)]);
        hk_frame_find_box(frame, "hit")->imported = true;
        frame->source_frame = i;
        if (map)
            set_tile(map, i, &world->file[id_at(world, i)]);
        for (int cell = 0; map && cell < CELLS; cell++) {
            if (world->file_cells[cell] == id_at(world, i))
                set_cell(map, cell, i);
        }
    }
    if (map)
        map->tileset = g_strdup("a");
    return import;
}

/* The user's mark on each frame. */
static int id_of(const HkFrame *frame)
{
    const HkNamedBox *mark = hk_frame_find_box(frame, "id");
    return mark ? mark->box.x : HK_UNSET;
}

static void mark(HkFrame *frame, int id)
{
    hk_frame_set_box(frame, "id", (HkBox){id, 0, 1, 1});
}

/* Changes one thing to a value that neither `content` nor `other` has. */
static void change(const World *world, Content *content, Content *other)
{
    int kind = pick(world, 4), at = pick(world, AREA);
    if (kind == 0)
        other->box_x = content->box_x += 1 + pick(world, 2);
    else if (kind == 1)
        other->duration = content->duration += 1 + pick(world, 2);
    else
        other->inks[at] = content->inks[at] = (uint8_t)((content->inks[at] + 1 + pick(world, INKS)) % (INKS + 1));
}

static void store_tiles(const World *world)
{
    const GPtrArray *frames = ((HkPose *)fixture_sprite(world->project, 0)->poses->pdata[0])->frames;
    HkMap *level = world->project->maps->pdata[0];
    memset(level->tile_flags, 0, sizeof level->tile_flags);
    for (int tile = 0; tile < (int)frames->len; tile++) {
        set_tile(level, tile, &world->expected[id_of(frames->pdata[tile])]);
        for (int i = 0; i < 2 * CELLS; i++) {
            if (world->expected_cells[i / CELLS][i % CELLS] == id_of(frames->pdata[tile]))
                set_cell(world->project->maps->pdata[i / CELLS], i % CELLS, tile);
        }
    }
}

static void swap_digits(const World *world, HkSprite *sprite)
{
    int a = 1 + pick(world, INKS), b = 1 + pick(world, INKS);
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        uint8_t colour = sprite->palette[id][a];
        sprite->palette[id][a] = sprite->palette[id][b];
        sprite->palette[id][b] = colour;
    }
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 0; i < views->len; i++)
        draw(fixture_frame(sprite, i), sprite, &world->expected[id_of(fixture_frame(sprite, i))]);
}

/* The frames from `index` on go to a new pose, of this sprite or of a new one. */
static void split(World *world, HkSprite *sprite, HkPose *pose, guint index)
{
    g_autofree char *name = g_strdup_printf("part %d", world->ids++);
    if (pick(world, 2)) {
        sprite = hk_project_add_sprite_copy(world->project, sprite);
        g_free(sprite->name);
        sprite->name = g_strdup(name);
        g_ptr_array_set_size(sprite->poses, 0);
    }
    HkPose *part = hk_sprite_add_pose(sprite, name, HK_DIRECTION_NONE);
    while (pose->frames->len > index)
        g_ptr_array_add(part->frames, g_ptr_array_steal_index(pose->frames, index));
}

static void edit_project(World *world)
{
    HkSprite *sprite = fixture_sprite(world->project, (guint)pick(world, (int)world->project->sprites->len));
    HkPose *pose = sprite->poses->pdata[pick(world, (int)sprite->poses->len)];
    guint index = (guint)pick(world, (int)pose->frames->len);
    HkFrame *frame = pose->frames->pdata[index];
    int id = id_of(frame), kind = pick(world, 9);
    if (kind == 0) {
        swap_digits(world, sprite);
    } else if (kind == 1) {
        frame = hk_pose_add_frame(pose);
        mark(frame, make_id(world, true));
        draw(frame, sprite, &world->expected[id_of(frame)]);
        g_ptr_array_insert(pose->frames, (int)index, g_ptr_array_steal_index(pose->frames, pose->frames->len - 1));
    } else if (kind == 2) {
        frame = g_ptr_array_steal_index(pose->frames, index);
        g_ptr_array_insert(pose->frames, pick(world, (int)pose->frames->len + 1), frame);
    } else if (kind == 3 && world->tiles) {
        world->expected[id].flags ^= HK_TILE_SOLID;
        world->expected[id].slab = (uint8_t)pick(world, SIDE);
    } else if (kind <= 5 && world->tiles) {
        world->expected_cells[pick(world, 2)][pick(world, CELLS)] = id;
    } else if (kind == 3 && pose->frames->len > 3) {
        world->present[id] = false;
        g_ptr_array_remove_index(pose->frames, index);
    } else if (kind == 4 && index > 0) {
        split(world, sprite, pose, index);
    } else {
        change(world, &world->expected[id], &world->expected[id]);
        draw(frame, sprite, &world->expected[id]);
    }
    if (world->tiles)
        store_tiles(world);
}

/* A sprite's last frame from the file is never taken away, and neither is a tile that a map shows. */
static bool may_remove(const World *world, int id)
{
    for (int i = 0; world->tiles && i < CELLS; i++) {
        if (world->file_cells[i] == id || world->expected_cells[0][i] == id || world->expected_cells[1][i] == id)
            return false;
    }
    for (guint i = 0; i < world->project->sprites->len; i++) {
        g_autoptr(GArray) views = hk_sprite_frames(fixture_sprite(world->project, i));
        if (views->len == 1 && id_of(g_array_index(views, HkFrameView, 0).frame) == id)
            return false;
    }
    return world->order->len > 8;
}

/* Each frame, cell and flag is changed once at most, so that every change shows against the last import. A frame that
 * goes as another comes cannot be told from a repainted one, so a round does only one of those. */
static void edit_file(World *world)
{
    int count = (int)world->order->len, place = pick(world, count), id = id_at(world, place), kind = pick(world, 4);
    int start = place < world->second_pose ? 0 : world->second_pose;
    int end = place < world->second_pose ? world->second_pose : count;
    if (kind == 0) {
        id = make_id(world, false);
        g_array_insert_val(world->order, (guint)place + 1, id);
        world->second_pose += place < world->second_pose;
    } else if (kind == 1 && end - start > 2 && may_remove(world, id)) {
        g_array_remove_index(world->order, (guint)place);
        world->second_pose -= place < world->second_pose;
        world->present[id] = false;
    } else if (kind == 2) {
        g_array_remove_index(world->order, (guint)place);
        g_array_insert_val(world->order, (guint)(start + pick(world, end - start)), id);
    }
    for (int i = 0; i < (int)world->order->len; i++) {
        id = id_at(world, i);
        if (pick(world, 3) == 0)
            change(world, &world->file[id], &world->expected[id]);
        if (world->tiles && pick(world, 5) == 0)
            world->expected[id].flags = world->file[id].flags ^= HK_TILE_SOLID;
        if (world->tiles && pick(world, 5) == 0)
            world->expected[id].slab = world->file[id].slab = (uint8_t)((world->file[id].slab + 3) % SIDE);
    }
    int cell = pick(world, CELLS), a = 1 + pick(world, INKS), b = 1 + pick(world, INKS);
    if ((id = any_file_id(world)) != world->file_cells[cell])
        world->expected_cells[0][cell] = world->file_cells[cell] = id;
    uint8_t digit = world->file_digits[a];
    world->file_digits[a] = world->file_digits[b];
    world->file_digits[b] = digit;
}

/* A frame that is new gets the user's mark. Returns its id. */
static int check_frame(const World *world, const HkSprite *sprite, HkFrame *frame, int first_new, int seed)
{
    int file_id = frame->source_frame == HK_UNSET ? HK_UNSET : id_at(world, frame->source_frame);
    if (file_id >= first_new && id_of(frame) == HK_UNSET)
        mark(frame, file_id);
    int id = id_of(frame);
    cr_assert(id != HK_UNSET && file_id == (world->own[id] ? HK_UNSET : id), "seed %d: %d is %d", seed, id, file_id);
    const Content *expected = &world->expected[id];
    const uint8_t *pixels = g_bytes_get_data(frame->pixels, NULL);
    uint8_t inks[AREA];
    for (int i = 0; i < AREA; i++)
        inks[i] = pixels[i] ? sprite->palette[HK_TARGET_NES][pixels[i]] : 0;
    cr_assert(memcmp(inks, expected->inks, AREA) == 0 && frame->duration == expected->duration &&
                  hk_frame_find_box(frame, "hit")->box.x == expected->box_x,
              "seed %d: frame %d", seed, id);
    return id;
}

static void check_maps(const World *world, const int *ids, int count, int seed)
{
    bool right = true;
    const HkMap *level = world->project->maps->pdata[0];
    for (int tile = 0; tile < count; tile++) {
        const HkTileShape *shape = hk_map_shape(level, tile);
        const Content *expected = &world->expected[ids[tile]];
        right = right && level->tile_flags[tile] == expected->flags && (shape ? shape->top[0] : 0) == expected->slab;
    }
    for (int i = 0; i < 2 * CELLS; i++) {
        const uint8_t *cells = g_bytes_get_data(((HkMap *)world->project->maps->pdata[i / CELLS])->cells, NULL);
        right = right && ids[cells[i % CELLS]] == world->expected_cells[i / CELLS][i % CELLS];
    }
    cr_assert(right, "seed %d: a cell, a flag or a shape left its tile", seed);
}

static void import_and_check(World *world, int first_new, int seed)
{
    const HkImport *import = make_import(world);
    world->project = again_merge(world->project, import);
    int ids[MOST_IDS] = {0}, count = 0;
    bool seen[MOST_IDS] = {0};
    for (guint i = 0; i < world->project->sprites->len; i++) {
        const HkSprite *sprite = fixture_sprite(world->project, i);
        g_autoptr(GArray) views = hk_sprite_frames(sprite);
        for (guint j = 0; j < views->len; j++, count++) {
            ids[count] = check_frame(world, sprite, fixture_frame(sprite, j), first_new, seed);
            cr_assert_not(seen[ids[count]], "seed %d: frame %d is there twice", seed, ids[count]);
            seen[ids[count]] = true;
        }
    }
    cr_assert_arr_eq(seen, world->present, sizeof seen, "seed %d: a frame came or went", seed);
    if (world->project->maps->len == 2)
        check_maps(world, ids, count, seed);
    cr_assert(hk_project_equal(again_merge(world->project, import), world->project), "seed %d: not settled", seed);
}

static void run(int seed, bool tiles, int edits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
    World *world = fixture_keep(g_new0(World, 1), g_free);
    *world = (World){random, tiles, .order = order, .second_pose = tiles ? 0 : 5, .file_digits = {0, 1, 2, 3, 4, 5}};
    for (int i = 0; i < 10; i++)
        g_array_append_vals(order, &(int){make_id(world, false)}, 1);
    for (int i = 0; i < CELLS; i++)
        world->file_cells[i] = world->expected_cells[0][i] = world->expected_cells[1][i] = pick(world, 5);
    import_and_check(world, 0, seed);
    if (tiles) {
        hk_project_add_map(world->project, "drawn", SIDE, CELLS, 1)->tileset = g_strdup("a");
        store_tiles(world);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < edits; i++)
            edit_project(world);
        int first_new = world->ids;
        edit_file(world);
        import_and_check(world, first_new, seed);
        const HkSprite *fresh = edits ? NULL : fixture_sprite(make_import(world)->project, 0);
        if (fresh) {
            cr_assert_str_eq(fixture_pixels(fixture_sprite(world->project, 0)), fixture_pixels(fresh), "seed %d", seed);
            cr_assert_str_eq(fixture_poses(fixture_sprite(world->project, 0)), fixture_poses(fresh), "seed %d", seed);
        }
    }
    fixture_clear();
}

Test(again_random, a_sprite_that_was_only_boxed_ends_as_the_file_has_it)
{
    for (int seed = 0; seed < SEEDS; seed++)
        run(seed, false, 0);
}

Test(again_random, every_frame_has_the_last_change_of_either_side)
{
    for (int seed = 0; seed < SEEDS; seed++)
        run(seed, false, 4);
}

Test(again_random, cells_flags_and_shapes_stay_with_their_tiles)
{
    for (int seed = 0; seed < SEEDS; seed++)
        run(seed, true, 4);
}
