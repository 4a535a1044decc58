routine_templates += ['drawing/group', 'drawing/list', 'drawing/turns']
single_templates += 'drawing/group.inc'

sdk_sources += files('drawing.c', 'pictures.c')
