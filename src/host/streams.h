/* Server-sent events, which tell each page that there is something new. One that is slow is sent only the
 * latest. */
#pragma once

#include "host/door.h"
#include "host/live.h"

typedef struct SandStreams SandStreams;

SandStreams *sand_streams_new(SandLive *live, SandDoor *door);
void sand_streams_free(SandStreams *streams);
/* Answers a request with a stream, which lasts as long as the chair keeps its key. */
void sand_streams_add(SandStreams *streams, SoupServerMessage *message, SandChair *chair,
                      const SandLanguage *language);
