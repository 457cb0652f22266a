sources += files(
  'actions.c',
  'camera_actions.c',
  'dispatch.c',
  'game.c',
  'hud.c',
  'instruments.c',
  'minimap.c',
  'recording.c',
  'recording_file.c',
  'scenery_actions.c',
)
