sdk_sources += files(
  'msx.c',
  'nes.c',
  'targets.c',
  'tms_palettes.c',
  'video.c',
)
