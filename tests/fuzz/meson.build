test_programs += {'name': 'wild-z80', 'sources': files('z80_machines_test.c')}

fuzz_library = static_library(
  'fuzz-targets',
  files(
    'import.c',
    'play.c',
    'project.c',
    'targets.c',
  ),
  dependencies: play_dep,
)
fuzz_dep = declare_dependency(link_with: fuzz_library, dependencies: play_dep)
test_programs += {'name': 'fuzz-replay', 'sources': files('replay_test.c'), 'dependencies': [fuzz_dep]}

if get_option('fuzz')
  foreach name : [
    'project',
    'rom',
    'symbols',
    'script',
    'png',
    'aseprite',
    'aseprite-json',
    'chr',
    'nss',
    'msb',
    'tinysprite',
    'sc2',
    'asm',
    'tiled',
  ]
    executable(
      'fuzz-' + name,
      'libfuzzer.c',
      c_args: '-DFUZZ_TARGET="@0@"'.format(name),
      link_args: '-fsanitize=fuzzer',
      dependencies: fuzz_dep,
    )
  endforeach
endif
