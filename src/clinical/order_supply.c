#include "clinical/order_supply.h"

#include "base/number.h"

#include <math.h>

// What lasts longer than this is an infusion, not one dose.
enum { LONGEST_DOSE = 4 * HOUR };
// A dose by weight is compared with a bag at this weight.
enum { HEAVY_ADULT_KG = 100 };
// Of two ingredients this far apart, as an opioid and acetaminophen are, the lesser sets the dose.
enum { FAR_APART = 20 };
// A larger count is more likely a pack. Eight make a dose of prednisolone or clopidogrel.
enum { MOST_TABLETS = 4, MOST_SCHEDULED_TABLETS = 8 };

void supply_complete(Supply *supply, const Supply *more)
{
    if (!supply->concentration.unit)
        supply->concentration = more->concentration;
    supply->ml = supply->ml > 0 ? supply->ml : more->ml;
    supply->second_part = supply->second_part > 0 ? supply->second_part : more->second_part;
    supply->seconds = supply->seconds ? supply->seconds : more->seconds;
    supply->delivery |= more->delivery;
}

static bool are_alike(const Amount *one, const Amount *other)
{
    return one->unit && other->unit && one->unit->measure == other->unit->measure;
}

// So much of the drug itself, as against a volume or a count.
static bool is_substance(const Amount *amount)
{
    return amount->unit && amount->unit->measure < MEASURE_VOLUME;
}

static double size_of(const Amount *amount)
{
    return amount->high * amount->unit->size;
}

static Amount content_of(const Amount *dose, Concentration concentration)
{
    Amount amount = *dose;
    if (amount_ml(dose) > 0)
        amount.concentration = concentration;
    return amount_content(&amount);
}

// Rounding aside, "10% 10 mL" and "1 g" are one dose.
static bool restates(const Amount *content, const Amount *later)
{
    return are_alike(content, later) && !later->per_kg &&
           fabs(size_of(content) / size_of(later) - 1) < 0.05;
}

bool supply_gives_way(const Supply *supply, const Amount *held, const Amount *later)
{
    bool container = supply->delivery & SAYS(CONTAINER);
    if (!held->unit || !later->unit || later->unit->measure == MEASURE_VIALS)
        return false;
    if (amount_ml(held) <= 0 || !(container || supply->concentration.unit))
        return container && are_alike(held, later);
    Amount content = content_of(held, supply->concentration);
    if (!are_alike(held, later)) // "50 mg/mL 10 mL, give 20 mg"
        return (container || are_alike(&content, later)) && !restates(&content, later);
    // "400 mg/5 mL, 200 mL, take 10 mL"
    return container || (amount_ml(held) >= SMALLEST_BAG_ML && amount_ml(later) < amount_ml(held));
}

bool supply_counts_a_dose(const Clause *clause)
{
    bool scheduled = (clause->route != ROUTE_NONE || clause->first_frequency) &&
                     !(clause_roles(clause) & AS(AS_NEEDED));
    bool taken = clause->supply.delivery & SAYS(TAKEN) && !clause->supply.seconds;
    return clause->link != LINK_OPEN &&
           (taken || clause->dose.high <= (scheduled ? MOST_SCHEDULED_TABLETS : MOST_TABLETS));
}

static Route by_vein(void)
{
    return text_index(route_names, "iv");
}

// Whether the item is infused, and `amount` is more than any one dose of it by vein. A dose by
// weight counts only where there is no fixed one, as the highest are for rare uses.
static bool exceeds_any_dose(const Item *item, const Amount *amount)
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
        infused |= most->per_seconds && most->per_seconds < DAY;
        if (!most->per_seconds && route_among(by_vein(), row->routes) && are_alike(most, amount) &&
            size_of(most) > *largest)
            *largest = size_of(most);
    }
    return infused && size_of(amount) > (fixed > 0 ? fixed : by_weight * HEAVY_ADULT_KG);
}

static bool is_titrated(const OrderLine *line)
{
    return line->item && line->item->titrated &&
           (line->route == ROUTE_NONE || route_among(line->route, 1U << by_vein()));
}

// "5-325 mg" and "325/5 mg" of hydrocodone with acetaminophen are both 5 mg.
static void keep_lesser_part(const Item *item, Clause *clause)
{
    double second = clause->supply.second_part;
    bool far_apart = second >= FAR_APART || (second > 0 && second <= 1.0 / FAR_APART);
    if (!item || !item->includes.count || item->kind != KIND_DRUG)
        return;
    if (!far_apart) {
        clause->supply.concentration = (Concentration){0}; // It may be either ingredient's.
        return;
    }
    double factor = second < 1 ? second : 1;
    Amount *amounts[] = {&clause->dose, &clause->ampoule};
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        Amount *amount = amounts[i];
        if (!amount->unit || amount->unit->measure != MEASURE_MASS)
            continue;
        bool as_range = amount->high / amount->low >= FAR_APART;
        amount->low *= factor;
        amount->high *= as_range ? 1 / second : factor;
    }
    clause->supply.concentration.per_ml *= factor;
}

// "0.4 mg in 10 mL, give 1 mL", "10 mg in 100 mL, 100 mcg IV push"
static bool draws_from_dilution(Draft *draft, const Clause *clause)
{
    Amount *dose = &draft->line.dose;
    Amount content = content_of(dose, draft->supply.concentration);
    Roles roles = clause_roles(clause);
    bool given = roles & AS(GIVE) || clause->supply.delivery & SAYS(AT_ONCE);
    if (!given || roles & AS(FLUSH) || draft->bag_ml <= 0 || !dose->unit || dose->per_kg ||
        amount_ml(&content) > 0)
        return false;
    if (draft->bag_ml >= SMALLEST_BAG_ML && !is_titrated(&draft->line) &&
        !exceeds_any_dose(draft->line.item, &content))
        return false;
    double whole_ml = draft->bag_ml + amount_ml(dose);
    double drawn_ml = amount_ml(&clause->dose);
    if (drawn_ml > 0 ? drawn_ml >= whole_ml : !are_alike(&content, &clause->dose))
        return false;
    draft->supply.concentration = (Concentration){content.unit, content.high / whole_ml};
    draft->bag_ml = 0;
    return true;
}

// "4 mg, 250 mL" gives the size of the bag, and "0.5 mL (0.5 mg)" the concentration.
static void pair_with_volume(Supply *supply, const Amount *dose, const Clause *clause)
{
    const Amount *later = &clause->dose;
    if (!later->unit || later->per_kg || are_alike(dose, later) || clause_roles(clause) & AS(FLUSH))
        return;
    Supply more = {.ml = amount_ml(later)};
    if (amount_ml(dose) > 0 && clause->link == LINK_OPEN && is_substance(later))
        more.concentration = (Concentration){later->unit, later->high / amount_ml(dose)};
    supply_complete(supply, &more);
}

void supply_take_dose(Draft *draft, const Clause *written)
{
    Clause clause = *written;
    Supply *supply = &draft->supply;
    Amount *dose = &draft->line.dose;
    bool drug = draft->line.kind == KIND_DRUG;
    keep_lesser_part(draft->line.item, &clause);
    if (!dose->unit || (drug && draws_from_dilution(draft, &clause)) ||
        (drug && supply_gives_way(supply, dose, &clause.dose))) {
        *dose = clause.dose;
        supply->delivery &= ~SAYS(CONTAINER);
        supply->delivery |= clause.supply.delivery & SAYS(CONTAINER);
    } else {
        pair_with_volume(supply, dose, &clause);
        dose_restate(dose, &clause.dose);
    }
    if (!draft->ampoule.unit)
        draft->ampoule = clause.ampoule;
    supply_complete(supply, &(Supply){clause.supply.concentration, clause.supply.ml});
}

void supply_take_pace(Draft *draft, const Clause *clause)
{
    Roles roles = clause_roles(clause);
    if (roles & (AS(NO) | AS(NEVER)))
        return;
    Supply pace = {.delivery = clause->supply.delivery & SAYS(INFUSED)};
    // "May bolus" and "after the fluid bolus" are about another dose.
    bool own = clause->link < LINK_REASON || clause->link == LINK_DILUENT;
    if (own && !(roles & AS(ADJUST))) {
        pace.delivery |= clause->supply.delivery & SAYS(AT_ONCE);
        pace.seconds = clause->supply.seconds;
    }
    supply_complete(&draft->supply, &pace);
}

static Amount first_amount(const Passage *passage, const char *text)
{
    Scan scan = order_scan(passage->arena, passage->reader, text);
    for (size_t i = 0; i < scan.spans.count; i++)
        if (scan.spans.at[i].kind == SPAN_AMOUNT)
            return scan.spans.at[i].amount;
    return (Amount){0};
}

void supply_take_field(const Passage *passage, const char *key, const char *diluent)
{
    const Phrase *word = phrase_find(passage->reader, key);
    Amount volume = diluent ? first_amount(passage, diluent) : (Amount){0};
    supply_complete(
        &passage->about->supply,
        &(Supply){.ml = amount_ml(&volume), .delivery = word ? word->delivery & SAYS(INFUSED) : 0});
}

void supply_read_dose_field(const Passage *passage, const char *text)
{
    Passage inner = *passage;
    Draft *draft = passage->about;
    double ml = draft->line.kind == KIND_DRUG ? amount_ml(&draft->line.dose) : 0;
    Amount amount = ml > 0 ? first_amount(passage, text) : (Amount){0};
    if (is_substance(&amount) && !amount.per_seconds) {
        draft->line.dose = (Amount){0};
        draft->supply.ml = ml;
    }
    inner.voice = VOICE_DOSE;
    prose_read(&inner, text);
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
        bool infusion = is_in_units(dose)
                            ? lasts > HOUR
                            : lasts > LONGEST_DOSE && exceeds_any_dose(line->item, dose);
        infusion |= is_titrated(line) && bag_ml >= SMALLEST_BAG_ML;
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
    Amount content = content_of(&line->dose, supply->concentration);
    bool too_much = exceeds_any_dose(line->item, &content);
    bool infused = supply->delivery & SAYS(INFUSED) || is_in_units(&content);
    if (supply->delivery & SAYS(AT_ONCE))
        return;
    if (supply->seconds > LONGEST_DOSE && too_much) {
        double hours = (double)supply->seconds / HOUR;
        line->rate = (Amount){content.unit, content.low / hours, content.high / hours, false, HOUR};
        line->dose = (Amount){0};
    } else if (!supply->seconds && bag_ml >= SMALLEST_BAG_ML &&
               (is_titrated(line) || (too_much && infused))) {
        line->dose = (Amount){0};
    }
}

static bool is_volume(const Amount *amount)
{
    return amount->unit && amount->unit->measure == MEASURE_VOLUME;
}

static void settle_drug(OrderLine *line, const Draft *draft)
{
    const Supply *supply = &draft->supply;
    Amount *dose = &line->dose;
    Concentration concentration = supply->concentration;
    double bag_ml = draft->bag_ml;
    Amount content = content_of(dose, concentration);
    // A volume that merely stands beside a dose doesn't make a loading dose into a bag.
    if (bag_ml <= 0 && (!line->rate.unit || exceeds_any_dose(line->item, &content)))
        bag_ml = amount_ml(dose) > 0 && concentration.unit ? amount_ml(dose) : supply->ml;
    if (dose->unit && !dose->per_kg && !line->rate.unit)
        settle_without_rate(line, supply, bag_ml);
    else if (dose->unit && !dose->per_kg && bag_ml > 0)
        run_bag_at_rate(line, bag_ml);
    if (!line->item || !(concentration.per_ml > 0))
        return;
    if (is_volume(&line->rate) && draft->bag_ml <= 0)
        line->rate.concentration = concentration;
    // A whole vial or bottle is more likely what to dispense than what to give.
    bool dispensed = (supply->delivery & (SAYS(CONTAINER) | SAYS(AT_ONCE))) == SAYS(CONTAINER);
    if (is_volume(dose) && !dispensed && (!line->rate.unit || amount_ml(dose) < SMALLEST_BAG_ML))
        dose->concentration = concentration;
}

void supply_settle(OrderLine *line, const Draft *draft)
{
    // "150 mg/100 mL over 10 min, then 1 mg/min"
    bool loads = (draft->supply.seconds || draft->supply.delivery & SAYS(AT_ONCE)) &&
                 !is_volume(&line->rate) && !is_titrated(line) &&
                 !exceeds_any_dose(line->item, &draft->ampoule);
    if (!line->dose.unit && (!line->rate.unit || loads) && draft->ampoule.unit)
        line->dose = draft->ampoule;
    if (line->kind == KIND_DRUG)
        settle_drug(line, draft);
}
