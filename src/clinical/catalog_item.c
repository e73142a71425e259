#include "clinical/catalog_item.h"

#include "base/number.h"

#include <string.h>

#define ITEM_KEYS                                                                                  \
    "id", "name", "kind", "aliases", "match", "classes", "includes", "turnaround", "uses",         \
        "sided", "about", "cautions", "codes", "pregnancy", "min_age", "renal", "effects",         \
        "taken_by"

static Amount read_amount(Reader *reader, const Value *value, const char *what)
{
    Amount amount = {0};
    const char *text = reader_text(reader, value, what);
    if (!amount_parse(reader->arena, text, &amount) || amount.high <= 0)
        reader_fail(reader, value, "%s must be an amount such as '1-2 mg/kg', not '%s'", what,
                    text);
    return amount;
}

static int read_seconds(Reader *reader, const Value *map, const char *key, int fallback)
{
    double seconds = field_seconds(reader, map, key, fallback);
    if (seconds >= 0 && seconds <= SECONDS_PER_YEAR)
        return (int)seconds;
    reader_fail(reader, map_get(map, key), "%s must be at most a year", key);
    return fallback;
}

static unsigned read_routes(Reader *reader, const Value *map, const char *key)
{
    const Value *list = field_list(reader, map, key);
    unsigned routes = 0;
    for (size_t i = 0; i < value_count(list); i++)
        routes |= 1U << reader_choice(reader, value_at(list, i), "route", route_names);
    if (!routes)
        reader_fail(reader, map, "'%s' is missing", key);
    return routes;
}

static DoseRow read_dose(Reader *reader, const Value *map, const Item *item)
{
    DoseRow row = {0};
    if (!reader_keys(reader, map, "a dose",
                     NAMES("for", "route", "age", "usual", "max", "every", "note")))
        return row;
    row.indication = field_id(reader, map, "for");
    row.routes = read_routes(reader, map, "route");
    for (Route route = 0; route_names[route]; route++)
        if (row.routes & 1U << route && !route_among(route, item->routes))
            reader_fail(reader, map, "%s is not among the routes of %s", route_names[route],
                        item->id);
    const char *const *ages = NAMES("adult", "child", "any");
    const char *age = ages[field_choice(reader, map, "age", ages, 0)];
    row.adult = !text_equal(age, "child");
    row.child = !text_equal(age, "adult");
    row.usual = read_amount(reader, field_required(reader, map, "usual"), "usual");
    const Value *limits = field_list(reader, map, "max");
    for (size_t i = 0; i < value_count(limits); i++) {
        Amount max = read_amount(reader, value_at(limits, i), "max");
        if (!max.per_seconds != !row.usual.per_seconds)
            reader_fail(reader, map, "usual and max must both be doses or both be rates");
        VEC_PUSH(reader->arena, row.max, max);
    }
    row.every = field_text_or(reader, map, "every", NULL);
    row.note = field_text_or(reader, map, "note", NULL);
    return row;
}

static Strength read_strength(Reader *reader, const Value *value)
{
    Strength strength = {0};
    const char *text = reader_text(reader, value, "strength");
    const char *slash = strchr(text, '/');
    if (slash &&
        amount_parse(reader->arena, text_slice(reader->arena, text, (size_t)(slash - text)),
                     &strength.content))
        strength.per = unit_find(slash + 1);
    if (!strength.per || strength.content.low <= 0)
        reader_fail(reader, value, "strength must be such as '100 mg/mL', not '%s'", text);
    return strength;
}

static void read_medicine(Reader *reader, const Value *map, Item *item)
{
    reader_keys(reader, map, "a medicine",
                NAMES(ITEM_KEYS, "routes", "doses", "strength", "titrated"));
    item->titrated = field_flag(reader, map, "titrated", false);
    item->routes = read_routes(reader, map, "routes");
    item->usual_route =
        text_index(route_names, value_scalar(value_at(field_list(reader, map, "routes"), 0)));
    const Value *doses = field_list(reader, map, "doses");
    for (size_t i = 0; i < value_count(doses); i++)
        VEC_PUSH(reader->arena, item->doses, read_dose(reader, value_at(doses, i), item));
    const Value *strengths = field_list(reader, map, "strength");
    for (size_t i = 0; i < value_count(strengths); i++)
        VEC_PUSH(reader->arena, item->strengths, read_strength(reader, value_at(strengths, i)));
}

static void read_span(Reader *reader, const Value *value, double *low, double *high)
{
    const char *text = reader_text(reader, value, "a range");
    const char *at = number_scan(text, low);
    if (!at || *at != '-' || !number_parse(at + 1, high) || *high < *low)
        reader_fail(reader, value, "a range must be such as '0.5-2.0', not '%s'", text);
}

static LabRange read_range(Reader *reader, const Value *map)
{
    LabRange range = {.normal = field_text(reader, map, "normal")};
    read_span(reader, map_get(map, "normal"), &range.low, &range.high);
    const Value *typical = map_get(map, "typical");
    read_span(reader, typical ? typical : map_get(map, "normal"), &range.typical_low,
              &range.typical_high);
    range.decimals = number_decimals(range.normal);
    return range;
}

static LabRange read_range_for(Reader *reader, const Value *map, const char *who, LabRange usual)
{
    const Value *own = field_map(reader, map, who);
    return own && reader_keys(reader, own, who, NAMES("normal", "typical"))
               ? read_range(reader, own)
               : usual;
}

static void read_result(Reader *reader, const Value *map, Item *item)
{
    if (item_is_test(item) && (map_get(map, "normal") || map_get(map, "unit"))) {
        reader_keys(reader, map, "a numeric test",
                    NAMES(ITEM_KEYS, "unit", "normal", "typical", "female", "child", "newborn"));
        item->unit = reader_text(reader, field_required(reader, map, "unit"), "unit");
        item->range = read_range(reader, map);
        item->female_range = read_range_for(reader, map, "female", item->range);
        item->child_range = read_range_for(reader, map, "child", item->range);
        item->newborn_range = read_range_for(reader, map, "newborn", item->child_range);
        return;
    }
    reader_keys(reader, map, text_format(reader->arena, "'%s'", item->id),
                NAMES(ITEM_KEYS, "report"));
    if (map_get(map, "report") || !map_get(map, "includes"))
        item->report = field_text(reader, map, "report");
}

static void read_limits(Reader *reader, const Value *map, Item *item)
{
    const Value *renal = field_map(reader, map, "renal");
    if (renal && reader_keys(reader, renal, "renal", NAMES("below", "avoid", "advice"))) {
        field_required(reader, renal, "below");
        item->renal_below = field_number(reader, renal, "below", 0);
        item->renal_avoid = field_flag(reader, renal, "avoid", false);
        item->renal_advice = field_text(reader, renal, "advice");
    }
    item->pregnancy = (PregnancyRisk)field_choice(
        reader, map, "pregnancy", NAMES("fine", "caution", "avoid"), PREGNANCY_FINE);
    item->min_age_years = field_seconds(reader, map, "min_age", 0) / SECONDS_PER_YEAR;
}

static Effects read_effects(Reader *reader, const Value *map)
{
    Effects effects = {0};
    const char *keys[VITAL_COUNT + 3] = {[VITAL_COUNT] = "onset", "lasts"};
    memcpy((void *)keys, vital_names, VITAL_COUNT * sizeof *keys);
    if (!map || !reader_keys(reader, map, "effects", keys))
        return effects;
    for (int vital = 0; vital < VITAL_COUNT; vital++)
        effects.change[vital] = field_number(reader, map, vital_names[vital], 0);
    effects.onset = read_seconds(reader, map, "onset", 0);
    effects.lasts = read_seconds(reader, map, "lasts", 0);
    if (!effects.lasts)
        reader_fail(reader, map, "effects need 'lasts', a time such as '2 h'");
    return effects;
}

static const char *read_resource(Reader *reader, const Value *map, const Item *item)
{
    const char *uses = field_text_or(reader, map, "uses", NULL);
    if (uses && !(item->kind == KIND_BLOOD && text_equal(uses, item->id)))
        reader_choice(reader, map_get(map, "uses"), "resource",
                      NAMES("ct_scanner", "mri_scanner", "ultrasound", "xray", "cath_lab",
                            "or_suite", "ventilator", "bipap", "dialysis"));
    return uses;
}

static void read_names(Reader *reader, const Value *map, Item *item)
{
    item->name = field_text(reader, map, "name");
    item->aliases = field_texts(reader, map, "aliases");
    item->about = field_text_or(reader, map, "about", NULL);
    item->usual_route = ROUTE_NONE;
}

void catalog_read_item(Reader *reader, const Value *map, Item *item)
{
    const char *kinds[KIND_CLASS + 1] = {0};
    memcpy((void *)kinds, item_kind_names, KIND_CLASS * sizeof *kinds);
    item->kind =
        (ItemKind)reader_choice(reader, field_required(reader, map, "kind"), "kind", kinds);
    read_names(reader, map, item);
    if (item_is_medicine(item))
        read_medicine(reader, map, item);
    else
        read_result(reader, map, item);
    item->turnaround =
        read_seconds(reader, map, "turnaround", item_is_medicine(item) ? 2 * MINUTE : 0);
    if (!item->turnaround)
        reader_fail(reader, map, "'%s' needs a turnaround, such as '20 min'", item->id);
    item->uses = read_resource(reader, map, item);
    item->sided = field_flag(reader, map, "sided", false);
    item->cautions = field_texts(reader, map, "cautions");
    item->codes = field_map(reader, map, "codes");
    if (item->codes)
        reader_keys(reader, item->codes, "codes", NAMES("rxnorm", "loinc", "snomed"));
    for (size_t i = 0; i < value_count(item->codes); i++)
        reader_text(reader, value_at(item->codes, i), "a code");
    read_limits(reader, map, item);
    item->effects = read_effects(reader, field_map(reader, map, "effects"));
}

void catalog_read_class(Reader *reader, const Value *map, Item *item)
{
    reader_keys(reader, map, "a class",
                NAMES("id", "name", "aliases", "classes", "duplicate", "about", "taken_by"));
    item->kind = KIND_CLASS;
    read_names(reader, map, item);
    item->duplicate = field_flag(reader, map, "duplicate", false);
}
