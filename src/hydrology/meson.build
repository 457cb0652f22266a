sources += files(
  'drainage.c',
  'erosion.c',
  'first_erosion.c',
  'hollows.c',
  'land.c',
  'stream_power.c',
  'waterways.c',
)
