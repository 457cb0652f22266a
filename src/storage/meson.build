sources += files(
  'fingerprint.c',
  'journal.c',
  'journal_header.c',
  'json_store.c',
  'level_file.c',
  'level_progress.c',
  'level_text.c',
  'palette_file.c',
  'preferences.c',
  'recent_maps.c',
  'recording_file.c',
  'scores.c',
)
