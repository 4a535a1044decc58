subdir('extras')
subdir('boxes')
subdir('debugger')
