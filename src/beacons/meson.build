sources += files(
  'hud.c',
  'leave_dialog.c',
  'mode.c',
  'scores.c',
  'service.c',
  'stage.c',
  'rules/course.c',
  'rules/round.c',
  'rules/route.c',
)
