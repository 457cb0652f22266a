game_sources = files(
  'actions.c',
  'camera.c',
  'classic.c',
  'colouring.c',
  'commands.c',
  'course.c',
  'diorama.c',
  'effect_stack.c',
  'framing.c',
  'game.c',
  'grid.c',
  'lattice.c',
  'marks.c',
  'panel.c',
  'patch.c',
  'projection.c',
  'props.c',
  'round.c',
  'route.c',
  'sculptor.c',
)
game_needs = [terrain]
game = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: game_needs),
  dependencies: game_needs,
)
