suites += {'folder': 'ui', 'names': ['drops', 'front_door', 'links', 'mouse', 'phone', 'pointing', 'round_list', 'typesetter']}
