sources += files(
  'corners.c',
  'gardens.c',
  'heights.c',
  'menu.c',
  'parts.c',
  'result.c',
  'signs.c',
)
