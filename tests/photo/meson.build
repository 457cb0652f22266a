suites += {'folder': 'photo', 'names': []}
