project(
  'hitkit',
  'c',
  version: '2.0.0',
  license: ['MIT', '0BSD'],
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
standalone = not meson.is_subproject()

add_project_arguments(
  # On macOS the first would hide flock.
  host_machine.system() != 'darwin' ? '-D_POSIX_C_SOURCE=200809L' : '-D_DARWIN_C_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DHK_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

# Clang 14 calls a g_autofree variable unused if it only holds memory.
if cc.get_id() == 'clang' and cc.version().version_compare('< 15')
  add_project_arguments('-Wno-unused-variable', language: 'c')
endif

# For the product's source. Criterion's macros do not pass -Wconversion.
strict_args = ['-Wconversion', '-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wvla']

glib_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
jansson_dep = dependency('jansson', include_type: 'system')
png_dep = dependency('libpng', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
expat_dep = dependency('expat', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')
math_dep = cc.find_library('m', required: false)

# Private headers are included by their path from here: "cores/cpu/z80.h".
root_include = include_directories('.')

subdir('sdk')
subdir('cores')
subdir('editor')

program_resources = []
if host_machine.system() == 'windows'
  program_resources = import('windows').compile_resources(
    'editor/share/windows/hitkit.rc',
    depend_files: ['editor/share/windows/hitkit.ico', 'editor/share/windows/hitkit.manifest'],
    include_directories: include_directories('editor/share/windows'),
  )
endif

# The programs are declared here so that they land in the top of the build folder.
hitkit = executable(
  'hitkit',
  cli_sources,
  program_resources,
  c_args: strict_args,
  dependencies: tools_dep,
  build_by_default: standalone,
  install: standalone,
)
meson.override_find_program('hitkit', hitkit)

# A parent project gets the library and the command, and needs no assembler, GTK or Criterion.
if not standalone
  subdir_done()
endif

subdir('editor/share')

# Making the demos' ROMs runs hitkit.
if meson.can_run_host_binaries()
  subdir('examples')
  arrow_mace = custom_target('arrow-mace.nes', kwargs: arrow_mace_rom)
  rocket = custom_target('rocket.rom', kwargs: rocket_rom)
  demos = [arrow_mace, rocket]

  # Beside a ROM, its project lets `hitkit play` and `hitkit run` see the boxes.
  foreach project : [arrow_mace_project, rocket_project]
    demos += import('fs').copyfile(project, install: true, install_dir: demo_dir)
  endforeach
endif

if get_option('gui')
  subdir('editor/gtk')
  hitkit_editor = executable(
    'hitkit-editor',
    'editor/gtk/main.c',
    program_resources,
    # On Windows, SDL's flags rename main for its own start-up code.
    c_args: strict_args + ['-Umain'],
    dependencies: gtk_dep,
    win_subsystem: 'windows',
    install: true,
  )
endif

if get_option('tests')
  subdir('tests')
endif
