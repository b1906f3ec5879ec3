core_sources += files(
  'cards.c',
  'draft.c',
  'event.c',
  'formation.c',
  'history.c',
  'post.c',
  'scenario.c',
  'state.c',
  'thing.c',
  'value.c',
)
