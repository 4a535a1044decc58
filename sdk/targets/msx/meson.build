subdir('boxes')
