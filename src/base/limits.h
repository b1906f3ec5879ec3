/* Bounds on what we read, all well above real use. docs/formats.md lists them for users. */
#pragma once

enum {
    SAND_MAX_FILE_BYTES = 32 * 1024 * 1024,
    SAND_MAX_JSON_DEPTH = 32,
    SAND_MAX_LINE_BYTES = 8192,
    SAND_MAX_NAME_BYTES = 200,
    SAND_MAX_TABLE_INCHES = 1200,
    SAND_MAX_FEATURES = 20000,
    SAND_MAX_VERTICES = 500000,
    SAND_MAX_LEVEL = 20,
    SAND_MAX_THINGS = 4000,
    SAND_MAX_STANDS = 64,
    SAND_MAX_SIDES = 8,
    SAND_MAX_TURNS = 999,
    SAND_MAX_DICE = 48,
};
