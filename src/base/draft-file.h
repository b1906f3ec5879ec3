/* A file that is written under a hidden name, and gets its own only once it is whole and on the disk.
 *
 * Errors do not name the file; the caller does. */
#pragma once

#include <glib.h>

typedef struct {
    char *path; /* of an empty file, to be filled */
} SandDraftFile;

/* In the folder of `target`. */
SandDraftFile *sand_draft_file_new(const char *target, GError **error);
/* Removes a draft that was not installed. */
void sand_draft_file_free(SandDraftFile *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandDraftFile, sand_draft_file_free)

gboolean sand_draft_file_fill(const SandDraftFile *draft, GBytes *content, GError **error);
/* Takes the place, and the permissions, of whatever is there. */
gboolean sand_draft_file_install(SandDraftFile *draft, const char *target, GError **error);
/* Fails if anything is there. */
gboolean sand_draft_file_install_new(SandDraftFile *draft, const char *target, GError **error);
