routine_templates += ['drawing/group', 'drawing/list', 'drawing/turns']

sdk_sources += files('drawing.c', 'pictures.c')
