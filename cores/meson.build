cores_sources = files(
  'cpu/m6502.c',
  'machines/bare_6502.c',
  'cpu/z80.c',
  'machines/bare_z80.c',
  'machines/keyboard.c',
  'audio/ay38910.c',
  'audio/step_mixer.c',
  'video/tms9918.c',
  'video/tms9918_background.c',
  'video/tms9918_sprites.c',
  'machines/foreign_file.c',
  'machines/z80_board.c',
  'machines/msx/bios.c',
  'machines/msx/identify.c',
  'machines/msx/mapper.c',
  'machines/msx/msx.c',
  'machines/msx/wiring.c',
  'machines/machine.c',
)

cores_library = static_library(
  'hitkit-cores',
  cores_sources,
  c_args: strict_args,
  include_directories: [root_include, sdk_include],
)
cores_dep = declare_dependency(
  link_with: cores_library,
  include_directories: [root_include, sdk_include],
  dependencies: math_dep,
)
