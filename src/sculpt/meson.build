sources += files(
  'hud.c',
  'mode.c',
  'reshape_dialog.c',
  'service.c',
  'rules/brush.c',
  'rules/sculptor.c',
)
