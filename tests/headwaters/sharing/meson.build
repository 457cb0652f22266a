suites += {'folder': 'headwaters/sharing', 'names': ['level_codes']}
