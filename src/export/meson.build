libraries += dependency('libwebpmux', include_type: 'system')
