# One library a folder. Each may use only those before it.
src_include = include_directories('.')

subdir('base')
subdir('terrain')
subdir('game')
subdir('formats')
subdir('gl')
subdir('effects')
subdir('render')
subdir('app')
