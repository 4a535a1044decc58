tools_sources += files(
  'cast.c',
  'cast_choices.c',
  'cast_fit.c',
  'cast_map.c',
  'cast_places.c',
  'cast_scenery.c',
  'cast_tables.c',
  'launch.c',
  'swap.c',
)

tools_sources += gnome.compile_resources(
  'launch-resource',
  'launch.gresource.xml',
  source_dir: meson.project_source_root(),
  c_name: 'hk_launch',
)
