/* One page that has joined. It has the model that the window has, so the page need know no rule. */
#pragma once

#include "host/live.h"
#include "host/request.h"
#include "model/advice.h"

typedef enum {
    SAND_PAGE_TURN,
    SAND_PAGE_ARMY,
    SAND_PAGE_LOG,
    SAND_PAGE_CHAT,
    SAND_PAGE_BRIEFING,
    SAND_PAGE_TABLES,
    SAND_PAGE_COUNT
} SandPage;

typedef struct {
    SandLive *live;
    SandChair *chair;
    SandDocument *document;
    SandFocus *focus;
    SandAdvice *advice;
    SandPage page;
    guint log_length; /* how many of the latest entries its log shows */
    guint after;      /* the last entry that its player had seen */
    guint followed;   /* and that its model has */
    char *notice;     /* why the last gesture came to nothing; or NULL */
    int revealed;     /* the thing that the last gesture should bring into view, or SAND_NONE */
    gint64 last_heard;
} SandGuest;

/* Each of these is called in the guest's language. */
SandGuest *sand_guest_new(SandLive *live, SandChair *chair);
void sand_guest_free(SandGuest *guest);
void sand_guest_catch_up(SandGuest *guest);
void sand_guest_take(SandGuest *guest, const SandGesture *gesture);

gboolean sand_guest_holds(const SandGuest *guest, int thing);
/* Grips are drawn and found as at a smaller zoom, which makes them large enough for a thumb. */
static inline double sand_grip_zoom(double zoom)
{
    return zoom / 2;
}
