libraries += dependency('libcjson', include_type: 'system')
