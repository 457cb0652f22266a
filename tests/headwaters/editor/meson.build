suites += {'folder': 'headwaters/editor', 'names': ['editor', 'editor_proving', 'my_levels'], 'helpers': static_library('editor_steps', 'steps.c', dependencies: test_support)}
