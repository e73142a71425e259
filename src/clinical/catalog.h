// Everything that can be ordered. docs/catalog.md gives the format.
#ifndef RESUS_CLINICAL_CATALOG_H
#define RESUS_CLINICAL_CATALOG_H

#include "base/index.h"
#include "base/sources.h"
#include "base/value.h"
#include "clinical/amount.h"

typedef enum {
    KIND_DRUG,
    KIND_FLUID,
    KIND_BLOOD,
    KIND_LAB,
    KIND_IMAGING,
    KIND_PROCEDURE,
    KIND_NURSING,
    KIND_SERVICE,
    KIND_CLASS,
    KIND_UNKNOWN,
} ItemKind;
extern const char *const item_kind_names[]; // As in the files; NULL-terminated.

// An index into route_names, which is NULL-terminated. A set of routes has bit 1 << route.
typedef int Route;
enum { ROUTE_NONE = -1 };
extern const char *const route_names[];
// Whether `route` is in the set, taking io for iv and ng for po.
bool route_among(Route route, unsigned routes);

typedef enum {
    VITAL_HR,
    VITAL_SBP,
    VITAL_DBP,
    VITAL_RR,
    VITAL_SPO2,
    VITAL_TEMP,
    VITAL_GCS,
    VITAL_PAIN,
    VITAL_COUNT,
} Vital;
extern const char *const vital_names[]; // "hr", "sbp", …; NULL-terminated.

typedef struct {
    const char *indication;
    unsigned routes;
    bool adult;
    bool child;
    Amount usual;
    VEC(Amount) max;
    const char *every;
    const char *note;
} DoseRow;

typedef struct {
    Amount content; // What one `per` holds.
    const Unit *per;
} Strength;

typedef struct {
    const char *normal; // As written; NULL when the test has no number.
    double low, high;
    double typical_low, typical_high;
    int decimals;
} LabRange;

typedef struct {
    double change[VITAL_COUNT];
    int onset; // Seconds. `lasts` is 0 for an item with no effects.
    int lasts;
} Effects;

typedef enum { PREGNANCY_FINE, PREGNANCY_CAUTION, PREGNANCY_AVOID } PregnancyRisk;

// An item, or with KIND_CLASS a class of them.
typedef struct Item Item;
typedef VEC(const Item *) Items;
typedef struct Interaction Interaction;
struct Item {
    const char *id;
    const char *name;
    ItemKind kind;
    Texts aliases;
    VEC(Texts) match; // Lists of term ids.
    Items classes;    // With all their ancestors.
    Items includes;   // With whatever those include.
    Items taken_by;   // The procedures, any of which yields its specimen.
    int turnaround;   // Seconds; never 0 for an item.
    const char *uses;
    bool sided;
    bool duplicate;
    const char *about;
    Texts cautions;
    const Value *codes;

    unsigned routes;
    Route usual_route;
    VEC(DoseRow) doses;
    VEC(Strength) strengths;
    double renal_below; // 0 for none.
    bool renal_avoid;
    const char *renal_advice;
    PregnancyRisk pregnancy;
    bool titrated; // A bag of it is never one dose.
    double min_age_years;
    Effects effects;
    VEC(const Interaction *) interactions; // Those with a side that it is on.

    const char *unit;
    LabRange range, female_range, child_range; // The last two default to the first,
    LabRange newborn_range;                    // and this to a child's.
    const char *report;
};

struct Interaction {
    const Item *a, *b;
    bool high;
    const char *effect;
};

typedef struct {
    const Item *allergy, *with;
    bool high;
    const char *advice;
} CrossReaction;

typedef struct {
    const char *id;
    Texts phrases;
} Term;

typedef struct {
    Items items; // In the order of the files, without the classes.
    Items classes;
    Index by_id;   // Both.
    Index by_name; // Both, under the folded name, id and aliases. A key may have several entries.
    VEC(Term) terms;
    VEC(Interaction) interactions;
    VEC(CrossReaction) cross_reactions;
} Catalog;

// Reads the sources named "catalog/….yaml". An entry replaces one with its id from an earlier
// folder; within a folder, a repeated id is an error.
const Catalog *catalog_load(Arena *arena, const Sources *sources, Error *error);
const Item *catalog_find(const Catalog *catalog, const char *id);

// Whether `item` is `target` or in that class, or includes something that is.
bool item_covers(const Item *item, const Item *target);
bool item_is_a(const Item *item, const Item *target); // The same, without what it includes.
bool items_have(const Items *items, const Item *item);
bool item_is_medicine(const Item *item); // A drug, fluid or blood product.
bool item_is_test(const Item *item);     // A lab test or imaging study.

#endif
