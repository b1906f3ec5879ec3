/* Serves a live game: the page, and the requests that docs/live.md lists. */
#pragma once

#include "host/live.h"
#include "render/paper/invitation.h"

#define SAND_TYPE_SERVER (sand_server_get_type())
G_DECLARE_FINAL_TYPE(SandServer, sand_server, SAND, SERVER, GObject)

typedef struct {
    const char *address;    /* NULL for the loopback address */
    int port;               /* 0 for any that is free; SAND_NONE for the one that the game had last */
    const char *public_url; /* of a proxy in front of it, or NULL */
} SandListening;

SandServer *sand_server_new(SandLive *live, SandListening listening, GError **error);
/* Before the last reference goes. */
void sand_server_stop(SandServer *self);
const char *sand_server_url(SandServer *self);
/* The key comes after #, which a browser does not send. */
char *sand_server_link(SandServer *self, const SandChair *chair);
/* An array of SandInvitation, for the seats that people hold. */
GArray *sand_server_invitations(SandServer *self);
