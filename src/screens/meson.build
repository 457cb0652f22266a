sources += files(
  'effects_panel.c',
  'explore.c',
  'export_panel.c',
  'gallery.c',
  'help.c',
  'play_menu.c',
  'scenery_panel.c',
  'settings.c',
  'workshop.c',
)
