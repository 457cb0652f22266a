render_sources = files(
  'boxes.c',
  'canvas.c',
  'effects_panel.c',
  'figures.c',
  'help.c',
  'hud.c',
  'labels.c',
  'minimap.c',
  'renderer.c',
  'round_cards.c',
  'round_guides.c',
  'sprites.c',
  'ui.c',
)
render_needs = [effects, sdl_ttf]
render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_needs),
  dependencies: render_needs,
)
