#include "host/request.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

enum { MOST_ID_BYTES = 128, MOST_TEXT_BYTES = 1000, MOST_PIXELS = 8192 };
#define FARTHEST 1e5
#define LARGEST_VALUE 9007199254740992.0

const SandChoice SAND_GESTURES[] = {
    [SAND_GESTURE_LOOK] = {"look"},
    [SAND_GESTURE_PAGE] = {"page"},
    [SAND_GESTURE_TAP] = {"tap"},
    [SAND_GESTURE_DRAG] = {"drag"},
    [SAND_GESTURE_SELECT] = {"select"},
    [SAND_GESTURE_BRIGADE] = {"brigade"},
    [SAND_GESTURE_AIM] = {"aim"},
    [SAND_GESTURE_TASK] = {"task"},
    [SAND_GESTURE_ACTION] = {"action"},
    [SAND_GESTURE_SET] = {"set"},
    [SAND_GESTURE_ATTACH] = {"attach"},
    [SAND_GESTURE_ORDER] = {"order"},
    [SAND_GESTURE_NO_ORDER] = {"no-order"},
    [SAND_GESTURE_PROCEDURE] = {"procedure"},
    [SAND_GESTURE_JOIN] = {"join"},
    [SAND_GESTURE_INPUT] = {"input"},
    [SAND_GESTURE_EARLIER] = {"earlier"},
    [SAND_GESTURE_ONE_AT_A_TIME] = {"one-at-a-time"},
    [SAND_GESTURE_PERFORM] = {"perform"},
    [SAND_GESTURE_CARD] = {"card"},
    [SAND_GESTURE_BACK] = {"back"},
    [SAND_GESTURE_GO_ON] = {"go-on"},
    [SAND_GESTURE_NEXT] = {"next"},
    [SAND_GESTURE_NOT_READY] = {"not-ready"},
    [SAND_GESTURE_ROLL_ALL] = {"roll-all"},
    [SAND_GESTURE_REQUIRED_MOVES] = {"required-moves"},
    [SAND_GESTURE_CARRY_OUT] = {"carry-out"},
    [SAND_GESTURE_SUGGEST] = {"suggest"},
    [SAND_GESTURE_TAKE_ADVICE] = {"take-advice"},
    [SAND_GESTURE_UNDO] = {"undo"},
    [SAND_GESTURE_REDO] = {"redo"},
    [SAND_GESTURE_CONSENT] = {"consent"},
    [SAND_GESTURE_SAY] = {"say"},
    [SAND_GESTURE_POINT] = {"point"},
    [SAND_GESTURE_TAPE] = {"tape"},
};

static const char *read_text(SandJson *json, JsonNode *node, gsize most)
{
    const char *text = sand_json_long_text(json, node);
    if (strlen(text) > most || !sand_is_plain_text(text))
        sand_json_fault(json, node, _("it must be one line of text, of at most %d bytes"), (int)most);
    return text;
}

gboolean sand_read_line_request(SandJson *json, SandLineRequest *request, GError **error)
{
    JsonNode *root = sand_json_root(json);
    JsonNode *id = sand_json_need(json, root, "id");
    *request = (SandLineRequest){read_text(json, id, MOST_ID_BYTES),
                                 read_text(json, sand_json_need(json, root, "line"), SAND_MAX_LINE_BYTES),
                                 (guint)sand_json_need_whole(json, root, "after", 0, G_MAXINT)};
    if (request->id[0] == '\0')
        sand_json_fault(json, id, "%s", _("it must not be empty"));
    return sand_json_finish(json, error);
}

static SandPoint point_of(SandJson *json, JsonNode *node)
{
    return node != NULL ? (SandPoint){sand_json_need_number(json, node, "x", -FARTHEST, FARTHEST),
                                      sand_json_need_number(json, node, "y", -FARTHEST, FARTHEST)}
                        : (SandPoint){0, 0};
}

gboolean sand_read_gesture(SandJson *json, SandGesture *gesture, GError **error)
{
    JsonNode *root = sand_json_root(json);
    *gesture = (SandGesture){
        .tab = read_text(json, sand_json_need(json, root, "tab"), MOST_ID_BYTES),

        .after = (guint)sand_json_need_whole(json, root, "after", 0, G_MAXINT),
        .kind = (SandGestureKind)MAX(0, sand_json_choice(json, sand_json_need(json, root, "what"),
                                                         (SandChoices)SAND_CHOICES(SAND_GESTURES))),
        .number = sand_json_find_whole(json, root, "number", 0, G_MAXINT, 0),
        .value = sand_json_find_number(json, root, "value", -LARGEST_VALUE, LARGEST_VALUE, 0),
        .text = read_text(json, sand_json_find(json, root, "text"), MOST_TEXT_BYTES),
        .from = point_of(json, sand_json_find(json, root, "from")),
        .to = point_of(json, sand_json_find(json, root, "to")),
        .is_shifted = sand_json_find_flag(json, root, "shifted"),
        .shows_sight = sand_json_find_flag(json, root, "sight"),
        .view = {point_of(json, sand_json_find(json, root, "corner"))},
        .zoom = sand_json_find_number(json, root, "zoom", 0.25, 256, 1),
        .density = sand_json_find_number(json, root, "density", 0.25, 2, 1)};
    const SandPoint size = {sand_json_find_number(json, root, "width", 1, MOST_PIXELS, 1),
                            sand_json_find_number(json, root, "height", 1, MOST_PIXELS, 1)};
    JsonNode *via = sand_json_find(json, root, "via");
    for (guint i = 0; i < sand_json_length(json, via, SAND_MOST_VIA); i++)
        gesture->via[gesture->n_via++] = point_of(json, sand_json_item(json, via, i));
    if (!sand_json_finish(json, error))
        return FALSE;
    gesture->view.max = sand_step(gesture->view.min, size, 1 / gesture->zoom);
    return TRUE;
}
