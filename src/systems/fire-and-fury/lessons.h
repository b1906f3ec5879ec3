#pragma once

#include "rules/lesson.h"

SandLesson ff_lesson(const SandTable *table, const SandAgenda *agenda);
