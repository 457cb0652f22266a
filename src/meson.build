# One library a folder. Each may use only those before it.
src_include = include_directories('.')

subdir('base')
subdir('terrain')
subdir('game')
game_file_sources = files('formats/palette_file.c', 'formats/recording.c', 'formats/scores.c')
subdir('formats')
subdir('gl')
subdir('effects')
subdir('render')
subdir('app')
