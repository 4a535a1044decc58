gtk_sources = files(
)
gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

subdir('play')

gtk_library = static_library('hitkit-gtk', gtk_sources, c_args: strict_args, dependencies: [play_dep, gtk_deps])
gtk_dep = declare_dependency(link_with: gtk_library, dependencies: [play_dep, gtk_deps])
