/* Calls every function of release 1.0's host library, and reads every key of every-key.hitkit. */
#include <hitkit/hitkit.h>

#define CHECK(condition) g_assert_true(condition)
#define IS(text, expected) g_assert_cmpstr(text, ==, expected)

static bool same_box(HkBox box, int x, int y, int w, int h)
{
    return box.x == x && box.y == y && box.w == w && box.h == h;
}

static void use_the_rule(void)
{
    HkBox box = {0, 0, 8, 8};
    HkRect placed[2] = {hk_place(box, 250, 0, HK_SCREEN_LAST), hk_place(box, 243, 7, HK_WORLD_LAST)};
    CHECK(placed[0].right == 255 && hk_hit(placed[0], placed[1]) && hk_rect_has_point(placed[0], 250, 7));
    CHECK(!hk_rect_is_empty(hk_rect_shared(placed[0], placed[1])));
    HkSeparation apart = hk_separation(placed[0], hk_place(box, 240, 0, HK_SCREEN_LAST));
    CHECK(apart.side == HK_SIDE_LEFT && apart.gap == 2);
    HkHit hit;
    CHECK(hk_find_hits(placed, 2, placed, 2, true, &hit, 1) == 1 && hit.a == 0 && hit.b == 1);

    HkBody body = {box, 200, 0, HK_SCREEN_LAST};
    HkStep contact;
    CHECK(hk_sweep(body, (HkStep){100, 0}, placed[0], &contact) && contact.dx == 43 && contact.dy == 0);
    CHECK(hk_slide(&body, (HkStep){100, 0}, placed, 1) == HK_TOUCH_RIGHT && body.x == 242);

    uint8_t mask[8] = {0}, entry[4];
    CHECK(hk_mask_size(box) == sizeof mask);
    hk_mask_set(mask, box, 1, 2);
    CHECK(mask[2] == 0x40 && hk_masks_hit(body, mask, body, mask));
    CHECK(hk_draw_nes_piece((HkPiece){1, 2, 3, 0}, 10, 20, entry) && entry[0] == 21 && entry[3] == 11);
    CHECK(hk_draw_tms_piece((HkPiece){0, 0, 4, 15}, -1, 20, 16, entry) && entry[1] == 31 && entry[3] == 0x8F);

    const HkTarget *msx = hk_target(HK_TARGET_MSX);
    CHECK(msx->frame_cycles == 59736 && msx->sprites_per_line == 4 && hk_target_nearest_colour(msx, 0xFFFFFF) == 15);
    CHECK(hk_colour_distance(0x102030, 0x102030) == 0);
}

static void read_the_sprites(const HkProject *project)
{
    const HkSprite *hero = hk_project_find_sprite(project, "héro");
    CHECK(hero->width == 8 && hero->height == 8 && hero->origin_x == 4 && hero->origin_y == 8 && hero->flip_origin);
    CHECK(hero->palette[HK_TARGET_NES][1] == 0x21 && hero->palette[HK_TARGET_MSX][1] == 7);
    IS(hero->source, "hero.aseprite");
    IS(hero->source_options, "--slice-keys exact");
    const HkPose *right = hk_sprite_find_pose(hero, "walk", hk_direction_opposite(HK_DIRECTION_LEFT));
    IS(right->source, "walk right");
    const HkFrame *first = right->frames->pdata[0], *second = right->frames->pdata[1];
    CHECK(first->duration == 5 && first->source_frame == 2 && !second->pixels);
    CHECK(hk_frame_find_box(second, "sword")->imported && hk_project_box_colour(project, "sword") == 0xFFCC00);

    g_autoptr(GPtrArray) names = hk_sprite_box_names(hero);
    g_autoptr(GArray) views = hk_sprite_frames(hero);
    const HkFrameView *left = &g_array_index(views, HkFrameView, 2);
    CHECK(names->len == 2 && views->len == 4 && left->pose->mirrored && left->flip_x);
    CHECK(hk_view_pixel(left, 2, 0) == 1 && same_box(hk_view_art(left), 1, 0, 6, 8));
    CHECK(same_box(hk_view_box(left + 1, "sword"), -4, -6, 3, 1));
    g_autofree char *place = hk_view_place(left);
    IS(place, "héro, walk, left, frame 0");

    /* Boxes of 6x8 and 8x8 hit at 13 by 15 positions. */
    g_autoptr(HkAudit) audit = hk_audit_new(left, hk_view_box(left, "body"), left, (HkBox){-4, -8, 8, 8});
    CHECK(audit->box_hits == 13 * 15 && audit->missed == 0 && hk_audit_at(audit, 0, 0) == HK_AUDIT_TRUE_HIT);
    CHECK(hk_audit_suggest(audit, HK_AUDIT_MAX_LEAN).false_hits < audit->false_hits);
}

static void read_the_groups(const HkProject *project)
{
    const HkGroup *heroes = hk_project_find_group(project, "heroes"), *rocks = project->groups->pdata[1];
    const HkGroup *far = project->groups->pdata[2], *mines = project->groups->pdata[3];
    g_autoptr(GArray) views = hk_group_frames(project, heroes);
    CHECK(heroes->slots == 2 && heroes->empty == 0 && heroes->speed == 2 && heroes->draw && views->len == 5);
    IS(heroes->point_boxes->pdata[0], "body");
    IS(heroes->map_boxes->pdata[0], "body");
    CHECK(rocks->empty == HK_NEVER_EMPTY && rocks->bound_in_zero_page && far->world);
    IS(rocks->bind[HK_BIND_X], "rock_x");
    IS(rocks->bind[HK_BIND_FRAME], "rock_kind");
    IS(far->bind[HK_BIND_X_HI], "page_x");
    IS(far->bind[HK_BIND_Y_HI], "page_y");
    IS(mines->bind[HK_BIND_Y], "records+1+3*slot");

    const HkCheck *bump = project->checks->pdata[0], *among = project->checks->pdata[1];
    CHECK(bump->use == (HK_USE_DEFAULT | HK_USE_SWEPT | HK_USE_SLIDE | HK_USE_PIXEL));
    CHECK(hk_check_pairs(project, bump) == 4 && hk_check_capacity(project, bump) == 3);
    IS(bump->name, "bump");
    IS(bump->b.group, "rocks");
    g_autofree char *label = hk_check_label(project, among);
    IS(label, "far_vs_far");
    IS(among->report[HK_REPORT_ROUTINE], "v1_far_vs_far_frame");
    IS(among->report[HK_REPORT_FULL], "v1_far_vs_far_full");
}

static void read_the_map_and_settings(const HkProject *project)
{
    const HkMap *cave = hk_project_find_map(project, "cave");
    IS(cave->tileset, "ground");
    IS(cave->source, "cave.tmx");
    IS(cave->flag_names[4], "lava");
    CHECK(cave->tile_flags[3] == (HK_TILE_ONE_WAY | 8) && !cave->flag_names[3]);
    HkTiles tiles = hk_map_tiles(cave);
    HkBody body = {{0, 0, 8, 8}, 8, 0, HK_SCREEN_LAST};
    CHECK(hk_tiles_at(&tiles, 32, 0) == 16 && hk_tiles_under(&tiles, body) == 4);
    CHECK(hk_tiles_move(&tiles, &body, (HkStep){20, 1}, HK_TILE_FLOORS) == (HK_TOUCH_RIGHT | HK_TOUCH_BOTTOM));

    const HkExportOptions *saved = &project->export_options;
    IS(hk_format_words[saved->format], "pasmo");
    IS(hk_target_words[saved->target], "msx");
    IS(hk_edges_words[saved->edges], "exclusive");
    IS(hk_index_words[saved->index], "frame");
    IS(hk_layout_words[saved->layout], "records");
    IS(hk_build_words[saved->build], "small");
    IS(hk_direction_words[saved->directions[0]], "left");
    IS(hk_sprite_size_words[saved->sprite_size[HK_TARGET_NES]], "large");
    IS(hk_part_words[1], "graphics");
    IS(hk_use_words[0], "frame");
    IS(saved->prefix, "v1_");
    IS(saved->sprite, "rock");
    IS(saved->output, "saved.asm");
    CHECK(saved->parts == (HK_PART_TABLES | HK_PART_GRAPHICS | HK_PART_ROUTINES) && saved->fields[0] == HK_FIELD_LEFT);
    CHECK(saved->ram[HK_TARGET_NES] == 0x400 && saved->ram[HK_TARGET_MSX] == 0xE400);
    CHECK(saved->zero_page == 0x40 && saved->oam == 0x700);
    IS(project->play.demo, "none");
    IS(project->play.player, "héro");
    IS(project->play.shot, "rock");
    IS(project->play.map, "cave");
    IS(project->play.camera[HK_CAMERA_Y_HI], "v1_hk_camera_y+1");
}

static void read_every_key(const HkProject *project)
{
    read_the_sprites(project);
    read_the_groups(project);
    read_the_map_and_settings(project);
}

static void make_and_export(const HkProject *released)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "dart", 8, 8), NULL, HK_DIRECTION_UP);
    HkFrame *frame = hk_pose_add_frame(pose);
    hk_frame_set_box(frame, "hit", (HkBox){1, 2, 5, 3});
    hk_pose_add_frame_copy(pose, frame);
    hk_project_set_box_colour(project, "hit", 0x123456);
    g_ptr_array_add(hk_project_add_group(project, "shots", 4)->sprites, g_strdup("dart"));
    hk_project_add_check(project, "shots", "hit", "shots", "hit");
    g_autoptr(GPtrArray) warnings = hk_project_warnings(project);
    CHECK(hk_project_validate(project, NULL) && warnings->len == 0);

    HkExportOptions options, copy;
    hk_export_options_init(&options);
    options.format = HK_FORMAT_BIN;
    hk_export_options_copy(&copy, &options);
    g_autoptr(GBytes) tables = hk_export(project, &copy, NULL, NULL);
    g_autoptr(GBytes) expected = g_bytes_new("\2\2\4\4\1\1\5\5", 8);
    CHECK(g_bytes_equal(tables, expected) && hk_format_target(HK_FORMAT_SDAS, HK_TARGET_NES) == HK_TARGET_MSX);
    hk_export_options_clear(&copy);

    hk_project_add_map(project, "room", 16, 2, 2);
    hk_project_add_map_copy(project, hk_project_find_map(released, "cave"));
    g_autoptr(GError) error = NULL;
    CHECK(!hk_project_validate(project, &error) && g_error_matches(error, HK_ERROR, HK_ERROR_INVALID));
    hk_project_add_sprite_copy(project, hk_project_find_sprite(released, "ground"));
    CHECK(hk_project_validate(project, NULL));
}

static void import_a_tile(const HkProject *released)
{
    static const char tile[16] = {(char)0x80};
    HkImportFormat format;
    CHECK(hk_import_detect(tile, sizeof tile, "dot.chr", &format, NULL) && format == HK_IMPORT_CHR);
    IS(hk_import_format_words[format], "chr");
    IS(hk_import_option_info(HK_IMPORT_OPTION_NAME)->word, "name");
    CHECK(hk_import_format_titles[format] != NULL);

    HkImportOptions options = {0};
    hk_import_options_set(&options, HK_IMPORT_OPTION_NAME, "speck");
    hk_import_options_recall(&options, released, NULL, "dot.chr");
    CHECK(g_file_set_contents("dot.chr", tile, sizeof tile, NULL));
    g_autoptr(HkImport) parsed = hk_import_parse(tile, sizeof tile, "dot.chr", &options, NULL);
    g_autoptr(HkImport) loaded = hk_import_load("dot.chr", &options, NULL);
    g_autoptr(HkProject) merged = hk_import_into(released, NULL, loaded, NULL, NULL);
    CHECK(hk_project_find_sprite(parsed->project, "speck") && hk_project_find_sprite(merged, "speck"));
    hk_import_options_clear(&options);
}

int main(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = hk_project_load("every-key.hitkit", &error);
    g_assert_no_error(error);
    read_every_key(project);

    /* Nothing is lost by copying it, saving it and opening it again. */
    g_autoptr(HkProject) copy = hk_project_copy(project);
    CHECK(hk_project_save(copy, "again.hitkit", NULL));
    g_autoptr(HkProject) saved = hk_project_load("again.hitkit", NULL);
    g_autofree char *text = hk_project_to_text(saved);
    g_autoptr(HkProject) parsed = hk_project_parse(text, strlen(text), "again", NULL);
    read_every_key(parsed);

    use_the_rule();
    make_and_export(project);
    import_a_tile(project);
    return 0;
}
