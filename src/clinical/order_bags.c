#include "clinical/order_bags.h"

#include "base/number.h"
#include "clinical/dose.h"
#include "clinical/order_supply.h"

#include <math.h>

// A bag that lasts longer than this is never one dose.
enum { LONGEST_DOSE = 4 * HOUR };
// A dose by weight is compared with a bag at this weight.
enum { HEAVY_ADULT_KG = 100 };

static Route by_vein(void)
{
    return text_index(route_names, "iv");
}

static bool may_be_by_vein(const OrderLine *line)
{
    return line->route == ROUTE_NONE || route_among(line->route, 1U << by_vein());
}

// A dose by weight counts only where there is no fixed one, as the highest are for rare uses.
bool exceeds_any_dose(const Item *item, const Amount *amount)
{
    if (!item || !amount->unit || amount->per_kg)
        return false;
    bool infused = false;
    double fixed = 0;
    double by_weight = 0;
    for (size_t i = 0; i < item->doses.count; i++) {
        const DoseRow *row = &item->doses.at[i];
        const Amount *most = row->max.count ? &row->max.at[0] : &row->usual;
        double *largest = most->per_kg ? &by_weight : &fixed;
        double factor = 0;
        infused |= most->per_seconds && most->per_seconds < DAY;
        if (route_among(by_vein(), row->routes) &&
            amount_is_substance(most) == amount_is_substance(amount) &&
            dose_factor(item, most, amount, HEAVY_ADULT_KG, &factor))
            *largest = fmax(*largest, most->high * factor);
    }
    return infused && amount->high > (fixed > 0 ? fixed : by_weight);
}

bool line_is_titrated(const OrderLine *line)
{
    return line->item && line->item->titrated && may_be_by_vein(line);
}

// Oxytocin, insulin and heparin are never dosed over hours, only infused.
static bool is_in_units(const Amount *amount)
{
    return amount->unit->measure == MEASURE_UNITS;
}

// In "25,000 units in 250 mL at 18 units/kg/h" the first amount is what the bag holds.
static void run_bag_at_rate(OrderLine *line, double bag_ml)
{
    Amount *dose = &line->dose;
    Amount *rate = &line->rate;
    if (rate->unit->measure == MEASURE_VOLUME) {
        double bags = rate->unit->size / bag_ml;
        double lasts = rate->per_seconds / (rate->high * bags);
        bool infusion = lasts > HOUR && (is_in_units(dose) || exceeds_any_dose(line->item, dose));
        infusion |= line_is_titrated(line) && bag_ml >= SMALLEST_BAG_ML;
        if (!infusion || rate->per_kg)
            return;
        rate->low *= bags * dose->low;
        rate->high *= bags * dose->low;
        rate->unit = dose->unit;
    }
    *dose = (Amount){0};
}

// A bag with no rate is one dose only if it could be, or if the order says that it is.
static void settle_without_rate(OrderLine *line, const Supply *supply, double bag_ml)
{
    Amount content = amount_at_strength(&line->dose, supply->concentration);
    bool too_much = exceeds_any_dose(line->item, &content);
    bool infused = supply->delivery & SAYS(INFUSED) || is_in_units(&content);
    if (supply->delivery & SAYS(AT_ONCE))
        return;
    if (supply->seconds > HOUR && too_much && may_be_by_vein(line)) {
        double hours = (double)supply->seconds / HOUR;
        line->rate = (Amount){content.unit, content.low / hours, content.high / hours, false, HOUR};
        line->dose = (Amount){0};
    } else if (!supply->seconds && bag_ml >= SMALLEST_BAG_ML &&
               (line_is_titrated(line) || (too_much && infused))) {
        line->dose = (Amount){0};
    }
}

// A whole vial or bottle is what to dispense, unless it is pushed or is an adult's dose by
// injection.
static bool is_dispensed(const OrderLine *line, const Supply *supply)
{
    static const Body adult = {.age_years = 40, .weight_kg = HEAVY_ADULT_KG};
    if (!(supply->delivery & SAYS(CONTAINER)) || supply->delivery & SAYS(AT_ONCE))
        return false;
    OrderLine whole = *line;
    whole.dose.concentration = supply->concentration;
    bool injected = line->route == by_vein() || line->route == text_index(route_names, "im");
    return !injected || dose_judge(&whole, &whole.dose, &adult).verdict != DOSE_ALLOWED;
}

static void settle_drug(OrderLine *line, const Draft *draft)
{
    const Supply *supply = &draft->supply;
    Amount *dose = &line->dose;
    Concentration concentration = supply->concentration;
    double bag_ml = draft->bag_ml;
    Amount content = amount_at_strength(dose, concentration);
    bool pushed = supply->delivery & SAYS(AT_ONCE) && amount_ml(dose) > 0 &&
                  amount_ml(dose) < SMALLEST_BAG_ML;
    // A volume that merely stands beside a dose doesn't make a loading dose into a bag.
    if (bag_ml <= 0 && !pushed && (!line->rate.unit || exceeds_any_dose(line->item, &content)))
        bag_ml = amount_ml(dose) > 0 && concentration.unit ? amount_ml(dose) : supply->ml;
    if (dose->unit && !dose->per_kg && !line->rate.unit)
        settle_without_rate(line, supply, bag_ml);
    else if (dose->unit && !dose->per_kg && bag_ml > 0)
        run_bag_at_rate(line, bag_ml);
    if (!line->item || !(concentration.per_ml > 0))
        return;
    if (amount_is_volume(&line->rate) && draft->bag_ml <= 0)
        line->rate.concentration = concentration;
    if (amount_is_volume(dose) && (!line->rate.unit || amount_ml(dose) < SMALLEST_BAG_ML) &&
        !is_dispensed(line, supply))
        dose->concentration = concentration;
}

// "5 mg/5 mL, 2 ampoules" is 10 mg, and "2.5 mg/3 mL, 25 vials" is one vial from a box.
static Amount content_of_ampoules(const OrderLine *line, const Draft *draft)
{
    const Amount *count = &line->dose;
    Amount content = draft->ampoule;
    if (count->high <= MOST_TABLETS || line->route == by_vein() ||
        draft->supply.delivery & (SAYS(AT_ONCE) | SAYS(TAKEN))) {
        content.low *= count->low;
        content.high *= count->high;
    }
    return content;
}

// Whether the top of "2 g/50 mL" is a dose, although a rate is given too.
static bool is_dose_beside_rate(const OrderLine *line, const Draft *draft)
{
    const Supply *supply = &draft->supply;
    const Amount *rate = &line->rate;
    if (line_is_titrated(line) || exceeds_any_dose(line->item, &draft->ampoule))
        return false;
    if (!amount_is_volume(rate)) // "150 mg/100 mL over 10 min, then 1 mg/min"
        return supply->seconds || supply->delivery & SAYS(AT_ONCE);
    return !rate->per_kg && !is_in_units(&draft->ampoule) && supply->ml >= SMALLEST_BAG_ML &&
           supply->ml * rate->per_seconds <= amount_size(rate) * LONGEST_DOSE;
}

void bags_settle(OrderLine *line, const Draft *written)
{
    Draft draft = *written;
    Amount *dose = &line->dose;
    if (draft.ampoule.unit && dose->unit && dose->unit->measure == MEASURE_VIALS) {
        *dose = content_of_ampoules(line, &draft);
        if (draft.supply.delivery & SAYS(AT_ONCE))
            draft.supply.ml = 0; // Ampoules that are pushed fill no bag.
    } else if (draft.ampoule.unit && !dose->unit &&
               (!line->rate.unit || is_dose_beside_rate(line, &draft))) {
        *dose = draft.ampoule;
        if (amount_is_volume(&line->rate))
            draft.bag_ml = draft.supply.ml;
    }
    if (line->kind == KIND_DRUG)
        settle_drug(line, &draft);
}
