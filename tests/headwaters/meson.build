bots = static_library('headwaters_bots', 'bots.c', 'tinkerer.c', dependencies: test_support)
suites += {'folder': 'headwaters', 'names': ['boards', 'campaign', 'controls', 'island', 'level_files', 'pieces', 'prover', 'reading', 'verdicts', 'water'], 'helpers': bots}
suites += {'folder': 'headwaters', 'names': ['board_tours']}
suites += {'folder': 'headwaters', 'names': ['in_background'], 'link_args': '-Wl,--wrap=task_poll'}
fuzzers += 'headwaters/fuzz_level'

executable('board_frames', 'board_frames.c', dependencies: test_support)
executable('trial_speed', 'trial_speed.c', dependencies: test_support)

subdir('campaign')
subdir('editor')
subdir('daily')
subdir('map')
subdir('puzzles')
subdir('sharing')
