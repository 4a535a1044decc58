# What the command and the window share.
tools_sources = []

subdir('edit')
subdir('proof')
subdir('debugger')
subdir('playground')

tools_library = static_library(
  'hitkit-tools',
  tools_sources,
  c_args: strict_args,
  dependencies: [sdk_dep, cores_dep],
  build_by_default: standalone,
)
tools_dep = declare_dependency(link_with: tools_library, dependencies: [cores_dep, sdk_dep])

subdir('cli')
