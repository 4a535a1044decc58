sdk_sources += files(
  'box_form.c',
  'boxes.c',
)
sdk_sources += gnome.compile_resources(
  'nes-boxes-resources',
  'boxes.gresource.xml',
  c_name: 'hk_nes_boxes',
)
