# Each folder adds its sources and the libraries that it is the first to need.
sources = []
libraries = []

# In dependency order: a folder includes only itself and those before it.
subdir('base')
subdir('terrain')
subdir('hydrology')
subdir('platform')
subdir('formats')
subdir('gl')
subdir('effects')
subdir('ui')
subdir('audio')
subdir('stage')
subdir('land')
subdir('photo')
subdir('export')
subdir('film')
subdir('game')
subdir('document')
subdir('headwaters')
subdir('sculpt')
subdir('beacons')
subdir('studio')
subdir('screens')
subdir('app')
subdir('cli')

# All but main(), for the game and its tests to link with.
core = declare_dependency(
  link_with: static_library('core', sources, dependencies: libraries),
  include_directories: include_directories('.'),
  dependencies: libraries,
)
