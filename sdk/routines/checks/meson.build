sdk_sources += files(
  'describe.c',
  'describe_method.c',
  'frame_plan.c',
  'lower.c',
)
foreach name : [
  'columns',
  'confirm.inc',
  'copied',
  'edges',
  'edges.inc',
  'frame',
  'list',
  'meeting.inc',
  'one_pair.inc',
  'placed',
  'settle.inc',
  'shows',
  'sieve',
  'sieve.inc',
  'test',
  'test_inline',
]
  routine_templates += 'checks' / name
endforeach
single_templates += ['6502/checks/bands.s', 'checks/terms.inc']
foreach name : ['any_shows.asm', 'boxes.inc', 'place.asm']
  single_templates += 'z80/checks' / name
endforeach
