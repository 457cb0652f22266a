libraries += dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system')
