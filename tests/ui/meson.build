suites += {'folder': 'ui', 'names': ['drops', 'links', 'mouse', 'phone', 'pointing', 'round_list', 'typesetter']}
