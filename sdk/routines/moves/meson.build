routine_templates += [
  'moves/carry',
  'moves/entry.inc',
  'moves/hills',
  'moves/look',
  'moves/mover',
  'moves/nearby.inc',
  'moves/queries',
  'moves/quick.inc',
  'moves/settle',
  'moves/solids',
  'moves/state.inc',
  'moves/stroll.inc',
  'moves/travel',
  'moves/walk',
  'moves/window',
]
single_templates += ['moves/stroll.inc', 'moves/terms.inc']
sdk_sources += files('lower.c', 'mover.c')
