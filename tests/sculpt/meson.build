suites += {'folder': 'sculpt', 'names': ['brush', 'reshaping', 'sculpting', 'sculpting_tours']}
