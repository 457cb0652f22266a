suites += {'folder': 'sculpt', 'names': ['brush']}
