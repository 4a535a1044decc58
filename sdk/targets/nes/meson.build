sdk_sources += files(
)
subdir('boxes')
