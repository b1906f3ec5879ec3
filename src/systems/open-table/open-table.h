/* A table with no rules but those that its user writes, and which enforces none. */
#pragma once

#include "rules/system.h"

extern const SandSystem OT_SYSTEM;
