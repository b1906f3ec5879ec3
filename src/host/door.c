#include "host/door.h"

#include "base/error.h"
#include "host/request.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

enum {
    MOST_CONNECTIONS = 512,
    MOST_FROM_ONE_MACHINE = 64, /* but for our own, which may be a proxy */
    PATIENCE_SECONDS = 20,
    SWEEP_SECONDS = 2,
    MOST_REQUESTS_A_SWEEP = 600,
    BACKLOG = 128,
    TOO_MANY_REQUESTS = 429
};

struct SandDoor {
    SoupServer *server;
    GSocketService *service;
    GHashTable *visits; /* of Visit, by the far end's address and port */
    GHashTable *counts; /* of requests since the last sweep, by machine and key */
    GUri *public_url;   /* or NULL */
    char *url;
    int port;
    guint sweeper;
};

typedef struct {
    GSocketConnection *connection;
    GInetAddress *machine;
    gint64 deadline;
} Visit;

static GQuark body_quark(void)
{
    return g_quark_from_static_string("sand-body");
}

static void end_visit(gpointer data)
{
    Visit *visit = data;
    GSocket *socket = g_socket_connection_get_socket(visit->connection);
    if (!g_socket_is_closed(socket))
        g_socket_shutdown(socket, TRUE, TRUE, NULL);
    g_object_unref(visit->connection);
    g_object_unref(visit->machine);
    g_free(visit);
}

static gint64 new_deadline(void)
{
    return g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
}

static gboolean is_over(gpointer name, gpointer data, gpointer unused)
{
    const Visit *visit = data;
    return g_io_stream_is_closed(G_IO_STREAM(visit->connection)) ||
           g_socket_is_closed(g_socket_connection_get_socket(visit->connection)) ||
           g_get_monotonic_time() > visit->deadline;
}

static gboolean sweep(gpointer data)
{
    SandDoor *door = data;
    g_hash_table_foreach_remove(door->visits, is_over, NULL);
    g_hash_table_remove_all(door->counts);
    return G_SOURCE_CONTINUE;
}

static gboolean has_room_for(const SandDoor *door, GInetAddress *machine)
{
    GHashTableIter visits;
    gpointer visit = NULL;
    int same = 0;
    g_hash_table_foreach_remove(door->visits, is_over, NULL);
    g_hash_table_iter_init(&visits, door->visits);
    while (g_hash_table_iter_next(&visits, NULL, &visit))
        same += g_inet_address_equal(((Visit *)visit)->machine, machine);
    return g_hash_table_size(door->visits) < MOST_CONNECTIONS &&
           (same < MOST_FROM_ONE_MACHINE || g_inet_address_get_is_loopback(machine));
}

static char *name_of(GSocketAddress *address)
{
    return g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(address));
}

static gboolean let_in(SandDoor *door, GSocketConnection *connection)
{
    g_autoptr(GSocketAddress) near = g_socket_connection_get_local_address(connection, NULL);
    g_autoptr(GSocketAddress) far = g_socket_connection_get_remote_address(connection, NULL);
    GInetAddress *machine =
        far != NULL ? g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(far)) : NULL;
    if (near == NULL || machine == NULL || !has_room_for(door, machine))
        return TRUE;
    const Visit visit = {g_object_ref(connection), g_object_ref(machine), new_deadline()};
    g_socket_set_option(g_socket_connection_get_socket(connection), IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
    g_hash_table_replace(door->visits, name_of(far), g_memdup2(&visit, sizeof visit));
    soup_server_accept_iostream(door->server, G_IO_STREAM(connection), near, far, NULL);
    return TRUE;
}

/* One byte more than the limit is kept, to tell that there was more. */
static void keep_chunk(SoupServerMessage *message, GBytes *chunk, GByteArray *body)
{
    gsize size = 0;
    const guint8 *bytes = g_bytes_get_data(chunk, &size);
    g_byte_array_append(body, bytes, (guint)MIN(size, SAND_MOST_BODY_BYTES + 1 - body->len));
}

static void begin_request(SoupServer *server, SoupServerMessage *message)
{
    GByteArray *body = g_byte_array_new();
    soup_message_body_set_accumulate(soup_server_message_get_request_body(message), FALSE);
    soup_message_headers_replace(soup_server_message_get_response_headers(message), "Connection", "close");
    g_object_set_qdata_full(G_OBJECT(message), body_quark(), body, (GDestroyNotify)g_byte_array_unref);
    g_signal_connect(message, "got-chunk", G_CALLBACK(keep_chunk), body);
}

GBytes *sand_door_body(SoupServerMessage *message)
{
    const GByteArray *body = g_object_get_qdata(G_OBJECT(message), body_quark());
    return g_bytes_new(body->data, body->len);
}

/* That of the first network that is up, for a server that listens on all. */
static GInetAddress *find_own_address(void)
{
    struct ifaddrs *all = NULL;
    GInetAddress *found = NULL;
    if (getifaddrs(&all) != 0)
        all = NULL;
    for (const struct ifaddrs *each = all; each != NULL && found == NULL; each = each->ifa_next) {
        if (each->ifa_addr == NULL || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & (guint)IFF_RUNNING) == 0 || (each->ifa_flags & (guint)IFF_LOOPBACK) != 0)
            continue;
        g_autoptr(GSocketAddress) address =
            g_socket_address_new_from_native(each->ifa_addr, sizeof(struct sockaddr_in));
        found = g_object_ref(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address)));
    }
    freeifaddrs(all);
    return found != NULL ? found : g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
}

static char *make_url(const SandDoor *door, GInetAddress *address)
{
    g_autoptr(GInetAddress) shown =
        g_inet_address_get_is_any(address) ? find_own_address() : g_object_ref(address);
    g_autofree char *host = g_inet_address_to_string(shown);
    GUri *proxy = door->public_url;
    return proxy != NULL ? g_uri_join(G_URI_FLAGS_NONE, g_uri_get_scheme(proxy), NULL, g_uri_get_host(proxy),
                                      g_uri_get_port(proxy), "/", NULL, NULL)
                         : g_uri_join(G_URI_FLAGS_NONE, "http", NULL, host, door->port, "/", NULL, NULL);
}

static gboolean start_listening(SandDoor *door, const char *address, int port, GError **error)
{
    g_autoptr(GInetAddress) machine = g_inet_address_new_from_string(address);
    if (machine == NULL)
        return sand_fail(error, SAND_ERROR_INPUT,
                         _("“%s” is no address to listen on: give one such as 127.0.0.1, or 0.0.0.0 for all"),
                         address);
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new(machine, (guint16)port);
    g_autoptr(GSocketAddress) bound = NULL;
    g_socket_listener_set_backlog(G_SOCKET_LISTENER(door->service), BACKLOG);
    if (!g_socket_listener_add_address(G_SOCKET_LISTENER(door->service), wanted, G_SOCKET_TYPE_STREAM,
                                       G_SOCKET_PROTOCOL_TCP, NULL, &bound, error))
        return FALSE;
    door->port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    door->url = make_url(door, machine);
    return TRUE;
}

SandDoor *sand_door_open(SoupServer *server, const char *address, int port, const char *public_url,
                         GError **error)
{
    g_autoptr(SandDoor) door = g_new(SandDoor, 1);
    *door = (SandDoor){server, g_socket_service_new(),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, end_visit),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       public_url != NULL ? g_uri_parse(public_url, G_URI_FLAGS_NONE, NULL) : NULL};
    if (public_url != NULL && (door->public_url == NULL || g_uri_get_host(door->public_url) == NULL)) {
        g_set_error(error, SAND_ERROR, SAND_ERROR_INPUT, _("“%s” is no address of a site"), public_url);
        return NULL;
    }
    if (!start_listening(door, address, port, error))
        return NULL;
    door->sweeper = g_timeout_add_seconds(SWEEP_SECONDS, sweep, door);
    g_signal_connect_swapped(door->service, "incoming", G_CALLBACK(let_in), door);
    g_signal_connect(server, "request-started", G_CALLBACK(begin_request), NULL);
    return g_steal_pointer(&door);
}

void sand_door_close(SandDoor *door)
{
    g_signal_handlers_disconnect_by_data(door->service, door);
    g_socket_service_stop(door->service);
    g_socket_listener_close(G_SOCKET_LISTENER(door->service));
    g_object_unref(door->service);
    g_clear_handle_id(&door->sweeper, g_source_remove);
    g_hash_table_unref(door->visits);
    g_hash_table_unref(door->counts);
    g_clear_pointer(&door->public_url, g_uri_unref);
    g_free(door->url);
    g_free(door);
}

int sand_door_port(const SandDoor *door)
{
    return door->port;
}

const char *sand_door_url(const SandDoor *door)
{
    return door->url;
}

/* Any other name may be a stranger's, made to lead here so that his page can call on us. */
static gboolean is_our_name(const SandDoor *door, const char *host)
{
    g_autofree char *local = g_strconcat(g_get_host_name(), ".local", NULL);
    const char *const names[] = {"localhost", g_get_host_name(), local,
                                 door->public_url != NULL ? g_uri_get_host(door->public_url) : "localhost"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strcasecmp(host, names[i]) == 0)
            return TRUE;
    return g_hostname_is_ip_address(host);
}

static gboolean is_from_our_page(const SandDoor *door, SoupServerMessage *message)
{
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    const char *host = soup_message_headers_get_one(headers, "Host");
    const char *origin = soup_message_headers_get_one(headers, "Origin");
    if (host == NULL)
        return FALSE;
    g_autofree char *own = g_strconcat("http://", host, "/", NULL);
    g_autofree char *claimed = g_strconcat(origin != NULL ? origin : "", "/", NULL);
    g_autoptr(GUri) named = g_uri_parse(own, G_URI_FLAGS_NONE, NULL);
    return named != NULL && is_our_name(door, g_uri_get_host(named)) &&
           (origin == NULL || g_ascii_strcasecmp(claimed, own) == 0 ||
            g_ascii_strcasecmp(claimed, door->url) == 0);
}

guint sand_door_judge(SandDoor *door, SoupServerMessage *message, const char *key)
{
    g_autofree char *name = g_strconcat(soup_server_message_get_remote_host(message), " ", key, NULL);
    int *count = g_hash_table_lookup(door->counts, name);
    if (count == NULL) {
        count = g_new0(int, 1);
        g_hash_table_insert(door->counts, g_steal_pointer(&name), count);
    }
    const GByteArray *body = g_object_get_qdata(G_OBJECT(message), body_quark());
    if (++*count > MOST_REQUESTS_A_SWEEP)
        return TOO_MANY_REQUESTS;
    if (!is_from_our_page(door, message))
        return SOUP_STATUS_FORBIDDEN;
    return body->len > SAND_MOST_BODY_BYTES ? SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE : SOUP_STATUS_OK;
}

static Visit *visit_of(const SandDoor *door, SoupServerMessage *message)
{
    GSocketAddress *far = soup_server_message_get_remote_address(message);
    g_autofree char *name = far != NULL ? name_of(far) : NULL;
    return name != NULL ? g_hash_table_lookup(door->visits, name) : NULL;
}

void sand_door_allow_time(SandDoor *door, SoupServerMessage *message)
{
    Visit *visit = visit_of(door, message);
    if (visit != NULL)
        visit->deadline = new_deadline();
}

void sand_door_drop(SandDoor *door, SoupServerMessage *message)
{
    Visit *visit = visit_of(door, message);
    if (visit != NULL)
        visit->deadline = 0;
    g_hash_table_foreach_remove(door->visits, is_over, NULL);
}
