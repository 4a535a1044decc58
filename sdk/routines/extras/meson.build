sdk_sources += files(
  'bodies.c',
  'checks.c',
  'emit.c',
  'extras.c',
  'maps.c',
)
