criterion_dep = dependency('criterion', include_type: 'system')

test_support_library = static_library(
  'test-support',
  files(
    'support/kept.c',
    'support/loudness.c',
    'support/nes_cartridge.c',
    'support/nes_rig.c',
    'support/nestopia.c',
    'support/openmsx.c',
    'support/playing.c',
    'support/storage.c',
    'support/support.c',
    'support/z80_rig.c',
  ),
  c_args: [
    '-DHK_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    '-DHK_BUILD_DIR="@0@"'.format(meson.project_build_root()),
  ],
  dependencies: [criterion_dep, tools_dep, png_dep],
)
test_dep = declare_dependency(link_with: test_support_library, dependencies: [criterion_dep, tools_dep])

# Each folder adds its Criterion programs: 'name', 'sources', and optionally
# 'dependencies' (libraries) and 'depends' (what must be built before it runs).
test_programs = []

subdir('unit')
subdir('conformance')
subdir('target')
subdir('cli')
subdir('install')
subdir('pinned')
subdir('fuzz')
subdir('bench')
if get_option('gui')
  subdir('gui')
endif

# Without these, Criterion lets a sanitizer's finding pass.
test_environment = {
  'ASAN_OPTIONS': 'abort_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
}

foreach program : test_programs
  test(
    program['name'],
    executable(
      'test-' + program['name'],
      program['sources'],
      dependencies: [test_dep] + program.get('dependencies', []),
    ),
    args: ['--jobs', '1', '--tap=' + meson.current_build_dir() / program['name'] + '.tap'],
    depends: [hitkit] + program.get('depends', []),
    env: test_environment,
    timeout: 1200,
  )
endforeach
