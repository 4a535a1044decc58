routine_templates += ['maps/cells.inc', 'maps/cell', 'maps/select']
sdk_sources += files('lower.c', 'shapes.c', 'tables.c')
