sdk_sources += files(
  'msx.c',
  'nes.c',
  'routines.c',
  'targets.c',
  'tms_palettes.c',
  'video.c',
)
subdir('nes')
subdir('msx')
sdk_sources += gnome.compile_resources('slots-resource', 'slots.gresource.xml', c_name: 'hk_slots')
sdk_sources += gnome.compile_resources('extras-resource', 'extras.gresource.xml', c_name: 'hk_extras')
