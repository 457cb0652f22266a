sources += files(
  'animation.c',
  'engine.c',
  'export.c',
  'export_options.c',
  'ground_scale.c',
  'heights_export.c',
  'join.c',
  'layer.c',
  'preparation.c',
  'reshape.c',
  'summary.c',
  'top_view.c',
  'mesh/delaunay.c',
  'mesh/mesh.c',
  'mesh/refine.c',
  'mesh/worst_cell.c',
  'models/glb.c',
  'models/model_export.c',
  'models/stl.c',
  'models/vox.c',
)

libraries += dependency('libwebpmux', include_type: 'system')
