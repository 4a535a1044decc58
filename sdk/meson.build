sdk_include = include_directories('include')
sdk_deps = [glib_dep, jansson_dep, png_dep, zlib_dep, expat_dep, zstd_dep, math_dep]
sdk_sources = []

subdir('asm')
subdir('collide')
subdir('export')
subdir('import')
subdir('project')
subdir('routines')
subdir('targets')
subdir('text')
subdir('unit')

# Only what the headers in include/ declare is visible outside the shared library.
sdk_library = static_library(
  'hitkit-sdk',
  sdk_sources,
  c_args: strict_args + (get_option('fuzz') ? ['-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION'] : []),
  include_directories: [root_include, sdk_include],
  dependencies: sdk_deps,
  gnu_symbol_visibility: 'hidden',
  pic: true,
  override_options: ['c_std=c17'],
)
sdk_dep = declare_dependency(
  link_with: sdk_library,
  include_directories: [root_include, sdk_include],
  dependencies: sdk_deps,
)

# The host library. The programs link the static one above, so they run wherever they are copied.
host_library = library(
  'hitkit',
  objects: sdk_library.extract_all_objects(recursive: true),
  dependencies: sdk_deps,
  version: meson.project_version(),
  build_by_default: standalone,
  install: standalone or get_option('default_library') != 'static',
)
hitkit_dep = declare_dependency(link_with: host_library, include_directories: sdk_include, dependencies: glib_dep)
meson.override_dependency('hitkit', hitkit_dep)

if standalone
  install_subdir('include/hitkit', install_dir: get_option('includedir'))
  import('pkgconfig').generate(
    host_library,
    description: 'Hitboxes and exact collision for NES and MSX games',
    requires: 'glib-2.0 >= 2.74',
  )
endif
