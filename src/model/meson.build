core_sources += files(
  'acting.c',
  'advice.c',
  'bulletin.c',
  'card-play.c',
  'document.c',
  'focus.c',
  'grips.c',
  'handling.c',
  'opponent.c',
  'ordering.c',
  'staging.c',
  'thought.c',
)
