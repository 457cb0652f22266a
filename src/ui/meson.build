sources += files(
  'hud.c',
  'minimap.c',
  'modes/beacons/round_cards.c',
  'modes/beacons/round_guides.c',
  'screens/effects_panel.c',
  'screens/help.c',
  'ui.c',
)
