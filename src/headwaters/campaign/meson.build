sources += files(
  'built_in.c',
  'draft_service.c',
  'drafts.c',
  'old_solutions.c',
  'progress.c',
)
