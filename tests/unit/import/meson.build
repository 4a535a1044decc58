import_fixture = files('fixture.c')
test_programs += {
  'name': 'import',
  'sources': import_fixture + files(
    'again.c',
    'again_maps_test.c',
    'again_random_test.c',
    'again_tags_test.c',
    'again_test.c',
    'aseprite_test.c',
    'chips_test.c',
    'colours_test.c',
    'command_test.c',
    'cost_test.c',
    'ldtk_test.c',
    'levels_test.c',
    'listing_test.c',
    'png_test.c',
    'sharing_test.c',
    'sheet_test.c',
    'tiled_test.c',
  ),
}
