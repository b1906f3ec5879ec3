/* A scenario that is being made. Its map is always sound; the rest may not be yet. */
#pragma once

#include "map/sketch.h"
#include "store/game.h"

enum { SAND_MOST_SYSTEMS = 8 };

/* The columns that every roster has. Those of a rule system, and the user's own, are numbered after them. */
typedef enum {
    SAND_COLUMN_ID,
    SAND_COLUMN_NAME,
    SAND_COLUMN_SIDE,
    SAND_COLUMN_COMMAND,
    SAND_COLUMN_PARENT,
    SAND_COLUMN_TYPE,
    SAND_COLUMN_RANK,
    SAND_COLUMN_QUALITY,
    SAND_COLUMN_WEAPON,
    SAND_COLUMN_ENTRY,
    SAND_COLUMN_STRENGTH,
    SAND_COLUMN_ARRIVES,
    SAND_COLUMN_SOURCE,
} SandColumn;

typedef struct {
    GPtrArray *cells; /* by column, as typed: only the roster's reader judges them */
    SandPose pose;    /* NAN where it has no position, or no facing */
} SandDesignUnit;

/* Each `unread` is the object that was in the file, as JSON, for what the designer does not edit; or NULL. */
typedef struct {
    const char *name;
    guint32 colour; /* 0xRRGGBB */
    const char *unread;
    const char *flag, *briefing; /* NULL or "" for none */
    int n_corners;               /* of the zone that it deploys in */
    SandPoint zone[SAND_MOST_ZONE_CORNERS];
} SandDesignSide;

typedef struct {
    const char *name;
    int side;
    double home;
    int threshold;
    const char *unread;
    int raised_threshold;  /* or 0 */
    const char *raised_by; /* the ids of the units whose arrival raises it, a line each; or NULL */
} SandDesignCommand;

typedef struct {
    const char *id, *label;
    int turns;
} SandDesignOption;

typedef enum {
    SAND_SETTING_FLAG,
    SAND_SETTING_NUMBER,
    SAND_SETTING_WORD,
    SAND_SETTING_UNREAD
} SandSettingType;

/* An attribute that the battle, a feature or a unit starts with. */
typedef struct {
    SandThingKind holder;  /* SAND_THING_UNIT for a leader too */
    const char *id;        /* "" for the battle */
    const char *attribute; /* NULL only to list a feature, which makes it a thing of the game */
    SandSettingType type;
    double number;      /* or a flag */
    const char *text;   /* a word, or JSON */
    const char *system; /* it lies aside while another is chosen */
} SandSetting;

typedef struct {
    GStringChunk **texts; /* owns every text below but `home`, and is shared by the copies */
    const SandMap *map;
    const char *name;
    const SandSystem *system;
    const SandRuleset *rules[SAND_MOST_SYSTEMS]; /* that it carries for each; NULL for none */
    const char *summary;
    int turns;
    int start, minutes_per_turn; /* the second is 0 where there is no clock */
    int deploys_first;
    gboolean has_fixed_layout;
    int n_options;
    SandDesignOption options[SAND_MOST_OPTIONS];
    SandDesignSide sides[SAND_MAX_SIDES];
    int n_sides;
    GPtrArray *headings; /* of the roster's columns */
    GArray *units, *commands, *settings;
    const char *unread;
    char *home; /* the file that the designer keeps it in, as do its copies; or NULL */
} SandDesign;

/* A bare table, with two sides and no units. */
SandDesign *sand_design_new(void);
SandDesign *sand_design_copy(const SandDesign *design);
void sand_design_free(SandDesign *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SandDesign, sand_design_free)

/* A copy that lasts as long as the design and its copies. */
const char *sand_design_text(const SandDesign *design, const char *text);
gboolean sand_design_set_map(SandDesign *design, const SandSketch *sketch, GError **error);

static inline SandDesignUnit *sand_design_unit(const SandDesign *design, gint64 row)
{
    return &g_array_index(design->units, SandDesignUnit, row);
}

static inline SandDesignCommand *sand_design_command(const SandDesign *design, gint64 index)
{
    return &g_array_index(design->commands, SandDesignCommand, index);
}

static inline SandSetting *sand_design_setting(const SandDesign *design, gint64 index)
{
    return &g_array_index(design->settings, SandSetting, index);
}

/* An empty array of SandDesignUnit, which frees their cells. */
GArray *sand_design_units_new(void);
/* The column of a heading, which is added if it is new. An empty column is never saved. */
int sand_design_column(SandDesign *design, const char *heading);
/* "" for one that is not there. */
const char *sand_design_cell(const SandDesignUnit *unit, int column);
void sand_design_put_cell(const SandDesign *design, SandDesignUnit *unit, int column, const char *text);
/* Its side, type, strength and quality. */
char *sand_design_unit_summary(const SandDesignUnit *unit);

/* These keep to the chosen system. With a NULL attribute, any of the holder's settings is found. */
SandSetting *sand_design_find(const SandDesign *design, SandThingKind holder, const char *id,
                              const char *attribute);
void sand_design_set(SandDesign *design, SandSetting setting);
void sand_design_forget(SandDesign *design, SandThingKind holder, const char *id);
void sand_design_unset(SandDesign *design, SandThingKind holder, const char *id, const char *attribute);

/* Those that it carries for the chosen system, or NULL. */
const SandRuleset *sand_design_rules(const SandDesign *design);
/* Takes them; NULL or empty rules leave it with none. */
void sand_design_set_rules(SandDesign *design, SandRuleset *rules);
/* A copy to edit: of those that it carries, or else of the user's own tables. */
SandRuleset *sand_design_rules_in_force(const SandDesign *design);
