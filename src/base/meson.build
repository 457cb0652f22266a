base_sources = files(
  'error.c',
  'memory.c',
  'text.c',
)
base_needs = [declare_dependency(include_directories: src_include), libm]
base = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_needs),
  dependencies: base_needs,
)
