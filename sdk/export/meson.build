sdk_sources += files(
  'check_plan.c',
  'fields.c',
  'graphics.c',
  'lower.c',
  'lower_constants.c',
  'lower_drawing.c',
  'lower_graphics.c',
  'lower_slots.c',
  'lower_tables.c',
  'lower_tileset.c',
  'unit.c',
)
subdir('extras')
