// Builds up an order's lines: fills them in, joins repeats, and settles them at the end.
#include "base/number.h"
#include "clinical/order_bags.h"
#include "clinical/order_phases.h"
#include "clinical/order_supply.h"

#include <string.h>

// How far back a repeat is looked for, which keeps long orders linear.
enum { RECENT = 24 };
// Less than this in a litre is a blood level.
enum { WEAKEST_ADDITIVE = 10 };

bool draft_is_medicine(const Draft *draft)
{
    return draft->line.kind <= KIND_BLOOD;
}

bool draft_has_amount(const Draft *draft)
{
    return draft->line.dose.unit || draft->line.rate.unit;
}

void draft_put_on_standby(Draft *draft, const char *condition)
{
    if (draft->line.act >= ACT_HOLD) {
        draft->dropped = true; // A hold parameter holds nothing yet.
    } else if (!draft->line.as_needed) {
        draft->line.act = ACT_STANDBY;
        draft->line.condition = draft->line.condition ? draft->line.condition : condition;
    }
}

// The unit of "aspirin 325", when the catalog doses the drug in only one.
static const Unit *only_unit(const Item *item, Route route)
{
    const Unit *unit = NULL;
    for (size_t i = 0; item && i < item->doses.count; i++) {
        const Amount *usual = &item->doses.at[i].usual;
        if (usual->per_seconds || usual->per_kg ||
            (route != ROUTE_NONE && !route_among(route, item->doses.at[i].routes)))
            continue;
        if (unit && unit != usual->unit)
            return NULL;
        unit = usual->unit;
    }
    return unit;
}

void draft_take_number(Draft *draft, const Clause *clause)
{
    const Span *number = clause->number;
    const Span *next = number && number < clause->last ? number + 1 : NULL;
    if (!number || clause_dosed(clause) || (next && next->kind == SPAN_UNKNOWN))
        return;
    // "20 mg tablets, take 3"
    if (clause->supply.delivery & SAYS(TAKEN) && draft->supply.delivery & SAYS(CONTAINER))
        supply_take_count(draft,
                          &(Amount){unit_find("tablets"), number->amount.low, number->amount.high});
    if (draft_has_amount(draft))
        return;
    const Unit *unit = only_unit(draft->line.item, clause->route);
    if (next && phrase_delivery(next->phrase) & SAYS(CONTAINER)) // "2 bags"
        unit = draft->line.kind == KIND_FLUID
                   ? NULL
                   : unit_find(draft->line.kind == KIND_BLOOD ? "units" : "vials");
    if (unit)
        draft->line.dose = (Amount){unit, number->amount.low, number->amount.high};
}

void draft_take_amounts(Draft *draft, const Clause *clause)
{
    supply_take_dose(draft, clause);
    dose_restate(&draft->line.rate, &clause->rate);
    if (!draft->per_litre.unit && clause->name && clause->per_litre.low >= WEAKEST_ADDITIVE)
        draft->per_litre = clause->per_litre;
    if (!draft->line.times)
        draft->line.times = clause->times;
}

// "1 drop to the right eye" has the route of "eye drops".
static Route route_of_drops(const Scan *scan, const Draft *draft, const Clause *clause)
{
    const Unit *unit = draft->line.dose.unit;
    if (!clause->first || !unit || unit->measure != MEASURE_DROPS)
        return ROUTE_NONE;
    for (size_t i = clause->first->from; i < clause->last->to; i++) {
        const char *word = scan->tokens.at[i].text;
        int singular = (int)strlen(word) - text_ends(word, "s");
        const Phrase *phrase =
            phrase_find(scan->reader, text_format(scan->arena, "%.*s drops", singular, word));
        if (phrase && phrase->route != ROUTE_NONE)
            return phrase->route;
    }
    return ROUTE_NONE;
}

void draft_take_manner(const Scan *scan, Draft *draft, const Clause *clause)
{
    OrderLine *line = &draft->line;
    if (line->route == ROUTE_NONE)
        line->route = clause->route;
    if (line->route == ROUTE_NONE)
        line->route = route_of_drops(scan, draft, clause);
    if (line->side == SIDE_NONE)
        line->side = clause->side;
    if (!line->frequency && clause->first_frequency)
        line->frequency = spans_text(scan, clause->first_frequency, clause->last_frequency);
    line->as_needed |= (clause_roles(clause) & AS(AS_NEEDED)) != 0;
}

void draft_complete(Draft *draft, const Draft *other)
{
    OrderLine *line = &draft->line;
    dose_restate(&line->dose, &other->line.dose);
    dose_restate(&line->rate, &other->line.rate);
    line->route = line->route != ROUTE_NONE ? line->route : other->line.route;
    line->side = line->side ? line->side : other->line.side;
    line->frequency = line->frequency ? line->frequency : other->line.frequency;
    line->as_needed |= other->line.as_needed;
    line->times = line->times ? line->times : other->line.times;
    line->next_dose = line->next_dose.unit ? line->next_dose : other->line.next_dose;
    draft->ampoule = draft->ampoule.unit ? draft->ampoule : other->ampoule;
    draft->per_litre = draft->per_litre.unit ? draft->per_litre : other->per_litre;
    draft->bag_ml = draft->bag_ml > 0 ? draft->bag_ml : other->bag_ml;
    supply_complete(&draft->supply, &other->supply);
}

// Whether two drafts of one item can be one line, as a bolus and its infusion are.
static bool fit_together(const OrderLine *a, const OrderLine *b)
{
    return a->act == b->act && !(a->dose.unit && b->dose.unit) && !(a->rate.unit && b->rate.unit) &&
           (a->route == b->route || a->route == ROUTE_NONE || b->route == ROUTE_NONE) &&
           (a->side == b->side || !a->side || !b->side);
}

static bool names_more_exactly(const Draft *broad, const Draft *exact)
{
    return broad->line.item != exact->line.item && broad->line.act == exact->line.act &&
           phrase_narrows_to(broad->phrase, exact->line.item);
}

size_t drafts_add(Arena *arena, Drafts *drafts, size_t first, const Draft *draft, bool restated)
{
    const Item *item = draft->line.item;
    for (size_t i = drafts->count; i > first && drafts->count - i < RECENT;) {
        Draft *earlier = &drafts->at[--i];
        bool last = i + 1 == drafts->count;
        if (earlier->dropped)
            continue;
        if (item && earlier->line.item == item && restated && earlier->line.act <= ACT_STANDBY)
            return i;
        if (!fit_together(&earlier->line, &draft->line))
            continue;
        if (last && names_more_exactly(earlier, draft)) {
            earlier->line.item = item;
            earlier->line.kind = draft->line.kind;
            earlier->line.written = draft->line.written;
            earlier->phrase = draft->phrase;
            earlier->doubtful = false;
        }
        if ((item && earlier->line.item == item) || (last && names_more_exactly(draft, earlier))) {
            draft_complete(earlier, draft);
            return i;
        }
    }
    VEC_PUSH(arena, *drafts, *draft);
    return drafts->count - 1;
}

// A procedure keeps only what it can be set to: joules, or a flow of gas.
static void keep_what_applies(OrderLine *line)
{
    if (line->item && !line->item->sided)
        line->side = SIDE_NONE;
    if (line->kind <= KIND_BLOOD || line->kind == KIND_UNKNOWN) {
        line->side = line->kind == KIND_UNKNOWN ? line->side : SIDE_NONE;
        return;
    }
    bool procedure = line->kind == KIND_PROCEDURE;
    if (!procedure || !line->dose.unit || line->dose.unit->measure != MEASURE_ENERGY)
        line->dose = (Amount){0};
    if (!procedure || !line->rate.unit || line->rate.unit->measure != MEASURE_VOLUME ||
        line->rate.per_seconds != MINUTE)
        line->rate = (Amount){0};
    line->route = ROUTE_NONE;
}

bool drafts_any_certain(const Drafts *drafts, size_t first)
{
    for (size_t i = drafts->count; i > first; i--)
        if (!drafts->at[i - 1].doubtful)
            return true;
    return false;
}

// In "saline with 20 mEq KCl at 125 mL/h" the rate is the fluid's.
static void give_rate_to_carrier(OrderLine *carrier, OrderLine *additive)
{
    if (carrier->kind != KIND_FLUID || carrier->rate.unit || !additive->rate.unit ||
        additive->rate.unit->measure != MEASURE_VOLUME)
        return;
    carrier->rate = additive->rate;
    carrier->route = carrier->route == ROUTE_NONE ? additive->route : carrier->route;
    additive->rate = (Amount){0};
}

static Amount share_of(Amount volume, const Amount *per_litre)
{
    if (!volume.unit || volume.unit->measure != MEASURE_VOLUME)
        return (Amount){0};
    double each = volume.unit->size / 1000 * per_litre->low;
    return (Amount){per_litre->unit, volume.low * each, volume.high * each, volume.per_kg,
                    volume.per_seconds};
}

// "KCl 40 mEq/L" is dosed by its fluid's volume or rate, and failing those as one litre.
static void dose_by_carrier(OrderLine *line, const Amount *per_litre, const OrderLine *before)
{
    if (!per_litre->unit || line->kind != KIND_DRUG || line->dose.unit || line->rate.unit ||
        line->act > ACT_STANDBY)
        return;
    if (before && before->kind == KIND_FLUID) {
        line->dose = share_of(before->dose, per_litre);
        line->rate = share_of(before->rate, per_litre);
    }
    if (!line->dose.unit && !line->rate.unit)
        line->dose = *per_litre;
}

OrderLines drafts_finish(Arena *arena, const Drafts *drafts)
{
    bool certain = drafts_any_certain(drafts, 0);
    OrderLines lines = {0};
    for (size_t i = 0; i < drafts->count; i++) {
        const Draft *draft = &drafts->at[i];
        if (draft->dropped || (draft->doubtful && (certain || lines.count)))
            continue;
        OrderLine line = draft->line;
        if (draft->additive && lines.count)
            give_rate_to_carrier(&lines.at[lines.count - 1], &line);
        dose_by_carrier(&line, &draft->per_litre, lines.count ? &lines.at[lines.count - 1] : NULL);
        bags_settle(&line, draft);
        keep_what_applies(&line);
        line.times = line.dose.unit && !line.as_needed ? line.times : 0;
        if (!draft->follows || !phase_joins(&lines, &line))
            VEC_PUSH(arena, lines, line);
    }
    return lines;
}
