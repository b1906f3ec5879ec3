/* Takes connections for a server, and holds them to limits that libsoup does not set. Each carries one
 * request. */
#pragma once

#include <libsoup/soup.h>

typedef struct SandDoor SandDoor;

/* `public_url` is where a proxy serves it, or NULL. */
SandDoor *sand_door_open(SoupServer *server, const char *address, int port, const char *public_url,
                         GError **error);
void sand_door_close(SandDoor *door);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandDoor, sand_door_close)
int sand_door_port(const SandDoor *door);
/* Where guests find it. It ends with a slash. */
const char *sand_door_url(const SandDoor *door);

/* SOUP_STATUS_OK, or why a request that has been read must be refused. `key` is a good one, or "". */
guint sand_door_judge(SandDoor *door, SoupServerMessage *message, const char *key);
GBytes *sand_door_body(SoupServerMessage *message);
/* A connection is dropped unless its answer has gone, or this has been called, within some seconds. */
void sand_door_allow_time(SandDoor *door, SoupServerMessage *message);
void sand_door_drop(SandDoor *door, SoupServerMessage *message);
