sources += files(
  'course.c',
  'isle.c',
  'isle_boxes.c',
  'isle_stage.c',
  'level_map.c',
  'map_hud.c',
  'service.c',
)
