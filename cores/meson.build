cores_sources = files(
  'cpu/m6502.c',
  'machines/bare_6502.c',
  'cpu/z80.c',
  'machines/bare_z80.c',
  'machines/keyboard.c',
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
