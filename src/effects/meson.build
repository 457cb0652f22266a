effects_sources = files(
  '../game/effect_stack.c',
)
effects_needs = [gl]
effects = declare_dependency(
  link_with: static_library('effects', effects_sources, dependencies: effects_needs),
  dependencies: effects_needs,
)
