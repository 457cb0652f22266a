sources += files(
  'level_map.c',
)
