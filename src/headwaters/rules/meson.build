sources += files(
  'board.c',
  'pieces.c',
  'play.c',
  'trial.c',
  'water.c',
)
