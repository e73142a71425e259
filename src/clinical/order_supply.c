#include "clinical/order_supply.h"

#include "base/number.h"
#include "clinical/order_bags.h"

#include <math.h>

// Of two ingredients this far apart, as an opioid and acetaminophen are, the lesser sets the dose.
enum { FAR_APART = 20 };

void supply_complete(Supply *supply, const Supply *more)
{
    if (!supply->concentration.unit)
        supply->concentration = more->concentration;
    supply->ml = supply->ml > 0 ? supply->ml : more->ml;
    supply->second_part = supply->second_part > 0 ? supply->second_part : more->second_part;
    supply->seconds = supply->seconds ? supply->seconds : more->seconds;
    supply->delivery |= more->delivery;
}

bool supply_restates(const Amount *content, const Amount *later)
{
    return amounts_alike(content, later) && !later->per_kg &&
           fabs(amount_size(content) / amount_size(later) - 1) < 0.05;
}

bool supply_gives_way(const Supply *supply, const Amount *held, const Amount *later)
{
    bool container = supply->delivery & SAYS(CONTAINER);
    if (!held->unit || !later->unit || later->unit->measure == MEASURE_VIALS)
        return false;
    if (amount_ml(held) <= 0 || !(container || supply->concentration.unit))
        return container && amounts_alike(held, later);
    Amount content = amount_at_strength(held, supply->concentration);
    if (!amounts_alike(held, later)) // "50 mg/mL 10 mL, give 20 mg"
        return (container || amounts_alike(&content, later)) && !supply_restates(&content, later);
    // "400 mg/5 mL, 200 mL, take 10 mL"
    return container || (amount_ml(held) >= SMALLEST_BAG_ML && amount_ml(later) < amount_ml(held));
}

bool supply_counts_a_dose(const Clause *clause)
{
    bool scheduled = (clause->route != ROUTE_NONE || clause->first_frequency) &&
                     !(clause_roles(clause) & AS(AS_NEEDED));
    bool given = clause->supply.delivery & (SAYS(TAKEN) | SAYS(AT_ONCE)) ||
                 (clause->supply.delivery & SAYS(NOW) && scheduled && !clause->first_frequency);
    bool taken = given && !clause->supply.seconds;
    return clause->link != LINK_OPEN &&
           (taken || clause->dose.high <= (scheduled ? MOST_SCHEDULED_TABLETS : MOST_TABLETS));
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
    Amount content = amount_at_strength(dose, draft->supply.concentration);
    Roles roles = clause_roles(clause);
    bool given = roles & AS(GIVE) || clause->supply.delivery & (SAYS(AT_ONCE) | SAYS(TAKEN));
    if (!given || roles & AS(FLUSH) || draft->bag_ml <= 0 || !dose->unit || dose->per_kg ||
        amount_ml(&content) > 0)
        return false;
    if (draft->bag_ml >= SMALLEST_BAG_ML && !line_is_titrated(&draft->line) &&
        !exceeds_any_dose(draft->line.item, &content))
        return false;
    double whole_ml = draft->bag_ml + amount_ml(dose);
    double drawn_ml = amount_ml(&clause->dose);
    if (drawn_ml > 0 ? drawn_ml >= whole_ml : !amounts_alike(&content, &clause->dose))
        return false;
    draft->supply.concentration = (Concentration){content.unit, content.high / whole_ml};
    draft->bag_ml = 0;
    return true;
}

// "50 mg kit, give 3.5 mL", "1 L bag, give 500 mL"
static bool draws_from_container(const Draft *draft, const Clause *clause)
{
    Roles roles = clause_roles(clause);
    bool given = roles & AS(GIVE);
    if (!(draft->supply.delivery & SAYS(CONTAINER)) || !amount_is_volume(&clause->dose) ||
        roles & AS(FLUSH))
        return false;
    // In "2 g vial, infuse 50 mL" the volume is what the whole vial was made up to.
    if (draft->line.kind == KIND_DRUG && !draft->supply.concentration.unit)
        return given && amount_ml(&clause->dose) < SMALLEST_BAG_ML;
    return given || clause->route != ROUTE_NONE;
}

// In "5 mg tablet q6h, total 60 mg" the larger amount is a sum: nothing says to give it.
static bool is_a_sum(const OrderLine *line, const Clause *clause)
{
    const Amount *later = &clause->dose;
    bool given =
        clause_roles(clause) & AS(GIVE) || clause->route != ROUTE_NONE || clause->first_frequency;
    return amounts_alike(&line->dose, later) && !later->per_kg &&
           amount_size(later) > amount_size(&line->dose) && (line->frequency || !given);
}

// "4 mg, 250 mL" gives the size of the bag, and "0.5 mL (0.5 mg)" the concentration.
static void pair_with_volume(Supply *supply, const Amount *dose, const Clause *clause)
{
    const Amount *later = &clause->dose;
    if (!later->unit || later->per_kg || amounts_alike(dose, later) ||
        clause_roles(clause) & AS(FLUSH))
        return;
    Supply more = {.ml = amount_ml(later)};
    if (amount_ml(dose) > 0 && clause->link == LINK_OPEN && amount_is_substance(later))
        more.concentration = (Concentration){later->unit, later->high / amount_ml(dose)};
    supply_complete(supply, &more);
}

void supply_take_count(Draft *draft, const Amount *count)
{
    Amount *dose = &draft->line.dose;
    if (!amount_is_count(count) || !dose->unit || amount_is_count(dose) || dose->per_kg)
        return;
    if (!dose_multiply(dose, count)) {
        draft->ampoule = *dose;
        *dose = *count;
    }
    draft->supply.delivery &= ~SAYS(CONTAINER);
}

// "1 g vial, give 3 vials"
static bool counts_containers(const Draft *draft, const Clause *clause)
{
    return draft->supply.delivery & SAYS(CONTAINER) && clause_roles(clause) & AS(GIVE) &&
           amount_is_substance(&draft->line.dose) && clause->dose.unit &&
           clause->dose.unit->measure == MEASURE_VIALS;
}

void supply_take_dose(Draft *draft, const Clause *written)
{
    Clause clause = *written;
    Supply *supply = &draft->supply;
    Amount *dose = &draft->line.dose;
    bool drug = draft->line.kind == KIND_DRUG;
    keep_lesser_part(draft->line.item, &clause);
    if (counts_containers(draft, &clause)) {
        supply_take_count(draft, &clause.dose);
    } else if (amount_is_count(dose) && clause.dose.unit && clause.supply.delivery & SAYS(EACH)) {
        Amount count = *dose; // "3 ampoules (10 mL each)"
        *dose = clause.dose;
        if (count.unit->measure != MEASURE_TABLETS || count.high <= MOST_SCHEDULED_TABLETS)
            supply_take_count(draft, &count);
    } else if (!dose->unit || (drug && draws_from_dilution(draft, &clause)) ||
               draws_from_container(draft, &clause) ||
               (drug && supply_gives_way(supply, dose, &clause.dose) &&
                !is_a_sum(&draft->line, &clause))) {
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

// In "10 mg/mL diluted to 10 mL, give 2 mL" the stock's strength no longer holds. What is diluted
// is the whole ampoule, or else one millilitre.
static void note_dilution(Draft *draft, const Clause *clause)
{
    Supply *supply = &draft->supply;
    bool of_stock = clause->link != LINK_DILUENT && clause->dose.unit; // "Dilute 10 mL in saline"
    bool dosed = draft->line.dose.unit && !(supply->delivery & SAYS(CONTAINER));
    if (!(clause->supply.delivery & SAYS(DILUTED)) || dosed ||
        amount_is_volume(&draft->line.dose) || of_stock)
        return;
    double ml = amount_ml(&clause->dose);
    if (ml > 0 && supply->concentration.unit)
        supply->concentration.per_ml *= fmax(supply->ml, 1) / ml;
    else
        supply->concentration = clause->supply.concentration;
}

void supply_take_pace(Draft *draft, const Clause *clause)
{
    Roles roles = clause_roles(clause);
    if (roles & (AS(NO) | AS(NEVER)))
        return;
    note_dilution(draft, clause);
    Supply pace = {.delivery = clause->supply.delivery & SAYS(INFUSED)};
    // "May bolus" and "after the fluid bolus" are about another dose.
    bool own = clause->link < LINK_REASON || clause->link == LINK_DILUENT;
    if (own && !(roles & AS(ADJUST))) {
        pace.delivery |= clause->supply.delivery & SAYS(AT_ONCE);
        pace.seconds = clause->supply.seconds;
    }
    supply_complete(&draft->supply, &pace);
}

void supply_part_from_rate(Draft *draft)
{
    const OrderLine *line = &draft->line;
    bool given = draft->supply.seconds || draft->supply.delivery & SAYS(AT_ONCE);
    bool only_infused = (line_is_titrated(line) && draft->bag_ml >= SMALLEST_BAG_ML) ||
                        exceeds_any_dose(line->item, &line->dose);
    if (!line->rate.unit && (given || !only_infused))
        draft->bag_ml = 0;
}

Amount supply_first_amount(const Passage *passage, const char *text)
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
    Amount volume = diluent ? supply_first_amount(passage, diluent) : (Amount){0};
    supply_complete(
        &passage->about->supply,
        &(Supply){.ml = amount_ml(&volume), .delivery = phrase_delivery(word) & SAYS(INFUSED)});
}

bool supply_is_container(const OrderReader *reader, const char *word)
{
    return phrase_delivery(phrase_find(reader, word)) & SAYS(CONTAINER);
}
