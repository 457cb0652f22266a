suites += {'folder': 'screens', 'names': ['menus', 'panels']}
