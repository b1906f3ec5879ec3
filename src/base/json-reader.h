/* The one way in for JSON. It checks what json-glib does not: depth, huge numbers and ranges.
 *
 * The first fault sticks. A getter that fails returns a harmless value and NULL nodes are accepted, so a
 * loader reads straight through and asks sand_json_finish() once. The error names the file and the path. */
#pragma once

#include "base/field.h"

#include <json-glib/json-glib.h>

typedef struct SandJson SandJson;

/* Never NULL: a syntax error is the first fault. */
SandJson *sand_json_parse(const char *name, GBytes *bytes);
/* The first of the documents in `bytes`. A saved game may hold a scenario or a map with another pasted after
 * it, and was played by the first. */
GBytes *sand_json_first(GBytes *bytes);
void sand_json_free(SandJson *json);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandJson, sand_json_free)

JsonNode *sand_json_root(const SandJson *json);
gboolean sand_json_ok(const SandJson *json);
gboolean sand_json_finish(const SandJson *json, GError **error);
void sand_json_fault(SandJson *json, JsonNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Checks the root's "format" and "version". */
void sand_json_expect_format(SandJson *json, const char *format, int newest_version);

/* A member that must be there. */
JsonNode *sand_json_need(SandJson *json, JsonNode *object, const char *key);
/* A member that may be absent or null; then the result is NULL. */
JsonNode *sand_json_find(SandJson *json, JsonNode *object, const char *key);
/* The member names of an object, which the tree owns. */
GPtrArray *sand_json_keys(SandJson *json, JsonNode *object);

guint sand_json_length(SandJson *json, JsonNode *array, guint max);
JsonNode *sand_json_item(SandJson *json, JsonNode *array, guint index);

double sand_json_number(SandJson *json, JsonNode *node, double min, double max);
int sand_json_whole(SandJson *json, JsonNode *node, int min, int max);
gboolean sand_json_flag(SandJson *json, JsonNode *node);
/* Owned by the tree; "" for a NULL node. */
const char *sand_json_text(SandJson *json, JsonNode *node);
/* The same at any length, for data that is never shown. */
const char *sand_json_long_text(SandJson *json, JsonNode *node);
int sand_json_choice(SandJson *json, JsonNode *node, SandChoices choices);
double sand_json_field(SandJson *json, JsonNode *node, const SandField *field);

/* Shorthands for a member: one that must be there, or one with a fallback. */
const char *sand_json_need_text(SandJson *json, JsonNode *object, const char *key);
const char *sand_json_find_text(SandJson *json, JsonNode *object, const char *key);
double sand_json_need_number(SandJson *json, JsonNode *object, const char *key, double min, double max);
int sand_json_need_whole(SandJson *json, JsonNode *object, const char *key, int min, int max);
double sand_json_find_number(SandJson *json, JsonNode *object, const char *key, double min, double max,
                             double fallback);
int sand_json_find_whole(SandJson *json, JsonNode *object, const char *key, int min, int max, int fallback);
gboolean sand_json_find_flag(SandJson *json, JsonNode *object, const char *key);
