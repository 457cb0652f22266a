suites += {'folder': 'sculpt', 'names': ['brush', 'reshaping', 'sculpting']}
