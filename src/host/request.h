/* The bodies of requests. Each reader checks all that it gives, and the texts borrow from the JSON. */
#pragma once

#include "base/json-reader.h"
#include "geometry/shape.h"

enum { SAND_MOST_BODY_BYTES = 64 * 1024, SAND_MOST_VIA = 12 };

typedef struct {
    const char *id, *line;
    guint after;
} SandLineRequest;

gboolean sand_read_line_request(SandJson *json, SandLineRequest *request, GError **error);

typedef enum {
    SAND_GESTURE_LOOK,
    SAND_GESTURE_PAGE,
    SAND_GESTURE_TAP,
    SAND_GESTURE_DRAG,
    SAND_GESTURE_SELECT,
    SAND_GESTURE_BRIGADE,
    SAND_GESTURE_AIM,
    SAND_GESTURE_TASK,
    SAND_GESTURE_ACTION,
    SAND_GESTURE_SET,
    SAND_GESTURE_ATTACH,
    SAND_GESTURE_ORDER,
    SAND_GESTURE_NO_ORDER,
    SAND_GESTURE_PROCEDURE,
    SAND_GESTURE_JOIN,
    SAND_GESTURE_INPUT,
    SAND_GESTURE_EARLIER,
    SAND_GESTURE_ONE_AT_A_TIME,
    SAND_GESTURE_PERFORM,
    SAND_GESTURE_CARD,
    SAND_GESTURE_BACK,
    SAND_GESTURE_GO_ON,
    SAND_GESTURE_NEXT,
    SAND_GESTURE_NOT_READY,
    SAND_GESTURE_ROLL_ALL,
    SAND_GESTURE_REQUIRED_MOVES,
    SAND_GESTURE_CARRY_OUT,
    SAND_GESTURE_SUGGEST,
    SAND_GESTURE_TAKE_ADVICE,
    SAND_GESTURE_UNDO,
    SAND_GESTURE_REDO,
    SAND_GESTURE_CONSENT,
    SAND_GESTURE_SAY,
    SAND_GESTURE_POINT,
    SAND_GESTURE_TAPE,
    SAND_GESTURE_COUNT
} SandGestureKind;

extern const SandChoice SAND_GESTURES[SAND_GESTURE_COUNT];

/* What was done on a page. Whoever takes it must check that `number` and `value` suit the game. */
typedef struct {
    const char *tab; /* tells pages with one key apart */

    guint after;
    SandGestureKind kind;
    int number;
    double value;
    const char *text;
    SandPoint from, to;
    int n_via;
    SandPoint via[SAND_MOST_VIA]; /* before `from`: an order's waypoints, or the earlier ends of a tape */
    gboolean is_shifted;
    gboolean shows_sight;
    SandBox view;   /* in table inches */
    double zoom;    /* pixels of the page to an inch */
    double density; /* and of its screen to one of those */
} SandGesture;

gboolean sand_read_gesture(SandJson *json, SandGesture *gesture, GError **error);
