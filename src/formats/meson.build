formats_sources = files(
  'embedded.c',
  'file.c',
)
formats_needs = [game, sdl, sdl_image, cjson, libpng, libtiff, libjpeg, libwebp]
formats = declare_dependency(
  link_with: static_library('formats', formats_sources, embedded_files, dependencies: formats_needs),
  dependencies: formats_needs,
)
