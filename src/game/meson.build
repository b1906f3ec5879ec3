core_sources += files(
  'draft.c',
  'event.c',
  'formation.c',
  'history.c',
  'post.c',
  'scenario.c',
  'state.c',
  'thing.c',
)
