#include "host/streams.h"

#include "base/json-writer.h"
#include "host/lines.h"

enum { HEARTBEAT_SECONDS = 5 };

struct SandStreams {
    SandLive *live;
    SandDoor *door;
    GPtrArray *all; /* of Stream */
    guint heartbeat;
};

typedef struct {
    SandStreams *owner;
    SoupServerMessage *message;
    SandChair *chair;
    char key[SAND_KEY_DIGITS + 1];
    const SandLanguage *language;
    gboolean is_writing;
    GBytes *latest; /* that it has been given */
    gboolean owes_latest;
} Stream;

static void write_chunk(Stream *stream, GBytes *chunk)
{
    stream->is_writing = TRUE;
    soup_message_body_append_bytes(soup_server_message_get_response_body(stream->message), chunk);
    soup_server_message_unpause(stream->message);
}

static void go_on_writing(Stream *stream)
{
    stream->is_writing = FALSE;
    sand_door_allow_time(stream->owner->door, stream->message);
    if (stream->owes_latest)
        write_chunk(stream, stream->latest);
    stream->owes_latest = FALSE;
}

/* It has only what the chair may know, so that a page is not woken by another side's secret. */
static GBytes *make_event(SandLive *live, const SandChair *chair)
{
    const guint entry = sand_live_known(live, chair)->history->entries->len;
    const GPtrArray *chairs = sand_live_seating(live)->chairs;
    g_autofree char *text = sand_entry_text_for(live, chair, entry);
    g_autoptr(GPtrArray) heard = sand_live_heard_by(live, chair);
    g_autoptr(JsonBuilder) out = json_builder_new();
    sand_put_object(out, NULL);
    sand_put_number(out, "entry", entry);
    sand_put_text(out, "text", text);
    sand_put_number(out, "said",
                    heard->len > 0 ? heard->len + ((const SandMessage *)heard->pdata[heard->len - 1])->number
                                   : 0);
    sand_put_flag(out, "asked", sand_live_petitioner(live, chair) != NULL);
    sand_put_array(out, "ready");
    for (guint i = 0; i < chairs->len; i++)
        if (((const SandChair *)chairs->pdata[i])->is_ready &&
            sand_live_shows_chair(live, chairs->pdata[i], chair->seat->sides))
            sand_put_text(out, NULL, ((const SandChair *)chairs->pdata[i])->seat->name);
    json_builder_end_array(out);
    json_builder_end_object(out);
    g_autofree char *json = sand_json_print(out);
    char *event = g_strconcat("data: ", g_strchomp(json), "\n\n", NULL);
    return g_bytes_new_take(event, strlen(event));
}

static GBytes *event_for(const SandStreams *streams, guint place)
{
    const Stream *stream = streams->all->pdata[place];
    for (guint i = 0; i < place; i++) {
        const Stream *alike = streams->all->pdata[i];
        if (alike->latest != NULL && alike->language == stream->language &&
            alike->chair->seat->sides == stream->chair->seat->sides &&
            alike->chair->is_computer == stream->chair->is_computer)
            return g_bytes_ref(alike->latest);
    }
    const SandLanguage *before = sand_speak(stream->language);
    GBytes *event = make_event(streams->live, stream->chair);
    sand_speak(before);
    return event;
}

static void tell_all(SandStreams *streams)
{
    for (guint i = streams->all->len; i > 0; i--) {
        const Stream *stream = streams->all->pdata[i - 1];
        if (!stream->chair->is_open || !g_str_equal(stream->key, stream->chair->key)) {
            sand_door_drop(streams->door, stream->message);
            soup_message_body_complete(soup_server_message_get_response_body(stream->message));
            soup_server_message_unpause(stream->message);
            g_ptr_array_remove_index(streams->all, i - 1);
        }
    }
    for (guint i = 0; i < streams->all->len; i++) {
        Stream *stream = streams->all->pdata[i];
        g_autoptr(GBytes) event = event_for(streams, i);
        if (stream->latest != NULL && g_bytes_equal(event, stream->latest))
            continue;
        g_clear_pointer(&stream->latest, g_bytes_unref);
        stream->latest = g_steal_pointer(&event);
        stream->owes_latest = stream->is_writing;
        if (!stream->is_writing)
            write_chunk(stream, stream->latest);
    }
}

/* It tells a page that the line is alive, and us that a page has gone. */
static gboolean beat(gpointer data)
{
    const SandStreams *streams = data;
    g_autoptr(GBytes) comment = g_bytes_new_static(":\n\n", 3);
    for (guint i = 0; i < streams->all->len; i++)
        if (!((Stream *)streams->all->pdata[i])->is_writing)
            write_chunk(streams->all->pdata[i], comment);
    return G_SOURCE_CONTINUE;
}

static void free_stream(gpointer data)
{
    Stream *stream = data;
    g_signal_handlers_disconnect_by_data(stream->message, stream);
    sand_live_count_visitor(stream->owner->live, stream->chair, -1);
    g_clear_pointer(&stream->latest, g_bytes_unref);
    g_object_unref(stream->message);
    g_free(stream);
}

static void forget(Stream *stream)
{
    g_ptr_array_remove(stream->owner->all, stream);
}

void sand_streams_add(SandStreams *streams, SoupServerMessage *message, SandChair *chair,
                      const SandLanguage *language)
{
    Stream *stream = g_new(Stream, 1);
    SoupMessageHeaders *headers = soup_server_message_get_response_headers(message);
    *stream = (Stream){streams, g_object_ref(message), chair, .language = language};
    g_strlcpy(stream->key, chair->key, sizeof stream->key);
    soup_server_message_set_status(message, SOUP_STATUS_OK, NULL);
    soup_message_headers_set_encoding(headers, SOUP_ENCODING_CHUNKED);
    soup_message_headers_replace(headers, "Content-Type", "text/event-stream");
    soup_message_headers_replace(headers, "X-Accel-Buffering", "no");
    soup_message_body_set_accumulate(soup_server_message_get_response_body(message), FALSE);
    soup_server_message_pause(message);
    g_signal_connect_swapped(message, "wrote-chunk", G_CALLBACK(go_on_writing), stream);
    g_signal_connect_swapped(message, "finished", G_CALLBACK(forget), stream);
    g_signal_connect_swapped(message, "disconnected", G_CALLBACK(forget), stream);
    g_ptr_array_add(streams->all, stream);
    sand_live_count_visitor(streams->live, chair, 1);
}

SandStreams *sand_streams_new(SandLive *live, SandDoor *door)
{
    SandStreams *streams = g_new(SandStreams, 1);
    *streams = (SandStreams){live, door, g_ptr_array_new_with_free_func(free_stream)};
    streams->heartbeat = g_timeout_add_seconds(HEARTBEAT_SECONDS, beat, streams);
    g_signal_connect_swapped(live, "changed", G_CALLBACK(tell_all), streams);
    return streams;
}

void sand_streams_free(SandStreams *streams)
{
    g_signal_handlers_disconnect_by_data(streams->live, streams);
    g_source_remove(streams->heartbeat);
    g_ptr_array_unref(streams->all);
    g_free(streams);
}
