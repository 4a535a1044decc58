sdk_sources += files(
  'template.c',
  'template_value.c',
)
