/* How many play, and who commands what. It emits "changed". */
#pragma once

#include <adwaita.h>

#include "model/document.h"
#include "play/division.h"

#define SAND_TYPE_DIVISION_EDITOR (sand_division_editor_get_type())
G_DECLARE_FINAL_TYPE(SandDivisionEditor, sand_division_editor, SAND, DIVISION_EDITOR, AdwBin)

/* Shares out the document's armies, once. */
void sand_division_editor_open(SandDivisionEditor *self, SandDocument *document);
const SandDivision *sand_division_editor_division(SandDivisionEditor *self);
