export_readers = static_library('export_readers', 'controls.c', 'grids.c', 'models.c', dependencies: test_support)
suites += {
  'folder': 'export',
  'names': ['areas', 'bundles', 'drapes', 'engines', 'export_page', 'export_panel', 'forecast', 'joined_parts', 'letter',
            'level_design', 'meshes', 'preparing', 'prints', 'seas', 'tiles', 'top_pictures', 'true_size',
            'work_in_order', 'worlds', 'export_tours'],
  'helpers': export_readers,
}
