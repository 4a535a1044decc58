sdk_sources += files(
  'box.c',
  'draw.c',
  'hills.c',
  'look.c',
  'mask.c',
  'motion.c',
  'settle.c',
  'step.c',
  'tiles.c',
  'walk.c',
)
