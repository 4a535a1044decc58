nes_bench = executable('bench-nes', files('../support/nestopia.c', 'measure.c', 'nes_bench.c'), dependencies: [cores_dep, glib_dep])
foreach subject : ['speed', 'memory']
  benchmark('nes-' + subject, nes_bench, args: [subject, meson.project_build_root() / 'arrow-mace.nes'], timeout: 900)
endforeach

z80ex_dep = cc.find_library('z80ex', required: false, disabler: true)
msx_bench = executable('bench-msx', files('measure.c', 'msx_bench.c'), dependencies: [test_dep, z80ex_dep])
foreach name, filter : {'z80-speed': 'speed/z80', 'msx-speed': 'speed/msx', 'msx-memory': 'memory/msx'}
  benchmark(name, msx_bench, args: ['--filter', filter], timeout: 900)
endforeach
benchmark(
  'asm',
  executable('bench-asm', files('asm_bench.c'), dependencies: sdk_dep),
  args: files('../unit/asm/everything.hitkit'),
)

benchmark(
  'rewind',
  executable('bench-rewind', files('measure.c', 'rewind_bench.c') + debugger_games, dependencies: test_dep),
  args: ['--jobs', '1'],
  timeout: 900,
)

benchmark(
  'import',
  executable('bench-import', files('import_bench.c', 'measure.c') + import_fixture, dependencies: test_dep),
  args: ['--jobs', '1'],
  timeout: 900,
)
benchmark('limits', find_program('hostile_files'), args: [hitkit], timeout: 900)
