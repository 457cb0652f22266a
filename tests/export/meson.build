suites += {
  'folder': 'export',
  'names': ['clips', 'engines', 'export_page', 'export_panel', 'letter', 'level_design', 'meshes', 'preparing',
            'top_pictures', 'work_in_order'],
  'helpers': static_library('export_readers', 'controls.c', 'grids.c', 'models.c',
                            dependencies: [test_support, dependency('libwebpdemux')]),
}
