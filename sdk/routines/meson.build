# Each template has a source for both CPUs: NAME.s in 6502/ and NAME.asm in z80/, or a NAME.inc in each.
routine_templates = ['common.inc', 'init', 'slots.inc']
# Those that have no twin, by their whole path.
single_templates = ['init.inc', 'slots.inc']

sdk_sources += files(
  'body.c',
  'check_plan.c',
  'lowering.c',
  'memory.c',
  'setting.c',
  'slots.c',
  'unused.c',
)

subdir('drawing')
subdir('maps')
subdir('moves')
subdir('checks')
subdir('pairs')

template_entries = []
foreach path : single_templates
  template_entries += '<file>@0@</file>'.format(path)
endforeach
foreach cpu, suffix : {'6502': '.s', 'z80': '.asm'}
  foreach name : routine_templates
    template_entries += '<file>@0@/@1@@2@</file>'.format(cpu, name, name.endswith('.inc') ? '' : suffix)
  endforeach
endforeach
sdk_sources += gnome.compile_resources(
  'templates-resource',
  configure_file(
    input: 'templates.gresource.xml.in',
    output: 'templates.gresource.xml',
    configuration: {'FILES': '\n    '.join(template_entries)},
  ),
  source_dir: '.',
  c_name: 'hk_templates',
)
