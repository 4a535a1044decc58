sdk_sources += files(
  'check_plan.c',
)
