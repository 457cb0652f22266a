# Each folder adds its sources and the libraries that it is the first to need.
sources = []
libraries = []

# In dependency order: a folder includes only itself and those before it.
subdir('base')
subdir('terrain')
subdir('hydrology')
subdir('scene')
subdir('game')
subdir('platform')
subdir('formats')
subdir('storage')
subdir('export')
subdir('gl')
subdir('effects')
subdir('render')
subdir('ui')
subdir('audio')
subdir('app')
subdir('cli')

# All but main(), for the game and its tests to link with.
core = declare_dependency(
  link_with: static_library('core', sources, dependencies: libraries),
  include_directories: include_directories('.'),
  dependencies: libraries,
)
