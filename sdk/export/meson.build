sdk_sources += files(
  'check_plan.c',
  'fields.c',
  'unit.c',
)
