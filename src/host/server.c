#include "host/server.h"

#include "base/text.h"
#include "host/lines.h"
#include "host/panels.h"
#include "host/pictures.h"
#include "host/streams.h"
#include "sand-page.h"
#include "view/game-json.h"

enum {
    MOST_GUESTS_A_CHAIR = 64,
    MOST_TILES = 1000,
    MOST_ANSWERS = 4096,
    MOST_PAINTINGS = 256,
    UNPROCESSABLE = 422
};

static const char *const LANGUAGES[] = {"en", "de", "fr"};

struct _SandServer {
    GObject parent_instance;
    SandLive *live; /* NULL once it has stopped */
    SoupServer *soup;
    SandDoor *door;
    SandStreams *streams;
    SandLanguage *languages[G_N_ELEMENTS(LANGUAGES)];
    GHashTable *guests;  /* of SandGuest, by key, language and tab */
    GHashTable *tiles;   /* of GBytes */
    GHashTable *answers; /* of Answer, by key and id: those that left no entry to be found by */
    int paintings;       /* under way */
};

typedef struct {
    guint status;
    char *json;
} Answer;

typedef struct {
    SandServer *server;
    SoupServerMessage *message;
    SandChair *chair;
    const SandLanguage *language;
    const char *path;
} Call;

G_DEFINE_FINAL_TYPE(SandServer, sand_server, G_TYPE_OBJECT)

static void reply(SoupServerMessage *message, guint status, const char *type, GBytes *body)
{
    soup_server_message_set_status(message, status, NULL);
    soup_message_headers_replace(soup_server_message_get_response_headers(message), "Content-Type", type);
    soup_message_body_append_bytes(soup_server_message_get_response_body(message), body);
}

static void reply_json(SoupServerMessage *message, guint status, const char *json)
{
    g_autoptr(GBytes) body = g_bytes_new(json, strlen(json));
    reply(message, status, "application/json", body);
}

static char *error_json(const char *text)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_text(out, "error", text);
    json_builder_end_object(out);
    return sand_json_print(out);
}

static void refuse(SoupServerMessage *message, guint status, const char *text)
{
    g_autofree char *json = error_json(text != NULL ? text : soup_status_get_phrase(status));
    reply_json(message, status, json);
}

static SandJson *read_body(const Call *call)
{
    g_autoptr(GBytes) body = sand_door_body(call->message);
    return sand_json_parse("request", body);
}

static void serve_view(const Call *call)
{
    const SandGame *known = sand_live_known(call->server->live, call->chair);
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_game(out, known, call->chair->seat);
    sand_put_number(out, "entry", known->history->entries->len);
    json_builder_end_object(out);
    g_autofree char *json = sand_json_print(out);
    reply_json(call->message, SOUP_STATUS_OK, json);
}

static guint status_of(const GError *error)
{
    static const guint STATUSES[] = {[SAND_ERROR_INPUT] = UNPROCESSABLE,
                                     [SAND_ERROR_REFUSED] = UNPROCESSABLE,
                                     [SAND_ERROR_STORAGE] = SOUP_STATUS_INTERNAL_SERVER_ERROR,
                                     [SAND_ERROR_CONFLICT] = SOUP_STATUS_CONFLICT,
                                     [SAND_ERROR_DAMAGED] = SOUP_STATUS_INTERNAL_SERVER_ERROR,
                                     [SAND_ERROR_FORBIDDEN] = SOUP_STATUS_FORBIDDEN};
    return error->domain == SAND_ERROR ? STATUSES[error->code] : UNPROCESSABLE;
}

static Answer answer_line(const Call *call, const SandLineRequest *request)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    guint entry = 0;
    if (!sand_take_line(call->server->live, call->chair, request, &entry, &text, &error))
        return (Answer){status_of(error), error_json(error->message)};
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_number(out, "entry", entry);
    sand_put_text(out, "text", text);
    json_builder_end_object(out);
    return (Answer){SOUP_STATUS_OK, sand_json_print(out)};
}

static void free_answer(gpointer answer)
{
    g_free(((Answer *)answer)->json);
    g_free(answer);
}

static void serve_command(const Call *call)
{
    GHashTable *answers = call->server->answers;
    g_autoptr(SandJson) json = read_body(call);
    g_autoptr(GError) error = NULL;
    SandLineRequest request;
    if (!sand_read_line_request(json, &request, &error)) {
        refuse(call->message, SOUP_STATUS_BAD_REQUEST, error->message);
        return;
    }
    g_autofree char *name = g_strconcat(call->chair->key, request.id, NULL);
    const Answer *earlier = g_hash_table_lookup(answers, name);
    const Answer answer =
        earlier != NULL ? (Answer){earlier->status, g_strdup(earlier->json)} : answer_line(call, &request);
    reply_json(call->message, answer.status, answer.json);
    if (g_hash_table_size(answers) == MOST_ANSWERS)
        g_hash_table_remove_all(answers);
    if (answer.status != SOUP_STATUS_INTERNAL_SERVER_ERROR)
        g_hash_table_replace(answers, g_steal_pointer(&name), g_memdup2(&answer, sizeof answer));
    else
        g_free(answer.json);
}

static void serve_events(const Call *call)
{
    sand_streams_add(call->server->streams, call->message, call->chair, call->language);
}

/* A chair's pages can crowd out only each other. */
static void make_room_for_guest(const Call *call)
{
    GHashTableIter guests;
    gpointer name = NULL;
    gpointer data = NULL;
    gpointer oldest = NULL;
    gint64 earliest = G_MAXINT64;
    int count = 0;
    g_hash_table_iter_init(&guests, call->server->guests);
    while (g_hash_table_iter_next(&guests, &name, &data)) {
        const SandGuest *guest = data;
        count += guest->chair == call->chair;
        if (guest->chair == call->chair && guest->last_heard < earliest) {
            earliest = guest->last_heard;
            oldest = name;
        }
    }
    if (count >= MOST_GUESTS_A_CHAIR)
        g_hash_table_remove(call->server->guests, oldest);
}

/* NULL once the request has been refused. */
static SandGuest *find_guest(const Call *call, SandJson *json, SandGesture *gesture)
{
    g_autoptr(GError) error = NULL;
    if (!sand_read_gesture(json, gesture, &error)) {
        refuse(call->message, SOUP_STATUS_BAD_REQUEST, error->message);
        return NULL;
    }
    g_autofree char *name =
        g_strconcat(call->chair->key, sand_language_code(call->language), gesture->tab, NULL);
    SandGuest *guest = g_hash_table_lookup(call->server->guests, name);
    if (guest == NULL) {
        make_room_for_guest(call);
        guest = sand_guest_new(call->server->live, call->chair);
        g_hash_table_insert(call->server->guests, g_steal_pointer(&name), guest);
    }
    sand_guest_catch_up(guest);
    return guest;
}

static void serve_gesture(const Call *call)
{
    g_autoptr(SandJson) json = read_body(call);
    SandGesture gesture;
    SandGuest *guest = find_guest(call, json, &gesture);
    if (guest == NULL)
        return;
    sand_guest_take(guest, &gesture);
    g_autofree char *screen = sand_screen_text(guest, call->language);
    reply_json(call->message, SOUP_STATUS_OK, screen);
}

typedef struct {
    SandServer *server;
    SoupServerMessage *message;
    char *tile;       /* its name, to keep it by; NULL for an overlay */
    gboolean is_over; /* the page has gone */
} Painting;

static void abandon(Painting *painting)
{
    painting->is_over = TRUE;
}

/* Takes the name. NULL once the request has been refused. */
static Painting *begin_painting(const Call *call, char *tile)
{
    if (call->server->paintings == MOST_PAINTINGS) {
        refuse(call->message, SOUP_STATUS_SERVICE_UNAVAILABLE, NULL);
        g_free(tile);
        return NULL;
    }
    Painting *painting = g_new(Painting, 1);
    *painting = (Painting){g_object_ref(call->server), g_object_ref(call->message), tile};
    call->server->paintings++;
    g_signal_connect_swapped(call->message, "finished", G_CALLBACK(abandon), painting);
    g_signal_connect_swapped(call->message, "disconnected", G_CALLBACK(abandon), painting);
    soup_server_message_pause(call->message);
    return painting;
}

static void send_painting(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autofree Painting *painting = data;
    g_autoptr(SandServer) self = painting->server;
    g_autoptr(SoupServerMessage) message = painting->message;
    g_autoptr(GBytes) picture = g_task_propagate_pointer(G_TASK(result), NULL);
    self->paintings--;
    g_signal_handlers_disconnect_by_data(message, painting);
    if (!painting->is_over && self->live != NULL) {
        reply(message, SOUP_STATUS_OK, painting->tile != NULL ? "image/jpeg" : "image/png", picture);
        soup_server_message_unpause(message);
    }
    if (g_hash_table_size(self->tiles) == MOST_TILES)
        g_hash_table_remove_all(self->tiles);
    if (painting->tile != NULL)
        g_hash_table_replace(self->tiles, painting->tile, g_steal_pointer(&picture));
}

static void serve_picture(const Call *call)
{
    g_autoptr(SandJson) json = read_body(call);
    SandGesture gesture;
    const SandGuest *guest = find_guest(call, json, &gesture);
    Painting *painting = guest != NULL ? begin_painting(call, NULL) : NULL;
    if (painting == NULL)
        return;
    const SandBox covered = sand_make_overlay(guest, &gesture, send_painting, painting);
    const double edges[] = {covered.min.x, covered.min.y, covered.max.x, covered.max.y};
    g_autoptr(GString) header = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
        sand_list_append(
            header, " ",
            g_ascii_dtostr((char[G_ASCII_DTOSTR_BUF_SIZE]){0}, G_ASCII_DTOSTR_BUF_SIZE, edges[i]));
    soup_message_headers_replace(soup_server_message_get_response_headers(call->message), "Sandtable-Covers",
                                 header->str);
}

#define TILES "/api/tiles/"

static void serve_tile(const Call *call)
{
    const SandTable *table = &sand_live_known(call->server->live, call->chair)->table;
    g_auto(GStrv) parts = g_strsplit(call->path + strlen(TILES), "/", 4);
    SandTileName tile;
    if (g_strv_length(parts) != 3 || !sand_parse_whole(parts[0], 0, G_MAXINT16, &tile.level, NULL) ||
        !sand_parse_whole(parts[1], 0, G_MAXINT16, &tile.column, NULL) ||
        !sand_parse_whole(parts[2], 0, G_MAXINT16, &tile.row, NULL) ||
        !sand_tile_is_on_table(tile, table->map)) {
        refuse(call->message, SOUP_STATUS_NOT_FOUND, NULL);
        return;
    }
    g_autofree char *name = g_strdup_printf("%s %d %d %d %g", sand_language_code(call->language), tile.level,
                                            tile.column, tile.row, sand_table_haze(table));
    GBytes *kept = g_hash_table_lookup(call->server->tiles, name);
    Painting *painting = kept == NULL ? begin_painting(call, g_steal_pointer(&name)) : NULL;
    if (kept != NULL)
        reply(call->message, SOUP_STATUS_OK, "image/jpeg", kept);
    else if (painting != NULL)
        sand_make_tile(table, tile, call->language, send_painting, painting);
}

static void serve_file(SoupServerMessage *message, const char *path)
{
    static const struct {
        const char *ending, *type;
    } TYPES[] = {{".html", "text/html; charset=utf-8"},
                 {".js", "text/javascript; charset=utf-8"},
                 {".css", "text/css; charset=utf-8"},
                 {".svg", "image/svg+xml"}};
    g_autofree char *name =
        g_strconcat("/sandtable/web", g_str_equal(path, "/") ? "/index.html" : path, NULL);
    g_autoptr(GBytes) file =
        g_resource_lookup_data(sand_page_get_resource(), name, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(TYPES) && file != NULL; i++)
        if (g_str_has_suffix(name, TYPES[i].ending)) {
            reply(message, SOUP_STATUS_OK, TYPES[i].type, file);
            return;
        }
    refuse(message, SOUP_STATUS_NOT_FOUND, NULL);
}

static const SandLanguage *language_of(const SandServer *self, SoupMessageHeaders *headers)
{
    const char *header = soup_message_headers_get_list(headers, "Accept-Language");
    GSList *wishes = header != NULL ? soup_header_parse_quality_list(header, NULL) : NULL;
    const SandLanguage *found = NULL;
    for (const GSList *wish = wishes; wish != NULL && found == NULL; wish = wish->next)
        for (gsize i = 0; i < G_N_ELEMENTS(LANGUAGES); i++)
            found = g_ascii_strncasecmp(wish->data, LANGUAGES[i], 2) == 0 && strcspn(wish->data, "-") == 2
                        ? self->languages[i]
                        : found;
    soup_header_free_list(wishes);
    return found != NULL ? found : self->languages[0];
}

static void route(const Call *call)
{
    static const struct {
        const char *method, *path;
        void (*serve)(const Call *call);
    } ROUTES[] = {{"GET", "/api/view", serve_view},        {"POST", "/api/commands", serve_command},
                  {"GET", "/api/events", serve_events},    {"POST", "/api/gesture", serve_gesture},
                  {"POST", "/api/picture", serve_picture}, {"GET", TILES "*", serve_tile}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROUTES); i++) {
        if (!g_pattern_match_simple(ROUTES[i].path, call->path))
            continue;
        if (g_str_equal(soup_server_message_get_method(call->message), ROUTES[i].method))
            ROUTES[i].serve(call);
        else
            refuse(call->message, SOUP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return;
    }
    refuse(call->message, SOUP_STATUS_NOT_FOUND, NULL);
}

static void add_safeguards(SoupMessageHeaders *headers)
{
    soup_message_headers_replace(
        headers, "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    soup_message_headers_replace(headers, "X-Content-Type-Options", "nosniff");
    soup_message_headers_replace(headers, "Referrer-Policy", "same-origin");
    soup_message_headers_replace(headers, "Cache-Control", "no-store");
}

static void handle(SoupServer *soup, SoupServerMessage *message, const char *path, GHashTable *query,
                   gpointer data)
{
    SandServer *self = data;
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    const char *pass = soup_message_headers_get_one(headers, "Authorization");
    const char *const scheme = "Bearer ";
    SandChair *chair = pass != NULL && g_ascii_strncasecmp(pass, scheme, strlen(scheme)) == 0
                           ? sand_seating_find(sand_live_seating(self->live), pass + strlen(scheme))
                           : NULL;
    const Call call = {self, message, chair, language_of(self, headers), path};
    const guint verdict = sand_door_judge(self->door, message, chair != NULL ? chair->key : "");
    const SandLanguage *before = sand_speak(call.language);
    add_safeguards(soup_server_message_get_response_headers(message));
    if (verdict != SOUP_STATUS_OK) {
        refuse(message, verdict, NULL);
    } else if (!g_str_has_prefix(path, "/api/")) {
        serve_file(message, g_utf8_validate(path, -1, NULL) ? path : "");
    } else if (chair == NULL) {
        soup_message_headers_replace(soup_server_message_get_response_headers(message), "WWW-Authenticate",
                                     "Bearer");
        refuse(message, SOUP_STATUS_UNAUTHORIZED,
               _("This link no longer works. Please ask the host for a new one."));
    } else {
        route(&call);
    }
    sand_speak(before);
}

static void forget_guests(SandServer *self)
{
    g_hash_table_remove_all(self->guests);
}

SandServer *sand_server_new(SandLive *live, SandListening listening, GError **error)
{
    SandSeating *seating = sand_live_seating(live);
    g_autoptr(SandServer) self = g_object_new(SAND_TYPE_SERVER, NULL);
    self->door = sand_door_open(self->soup, listening.address != NULL ? listening.address : "127.0.0.1",
                                listening.port != SAND_NONE ? listening.port : seating->port,
                                listening.public_url, error);
    if (self->door == NULL)
        return NULL;
    self->live = g_object_ref(live);
    self->streams = sand_streams_new(live, self->door);
    seating->port = sand_door_port(self->door);
    soup_server_add_handler(self->soup, NULL, handle, self, NULL);
    g_signal_connect_swapped(sand_live_document(live), "replaced", G_CALLBACK(forget_guests), self);
    if (sand_live_save_seating(live, error))
        return g_steal_pointer(&self);
    sand_server_stop(self);
    return NULL;
}

void sand_server_stop(SandServer *self)
{
    g_signal_handlers_disconnect_by_data(sand_live_document(self->live), self);
    soup_server_remove_handler(self->soup, NULL);
    g_clear_pointer(&self->streams, sand_streams_free);
    g_clear_pointer(&self->door, sand_door_close);
    forget_guests(self);
    g_clear_object(&self->live);
}

const char *sand_server_url(SandServer *self)
{
    return sand_door_url(self->door);
}

char *sand_server_link(SandServer *self, const SandChair *chair)
{
    return g_strconcat(sand_server_url(self), "#", chair->key, NULL);
}

static void finalize(GObject *object)
{
    SandServer *self = SAND_SERVER(object);
    g_object_unref(self->soup);
    g_hash_table_unref(self->guests);
    g_hash_table_unref(self->tiles);
    g_hash_table_unref(self->answers);
    for (gsize i = 0; i < G_N_ELEMENTS(LANGUAGES); i++)
        sand_language_free(self->languages[i]);
    G_OBJECT_CLASS(sand_server_parent_class)->finalize(object);
}

static void sand_server_class_init(SandServerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sand_server_init(SandServer *self)
{
    self->soup = soup_server_new(NULL, NULL);
    self->guests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)sand_guest_free);
    self->tiles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    self->answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_answer);
    for (gsize i = 0; i < G_N_ELEMENTS(LANGUAGES); i++)
        self->languages[i] = sand_language_new(LANGUAGES[i]);
}

static void clear_invitation(gpointer invitation)
{
    g_free(((SandInvitation *)invitation)->title);
    g_free(((SandInvitation *)invitation)->link);
}

GArray *sand_server_invitations(SandServer *self)
{
    const GPtrArray *chairs = sand_live_seating(self->live)->chairs;
    GArray *invitations = g_array_new(FALSE, FALSE, sizeof(SandInvitation));
    g_array_set_clear_func(invitations, clear_invitation);
    for (guint i = 0; i < chairs->len; i++) {
        const SandChair *chair = chairs->pdata[i];
        if (sand_chair_is_persons(chair))
            g_array_append_vals(
                invitations,
                &(SandInvitation){
                    chair->seat->pieces,
                    sand_chair_title(chair, sand_document_table(sand_live_document(self->live))),
                    sand_server_link(self, chair)},
                1);
    }
    return invitations;
}
