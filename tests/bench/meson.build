nes_bench = executable('bench-nes', files('../support/nestopia.c', 'nes_bench.c'), dependencies: [cores_dep, glib_dep])
foreach subject : ['speed', 'memory']
  benchmark('nes-' + subject, nes_bench, args: [subject, meson.project_build_root() / 'arrow-mace.nes'], timeout: 900)
endforeach
