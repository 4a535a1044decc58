sdk_sources += files(
)
