sdk_sources += files(
  'mask.c',
  'motion.c',
  'tiles.c',
)
