suites += {'folder': 'sculpt', 'names': ['brush', 'sculpting']}
