sdk_sources += files(
)
subdir('nes')
subdir('msx')
