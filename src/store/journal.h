/* A journal entry as JSON. Everything is named by its id, never by its number, so builds can reorder freely.
 */
#pragma once

#include "base/json-reader.h"
#include "game/history.h"
#include "rules/system.h"

/* Each entry says so, since one file may hold older ones too. */
enum { SAND_ENTRY_VERSION = 3 };

/* `table` shows a state in which everything that the entry names exists. */
GBytes *sand_journal_write(const SandEntry *entry, const SandTable *table);

/* Checks the entry against the state before it, so that what it returns is safe to apply. */
SandEntry *sand_journal_read(const char *name, GBytes *text, const SandTable *table, GError **error);

/* Sets an attribute of `thing` from its value as files write it. */
void sand_journal_read_attribute(SandJson *json, const char *id, JsonNode *value, int thing,
                                 SandDraft *draft);

/* A spot, a pose or a path, as its field's type has it written. */
void sand_journal_write_path(JsonBuilder *out, const char *key, SandFieldType type, const SandPoses *path);

/* Its members but for the act, which a letter shares with the journal. */
void sand_journal_write_postmark(JsonBuilder *out, const SandPostmark *mark);
SandPostmark sand_journal_read_postmark(SandJson *json, JsonNode *object, SandMailAct act);

/* The words of the format, for its reader and its writer. */
SandChoices sand_entry_kinds(void);
SandChoices sand_event_kinds(void);
SandChoices sand_thing_kinds(void);
SandChoices sand_presences(void);
SandChoices sand_mail_acts(void);
SandChoices sand_card_acts(void);
