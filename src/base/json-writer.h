/* Shorthands over JsonBuilder. A NULL key adds to the open array, or makes the root. */
#pragma once

#include "base/field.h"

#include <json-glib/json-glib.h>

void sand_put_object(JsonBuilder *out, const char *key);
void sand_put_array(JsonBuilder *out, const char *key);
/* NULL text, and a number that is NAN, are written as null. */
void sand_put_text(JsonBuilder *out, const char *key, const char *text);
void sand_put_number(JsonBuilder *out, const char *key, double number);
void sand_put_flag(JsonBuilder *out, const char *key, gboolean flag);
/* Not for SAND_FIELD_THING. */
void sand_put_field(JsonBuilder *out, const char *key, const SandField *field, double value);

/* The finished document, on one line, with each number in its shortest form. */
char *sand_json_node_text(JsonNode *root);
char *sand_json_print(JsonBuilder *out);
GBytes *sand_json_bytes(JsonNode *root);
