formats_sources = files(
  'embedded.c',
  'exif.c',
  'file.c',
  'format_png.c',
  'georeference.c',
  'map_file.c',
  'map_format.c',
  'map_write.c',
  'numbers.c',
  'picture.c',
  'png_write.c',
  'raster.c',
  'terrain_tile.c',
  'writing.c',
)
formats_needs = [game, sdl, sdl_image, cjson, libpng, libtiff, libjpeg, libwebp]
formats = declare_dependency(
  link_with: static_library('formats', formats_sources, embedded_files, dependencies: formats_needs),
  dependencies: formats_needs,
)
