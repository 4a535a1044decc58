routine_templates += [
  'motion/sweep',
  'motion/swept',
  'pairs/fetch',
  'pairs/mask_table',
  'pairs/masks',
  'pairs/measure',
  'pairs/pairs.inc',
  'pairs/pixel',
  'pairs/point',
]

sdk_sources += files('masks.c', 'pairs.c')
