app_sources = files(
  'command_bench.c',
  'command_convert.c',
  'command_effects.c',
  'command_info.c',
  'command_render.c',
  'command_replay.c',
  'command_solve.c',
  'command_window.c',
  'commands.c',
  'loader.c',
  'map_options.c',
  'map_spec.c',
  'option_table.c',
  'options.c',
  'report.c',
  'session.c',
  'stage.c',
  'usage.c',
)
app_needs = [render]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)
