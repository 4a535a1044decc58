subdir('extras')
subdir('boxes')
subdir('debugger')
subdir('games')
