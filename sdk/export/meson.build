subdir('dialects')

sdk_sources += files(
  'art.c',
  'art/as_placed.c',
  'art/background.c',
  'art/cover.c',
  'art/layers.c',
  'art/packing.c',
  'art/reuse.c',
  'assemble_unit.c',
  'export.c',
  'graphics.c',
  'lower.c',
  'lower_constants.c',
  'lower_graphics.c',
  'lower_objects.c',
  'lower_tables.c',
  'lower_tileset.c',
  'names.c',
  'pieces.c',
  'print.c',
  'ram.c',
)
