sources += files(
  'animation.c',
  'drape_fit.c',
  'engines.c',
  'exporters.c',
  'glb.c',
  'job.c',
  'join.c',
  'layer.c',
  'mesh.c',
  'model.c',
  'preparation.c',
  'stl.c',
  'summary.c',
  'triangulate.c',
  'vox.c',
)

libraries += dependency('libwebpmux', include_type: 'system')
