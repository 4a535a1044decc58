subdir('extras')
