// Doses and rates, such as "60-70 units/kg" and "5 mcg/min".
#ifndef RESUS_CLINICAL_AMOUNT_H
#define RESUS_CLINICAL_AMOUNT_H

#include "base/text.h"

// Units of one measure convert into each other.
typedef enum {
    MEASURE_MASS,
    MEASURE_UNITS,
    MEASURE_MEQ,
    MEASURE_MMOL,
    MEASURE_VOLUME,
    MEASURE_TABLETS,
    MEASURE_PUFFS,
    MEASURE_DROPS,
    MEASURE_VIALS,
    MEASURE_ENERGY,
} Measure;

typedef struct {
    const char *name; // The usual spelling: "mcg", "units", "mL", "J".
    Measure measure;
    double size; // In mg, units, mEq, mmol, mL and so on.
} Unit;

typedef struct {
    const Unit *unit; // NULL when it isn't known.
    double per_ml;
} Concentration;

typedef struct {
    const Unit *unit; // NULL when there is no amount.
    double low;       // As written.
    double high;      // Equal to `low` unless a range was written.
    bool per_kg;
    int per_seconds;             // 0 for a dose; 60, 3600 or 86400 for a rate.
    Concentration concentration; // Of a volume, where the order states it.
} Amount;

// Less than this is a syringe or a spoonful.
enum { SMALLEST_BAG_ML = 50 };

static inline bool amounts_alike(const Amount *one, const Amount *other)
{
    return one->unit && other->unit && one->unit->measure == other->unit->measure;
}

// So much of the drug itself, as against a volume or a count.
static inline bool amount_is_substance(const Amount *amount)
{
    return amount->unit && amount->unit->measure < MEASURE_VOLUME;
}

static inline bool amount_is_volume(const Amount *amount)
{
    return amount->unit && amount->unit->measure == MEASURE_VOLUME;
}

static inline bool amount_is_count(const Amount *amount)
{
    const Unit *unit = amount->unit;
    return unit && (unit->measure == MEASURE_TABLETS || unit->measure == MEASURE_VIALS ||
                    unit->measure == MEASURE_PUFFS);
}

static inline double amount_size(const Amount *amount)
{
    return amount->high * amount->unit->size;
}

// 0 unless the amount is a plain volume: no rate, and not per kg.
static inline double amount_ml(const Amount *amount)
{
    bool plain = amount_is_volume(amount) && !amount->per_kg && !amount->per_seconds;
    return plain ? amount_size(amount) : 0;
}

// What a volume holds by its concentration. Any other amount is returned as it is.
Amount amount_content(const Amount *amount);
// The same for a plain volume of that strength.
Amount amount_at_strength(const Amount *dose, Concentration concentration);
// Any spelling that clinicians use, in any case: "ug", "µg", "IU", "cc", "grams". NULL if unknown.
const Unit *unit_find(const char *spelling);
// The whole of `text` as LOW[-HIGH] UNIT[/kg][/min|/h|/day]. Takes "5,000 units".
bool amount_parse(Arena *arena, const char *text, Amount *amount);
const char *amount_unit_text(Arena *arena, const Amount *amount); // "units/kg/h"
const char *amount_text(Arena *arena, const Amount *amount);      // "5,000 units"

#endif
