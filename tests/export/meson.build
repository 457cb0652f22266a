suites += {
  'folder': 'export',
  'names': ['drapes', 'engines', 'export_page', 'export_panel', 'letter', 'level_design', 'meshes',
            'preparing', 'seas', 'top_pictures', 'true_size', 'work_in_order', 'worlds'],
  'helpers': static_library('export_readers', 'controls.c', 'grids.c', 'models.c',
                            dependencies: [test_support, dependency('libwebpdemux')]),
}
