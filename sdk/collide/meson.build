sdk_sources += files(
  'box.c',
  'draw.c',
  'mask.c',
  'motion.c',
  'tiles.c',
)
