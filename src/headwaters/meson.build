sources += files(
  'boards.c',
  'land_boards.c',
  'level_file.c',
  'level_text.c',
  'mode.c',
  'preview.c',
  'puzzle_service.c',
  'service.c',
)

subdir('rules')
subdir('prover')
subdir('puzzles')
subdir('campaign')
subdir('sharing')
subdir('daily')
subdir('draw')
subdir('hud')
subdir('editor')
subdir('map')
