sources += files(
  'actions.c',
  'dispatch.c',
  'game.c',
  'handle_effects.c',
  'handle_play.c',
  'handle_view.c',
  'handle_window.c',
  'modes/beacons/course.c',
  'modes/beacons/round.c',
  'modes/beacons/route.c',
  'modes/sculpt/sculptor.c',
  'screens/panel_rows.c',
)
