sources += files(
  'height_dialog.c',
  'hud.c',
  'mode.c',
  'service.c',
  'rules/brush.c',
  'rules/sculptor.c',
)
