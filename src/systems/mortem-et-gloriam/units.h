/* Unit groups and generals: what they are, and what state they are in. */
#pragma once

#include "systems/mortem-et-gloriam/figures.h"
#include "systems/mortem-et-gloriam/mortem-et-gloriam.h"
#include "systems/mortem-et-gloriam/remarks.h"
#include "systems/mortem-et-gloriam/words.h"

typedef enum {
    /* Ratings; the first five in the order of MegTroops */
    MEG_TYPE = SAND_AFTER_CONTACT_ATTRIBUTES,
    MEG_SPACING,
    MEG_WEAPON,
    MEG_ARMOUR,
    MEG_QUALITY,
    MEG_HORSE_ARMOUR,
    MEG_DRILL,
    MEG_MISSILE,
    MEG_SKILL,
    MEG_FILES,
    MEG_CHARACTERISTICS,
    MEG_EQUIPPED, /* bases with pavises or works; 0 for all */
    MEG_EXCEPTIONS,
    MEG_DISMOUNTED,
    MEG_LAID,          /* its Stakes; or its Caltrops, if it has only those */
    MEG_CALTROPS_LAID, /* where it has both */

    MEG_FORMATION,
    MEG_WOUNDED,
    MEG_SLOWED,
    MEG_CARDS, /* that a general draws */
    MEG_HAS_DRAWN,

    /* Its Barricades or Obstacles, which stay where it was deployed */
    MEG_WORKS_FILES,
    MEG_WORKS,
    MEG_DEFENDS, /* the unit whose works it is behind */
    MEG_MOURNED, /* its loss has had its effect on its friends */
    MEG_EXPENDED,
    MEG_CHARGING, /* the target of a charge that it has declared, until it goes in */

    /* For one turn */
    MEG_ACTED,
    MEG_HELD,
    MEG_MOVED,
    MEG_PAID, /* the colour played for its move, or SAND_NONE */
    MEG_OWED,
    MEG_WORST_GOING,
    MEG_HINDERED, /* BW lost to works */
    MEG_CIRCLED,
    MEG_LEFT_ORB,
    MEG_LEFT_WORKS, /* the owner of those that it was defending when it began to move */
    MEG_BLOCK_SIZE, /* how many units its card was played for */
    MEG_RESPONSE,
    MEG_HAS_SHOT,
    MEG_COVERED, /* files in Shield Cover */
    MEG_WAS_ASKED,

    /* For one phase: a bit for each file */
    MEG_FILES_FOUGHT,
    MEG_FILES_SHATTERING,
    MEG_FILES_SHOVING,
    MEG_JUST_MET, /* it has pursued into contact, and fights from the next melee */
    MEG_WOUNDS_DUE,
    MEG_KAB_DUE,
    MEG_PURSUIT_DUE,
    MEG_ATTRIBUTE_COUNT,
} MegAttribute;

typedef enum { MEG_DRILLED, MEG_FORMED, MEG_TRIBAL, MEG_DRILL_COUNT } MegDrill;
typedef enum { MEG_NO_MISSILE, MEG_JAVELIN, MEG_SLING, MEG_BOW, MEG_CROSSBOW, MEG_ENGINE } MegMissile;
typedef enum { MEG_UNSKILLED, MEG_EXPERIENCED, MEG_SKILLED, MEG_CHARGE_ONLY, MEG_SKILL_COUNT } MegSkill;
/* Where an army list says otherwise than the sheet. */
typedef enum { MEG_FANATIC_ALONE, MEG_SHOOTS_FROM_COVER, MEG_FEW_WORKS } MegException;
typedef enum { MEG_NORMAL, MEG_IN_CANTABRIAN, MEG_IN_AFRICAN, MEG_IN_ORB } MegFormation;
typedef enum {
    MEG_STAND,
    MEG_COUNTERCHARGE,
    MEG_SKIRMISH_AWAY,
    MEG_RUN_AWAY,
    MEG_INTERCEPT,
    MEG_RESPONSE_COUNT
} MegResponse;
typedef enum { MEG_SKULL, MEG_WOUND, MEG_S, MEG_BLANK, MEG_FACE_COUNT } MegFace;
enum { MEG_MOST_FILES = 12, MEG_MOST_CARDS = 5 };

extern const SandField MEG_ATTRIBUTES[MEG_ATTRIBUTE_COUNT];
extern const SandChoice MEG_SKILLS[MEG_SKILL_COUNT];
extern const SandChoice MEG_RESPONSES[MEG_RESPONSE_COUNT];
extern const SandChoice MEG_FACES[MEG_FACE_COUNT];

/* As it fights: dismounted riders are infantry. */
/* A rating whose choices are a run of MEG_WORDS, as the roster gave it. */
MegWord meg_rated(const SandTable *table, int unit, MegAttribute rating);
MegTroops meg_troops(const SandTable *table, int unit);
gboolean meg_has(const SandTable *table, int unit, MegWord characteristic);
gboolean meg_is_excepted(const SandTable *table, int unit, MegException exception);
gboolean meg_is_sug(const SandTable *table, int unit);
/* The attribute that says whether a unit's MEG_STAKES, or its MEG_CALTROPS, are out. */
MegAttribute meg_laid_attribute(const SandTable *table, int unit, MegWord works);
gboolean meg_has_laid(const SandTable *table, int unit, MegWord works);
gboolean meg_has_laid_any(const SandTable *table, int unit);
/* Dismountable infantry who have yet to dismount. */
gboolean meg_is_saddled(const SandTable *table, int unit);
gboolean meg_is_circling(const SandTable *table, int unit);
/* Whether a general is in a unit's line of command. */
gboolean meg_commands(const SandTable *table, int general, int unit);
/* A general who is with it, or SAND_NONE. */
int meg_general_with(const SandTable *table, int unit);
gboolean meg_is_fanatic(const SandTable *table, int unit);

int meg_files(const SandTable *table, int unit);
/* How many of its files have pavises or works before them. */
int meg_files_equipped(const SandTable *table, int unit);

/* Inches in so many BW, and in a figure that is in BW. */
double meg_inches(const SandTable *table, double widths);
double meg_length(const SandTable *table, int figure);
/* The nearest enemy within a distance, or SAND_NONE. Exactly that far away is not within it. */
int meg_enemy_within(const SandTable *table, int unit, double inches, gboolean only_tugs);

MegColour meg_colour(const SandFigure *figures, int figure);
SandDie meg_die(const SandFigure *figures, MegColour colour);
/* In halves of a base. */
int meg_wounds_of(MegFace face);
