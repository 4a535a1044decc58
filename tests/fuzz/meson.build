test_programs += {'name': 'wild-z80', 'sources': files('z80_machines_test.c')}

fuzz_library = static_library(
  'fuzz-targets',
  files(
    'import.c',
    'play.c',
    'project.c',
    'targets.c',
  ),
  dependencies: tools_dep,
)
fuzz_dep = declare_dependency(link_with: fuzz_library, dependencies: tools_dep)
test_programs += {'name': 'fuzz-replay', 'sources': files('replay_test.c'), 'dependencies': [fuzz_dep]}

# Built in every configuration, so that the linters see it.
fuzz_entry = static_library('fuzz-entry', 'libfuzzer.c', dependencies: tools_dep)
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
    'ldtk',
  ]
    executable(
      'fuzz-' + name,
      link_whole: fuzz_entry,
      link_args: '-fsanitize=fuzzer',
      dependencies: fuzz_dep,
    )
  endforeach
endif
