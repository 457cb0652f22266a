suites += {'folder': 'photo', 'names': ['photo_light', 'photo_pictures']}

executable('benchmark_scene', 'benchmark_scene.c', dependencies: core, build_by_default: false)
