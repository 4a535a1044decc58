subdir('extras')
subdir('boxes')
