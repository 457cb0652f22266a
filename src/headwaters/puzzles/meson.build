sources += files(
  'land_board.c',
  'naive_solvers.c',
  'puzzle.c',
  'reach.c',
)
