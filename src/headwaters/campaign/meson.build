sources += files(
  'built_in.c',
  'draft_service.c',
  'drafts.c',
  'progress.c',
)
