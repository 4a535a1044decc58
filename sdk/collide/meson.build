sdk_sources += files(
  'box.c',
  'mask.c',
  'motion.c',
  'tiles.c',
)
