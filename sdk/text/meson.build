sdk_sources += files(
  'error.c',
)
