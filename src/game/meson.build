sources += files(
  'actions.c',
  'camera_actions.c',
  'dispatch.c',
  'game.c',
  'hud.c',
  'minimap.c',
  'number_pad.c',
  'recording.c',
  'scenery_actions.c',
)
