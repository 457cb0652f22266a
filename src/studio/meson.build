sources += files(
  'caption.c',
  'choices.c',
  'filter.c',
  'hud.c',
  'mode.c',
  'print.c',
  'service.c',
  'stage.c',
  'title_dialog.c',
  'viewfinder.c',
)
