core_sources += files(
  'cards.c',
  'draft.c',
  'event.c',
  'formation.c',
  'history.c',
  'known-state.c',
  'post.c',
  'scenario.c',
  'sighting.c',
  'state.c',
  'thing.c',
  'value.c',
)
