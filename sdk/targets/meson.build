sdk_sources += files(
  'targets.c',
)
subdir('nes')
subdir('msx')
