sources += files(
  'corners.c',
  'gardens.c',
  'heights.c',
  'menu.c',
  'signs.c',
)
