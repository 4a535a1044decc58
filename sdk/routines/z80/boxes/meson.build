sdk_sources += files(
  'lower.c',
  'shapes.c',
  'strategy.c',
)
sdk_sources += gnome.compile_resources('z80-boxes-resource', 'boxes.gresource.xml', c_name: 'hk_z80_boxes')
