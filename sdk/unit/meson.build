sdk_sources += files(
  'unit.c',
)
