/* What a page lays out, as JSON: words, rows and controls. Each control carries the gesture that it makes.
 * ui/web/types.d.ts gives their shapes. Each function adds to the array that is open. */
#pragma once

#include "base/json-writer.h"
#include "host/request.h"
#include "view/odds.h"

/* Nothing, where there is no text. */
void sand_put_words(JsonBuilder *out, const char *style, const char *text);
/* An array of SandRow. */
void sand_put_rows(JsonBuilder *out, const GArray *rows);
/* Takes an array of SandParagraph. */
void sand_put_paragraphs(JsonBuilder *out, GArray *paragraphs);

typedef struct {
    const char *label;
    SandGestureKind gesture;
    int number;
    double value;
    const char *detail, *style; /* each may be NULL */
    gboolean is_off, is_chosen;
} SandButton;

/* Blocks inside a block, up to sand_end_group(). */
void sand_begin_group(JsonBuilder *out, const char *style, const char *title);
void sand_end_group(JsonBuilder *out);
void sand_put_button(JsonBuilder *out, SandButton button);
/* A box for a number, which `value` of the gesture then has; or for text. */
void sand_put_number_box(JsonBuilder *out, SandButton box);
void sand_put_text_box(JsonBuilder *out, SandButton box);
