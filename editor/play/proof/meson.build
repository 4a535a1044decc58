play_sources += files(
  'claim.c',
  'cost.c',
  'cpu_6502.c',
  'lineup.c',
  'one_pair.c',
  'rig.c',
  'verify.c',
  'verify_boxes.c',
  'workload.c',
)
