suites += {
  'folder': 'document',
  'names': ['answers', 'damaged_journals', 'file_dialogs', 'losing_nothing', 'map_switching', 'reading_dialog', 'recovery', 'saved_copies',
            'saving_edits', 'saving_keeps', 'saving_trouble', 'document_tours', 'glimpses'],
}
suites += {'folder': 'document', 'names': ['waiting'], 'link_args': '-Wl,--wrap=task_poll'}
fuzzers += ['document/fuzz_journal', 'document/fuzz_stores']
