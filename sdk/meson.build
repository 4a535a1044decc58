sdk_include = include_directories('include')
sdk_deps = [glib_dep, jansson_dep, png_dep, zlib_dep, expat_dep, math_dep]
sdk_sources = []

subdir('asm')
subdir('collide')
subdir('export')
subdir('import')
subdir('project')
subdir('targets')
subdir('text')

# Only what the headers in include/ declare is visible outside the shared library.
sdk_library = static_library(
  'hitkit-sdk',
  sdk_sources,
  c_args: strict_args,
  include_directories: [root_include, sdk_include],
  dependencies: sdk_deps,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
sdk_dep = declare_dependency(
  link_with: sdk_library,
  include_directories: [root_include, sdk_include],
  dependencies: sdk_deps,
)
