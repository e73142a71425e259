#include "clinical/dose.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

static const double rounding = 0.1;
static const double exact = 1e-9;
static const double far_above = 2;
static const Body typical_adult = {.age_years = 40, .weight_kg = 70};

// How many of `to` one `from` makes, or 0.
static double unit_ratio(const Unit *from, const Unit *to)
{
    return from->measure == to->measure ? from->size / to->size : 0;
}

static double strength_ratio(const Strength *strength, const Unit *from, const Unit *to)
{
    const Amount *content = &strength->content;
    return unit_ratio(from, strength->per) * content->low * unit_ratio(content->unit, to) +
           unit_ratio(from, content->unit) / content->low * unit_ratio(strength->per, to);
}

static double catalog_ratio(const Item *item, const Unit *from, const Unit *to)
{
    double ratio = unit_ratio(from, to);
    size_t count = item ? item->strengths.count : 0;
    for (size_t i = 0; i < count && ratio == 0; i++)
        ratio = strength_ratio(&item->strengths.at[i], from, to);
    // Vials become millilitres through what both hold.
    for (size_t i = 0; i < count * count && ratio == 0; i++) {
        const Strength *first = &item->strengths.at[i / count];
        ratio = strength_ratio(first, from, first->content.unit) *
                strength_ratio(&item->strengths.at[i % count], first->content.unit, to);
    }
    return ratio;
}

// How many of `to` one unit of a volume makes by its stated concentration, or 0.
static double stated_ratio(const Item *item, const Amount *volume, const Unit *to)
{
    const Concentration *stated = &volume->concentration;
    if (!stated->unit || to->measure == MEASURE_VOLUME)
        return 0;
    return volume->unit->size * stated->per_ml * catalog_ratio(item, stated->unit, to);
}

// What the order says of its concentration outranks the catalog's usual strength.
static double item_ratio(const Item *item, const Amount *from, const Amount *to)
{
    double forward = stated_ratio(item, from, to->unit);
    double backward = stated_ratio(item, to, from->unit);
    return forward > 0    ? forward
           : backward > 0 ? 1 / backward
                          : catalog_ratio(item, from->unit, to->unit);
}

bool dose_factor(const Item *item, const Amount *from, const Amount *to, double weight_kg,
                 double *factor)
{
    if (!from->unit || !to->unit || !from->per_seconds != !to->per_seconds)
        return false;
    double ratio = item_ratio(item, from, to);
    if (from->per_seconds)
        ratio *= (double)to->per_seconds / from->per_seconds;
    if (from->per_kg != to->per_kg)
        ratio = from->per_kg ? ratio * weight_kg : ratio / weight_kg;
    if (!isfinite(ratio) || ratio <= 0)
        return false;
    *factor = ratio;
    return true;
}

static unsigned route_bit(const char *name)
{
    return 1U << (unsigned)text_index(route_names, name);
}

unsigned routes_with_kin(unsigned routes)
{
    static const char *const kin[][2] = {
        {"neb", "inh"}, {"po", "sl"}, {"topical", "transdermal"}, {"sc", "local"}};
    for (size_t i = 0; i < COUNT_OF(kin); i++) {
        unsigned both = route_bit(kin[i][0]) | route_bit(kin[i][1]);
        if (routes & both)
            routes |= both;
    }
    return routes;
}

static bool is_child(const Body *body)
{
    return body->age_years < 18;
}

// Adolescents, and children of an adult's size, are also dosed as adults.
static bool takes_adult_doses(const Body *body)
{
    return !(body->age_years < 12) || body->weight_kg >= 40;
}

static bool row_suits(const DoseRow *row, const Body *body)
{
    return (row->adult && takes_adult_doses(body)) || (row->child && !(body->age_years >= 18));
}

bool dose_is_for_adults_only(const Item *item, const Body *body)
{
    for (size_t i = 0; i < item->doses.count; i++)
        if (row_suits(&item->doses.at[i], body))
            return false;
    return item->doses.count && is_child(body);
}

// What a row allows, in the units of an ordered amount.
typedef struct {
    double low, high; // The usual range, up to a `max` of the same form.
    double cap;       // A fixed `max` on a per-kg row, or the reverse; else infinite.
    bool by_weight;
} Span;

static bool row_span(const Item *item, const DoseRow *row, const Amount *amount, double weight_kg,
                     Span *span)
{
    double factor = 0;
    if (!dose_factor(item, &row->usual, amount, weight_kg, &factor))
        return false;
    *span = (Span){row->usual.low * factor, row->usual.high * factor, INFINITY, row->usual.per_kg};
    for (size_t i = 0; i < row->max.count; i++) {
        const Amount *max = &row->max.at[i];
        if (!dose_factor(item, max, amount, weight_kg, &factor))
            continue;
        if (max->per_kg == row->usual.per_kg)
            span->high = max->high * factor;
        else
            span->cap = fmin(span->cap, max->high * factor);
    }
    return true;
}

// "90 mg/kg/day" and "3 g in divided doses" are neither one dose nor an infusion.
static bool is_daily_total(const OrderLine *line, const Amount *amount)
{
    const char *frequency = line->frequency ? line->frequency : "";
    return amount->per_seconds == DAY ||
           (!amount->per_seconds && (strstr(frequency, "ivided") || strstr(frequency, "IVIDED")));
}

static Amount one_of(const Amount *total, int doses)
{
    Amount each = *total;
    each.low /= doses;
    each.high /= doses;
    each.per_seconds = 0;
    return each;
}

// Whether a dose fits

typedef struct {
    const Item *item;
    const char *indication;
    const Body *body;
    Route route; // ROUTE_NONE for any.
} Use;

static bool row_serves(const DoseRow *row, const Use *use)
{
    unsigned inhaled = routes_with_kin(route_bit("neb"));
    unsigned routes = row->routes & inhaled ? row->routes | inhaled : row->routes;
    return text_equal(row->indication, use->indication) && row_suits(row, use->body) &&
           (use->route == ROUTE_NONE || route_among(use->route, routes));
}

static bool figure_fits(const Use *use, const Amount *amount, double figure)
{
    for (size_t i = 0; i < use->item->doses.count; i++) {
        const DoseRow *row = &use->item->doses.at[i];
        Span span;
        if (!row_serves(row, use) || !row_span(use->item, row, amount, use->body->weight_kg, &span))
            continue;
        // An order per kg leaves the cap to whoever draws it up.
        double most = amount->per_kg && span.by_weight ? span.high : fmin(span.high, span.cap);
        if (figure >= fmin(span.low, span.cap) * (1 - rounding - exact) &&
            figure <= most * (1 + rounding + exact))
            return true;
    }
    return false;
}

static bool amount_fits(const Use *use, const Amount *amount)
{
    return figure_fits(use, amount, amount->low) && figure_fits(use, amount, amount->high);
}

static bool daily_total_fits(const Use *use, const Amount *total)
{
    for (int doses = 1; doses <= 4; doses++) {
        Amount each = one_of(total, doses);
        if (amount_fits(use, &each))
            return true;
    }
    return total->per_seconds && amount_fits(use, total);
}

static bool has_rows_like(const Use *use, const Amount *amount)
{
    for (size_t i = 0; i < use->item->doses.count; i++) {
        const DoseRow *row = &use->item->doses.at[i];
        if (row_serves(row, use) && !row->usual.per_seconds == !amount->per_seconds)
            return true;
    }
    return false;
}

bool dose_fits(const OrderLine *line, const char *indication, const Body *body)
{
    if (!line->item)
        return false;
    Use use = {line->item, indication, body, line->route};
    // A rate shows the route well enough: nobody infuses into a muscle.
    if (use.route == ROUTE_NONE && (!line->rate.unit || line->rate.per_seconds == DAY))
        use.route = line->item->usual_route;
    const Amount *amounts[] = {&line->dose, &line->rate};
    bool compared = false;
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        const Amount *amount = amounts[i];
        bool daily = is_daily_total(line, amount);
        if (!amount->unit || (!daily && !has_rows_like(&use, amount)))
            continue;
        if (daily ? !daily_total_fits(&use, amount) : !amount_fits(&use, amount))
            return false;
        compared = true;
    }
    return compared;
}

// Whether a dose is too much

static DoseFinding judge_by_span(const Span *span, const Amount *amount, const Body *body)
{
    // A cap is the most for any adult, but a child's limit still goes by weight.
    bool cap_is_limit = isfinite(span->cap) && (span->cap < span->high || !is_child(body));
    double limit = cap_is_limit ? span->cap : span->high;
    bool right_for_weight = span->by_weight && amount->high <= span->high * (1 + rounding + exact);
    DoseFinding finding = {DOSE_ABOVE, amount->high / limit, *amount};
    finding.limit.low = finding.limit.high = limit;
    if (finding.excess <= 1 + exact || (right_for_weight && amount->high <= span->cap))
        finding.verdict = DOSE_ALLOWED;
    else if (right_for_weight && amount->per_kg)
        finding.verdict = DOSE_NEEDS_CAP;
    else if (!right_for_weight && finding.excess > far_above + exact)
        finding.verdict = DOSE_FAR_ABOVE;
    return finding;
}

// Of two findings, keeps the one that favours the order.
static void keep_milder(DoseFinding *kept, DoseFinding other)
{
    if (!other.limit.unit)
        return;
    DoseVerdict verdict =
        kept->limit.unit && kept->verdict < other.verdict ? kept->verdict : other.verdict;
    if (!kept->limit.unit || other.excess < kept->excess)
        *kept = other;
    kept->verdict = verdict;
}

// An unknown weight is tried at both ends of what the age allows.
static DoseFinding judge_by_rows(const Item *item, const Amount *amount, Route route,
                                 const Body *body)
{
    double weights[] = {body->weight_kg, body->weight_kg};
    if (!(body->weight_kg > 0)) {
        weights[0] = body->age_years >= 18 ? 35 : 2 + 1.5 * fmax(body->age_years, 0);
        weights[1] = is_child(body) ? 8 + 8 * body->age_years : 200;
    }
    DoseFinding finding = {0};
    for (size_t i = 0; i < item->doses.count; i++) {
        const DoseRow *row = &item->doses.at[i];
        if (!row_suits(row, body) ||
            (route != ROUTE_NONE && !route_among(route, routes_with_kin(row->routes))))
            continue;
        Span span;
        for (size_t end = 0; end < COUNT_OF(weights); end++)
            if (row_span(item, row, amount, weights[end], &span))
                keep_milder(&finding, judge_by_span(&span, amount, body));
    }
    return finding;
}

// Whether a young child's dose, weight for weight, is one that an adult may have.
static bool suits_an_adult_by_weight(const Item *item, const Amount *amount, Route route,
                                     const Body *body)
{
    Amount scaled = *amount;
    if (!amount->per_kg)
        scaled.high *= typical_adult.weight_kg / body->weight_kg;
    DoseFinding finding = judge_by_rows(item, &scaled, route, &typical_adult);
    return finding.limit.unit && finding.verdict == DOSE_ALLOWED;
}

// Many uses are listed for adults alone, and a child may need them too. With no dose at all for a
// child, all that is known is that a child needs no more than an adult.
static DoseFinding judge_at_any_age(const Item *item, const Amount *amount, Route route,
                                    const Body *body)
{
    DoseFinding finding = judge_by_rows(item, amount, route, body);
    if (takes_adult_doses(body))
        return finding;
    if (finding.verdict == DOSE_FAR_ABOVE && suits_an_adult_by_weight(item, amount, route, body))
        finding.verdict = DOSE_ABOVE;
    if (finding.limit.unit)
        return finding;
    Amount total = *amount;
    total.per_kg = false;
    if (amount->per_kg)
        total.high *= body->weight_kg > 0 ? body->weight_kg : 2;
    return judge_by_rows(item, &total, route, &typical_adult);
}

static DoseFinding judge_daily_total(const OrderLine *line, const Amount *total, const Body *body)
{
    enum { MOST_DOSES_A_DAY = 12 };
    Amount each = one_of(total, MOST_DOSES_A_DAY);
    DoseFinding finding = judge_at_any_age(line->item, &each, line->route, body);
    finding.limit.low = finding.limit.high *= MOST_DOSES_A_DAY;
    finding.limit.per_seconds = DAY;
    if (total->per_seconds)
        keep_milder(&finding, judge_at_any_age(line->item, total, line->route, body));
    return finding;
}

// "Amoxicillin 400 mg/5 mL, 200 mL" is what to dispense.
static bool may_be_the_bottle(const OrderLine *line, const Amount *volume)
{
    Route route = line->route == ROUTE_NONE ? line->item->usual_route : line->route;
    return volume->concentration.unit && !line->frequency && amount_ml(volume) >= SMALLEST_BAG_ML &&
           route_among(route, route_bit("po"));
}

// Whether a large figure may be good care that the catalog's rows can't show.
static bool is_open_to_doubt(const OrderLine *line, const Amount *amount, const Body *body)
{
    bool volume = amount->unit->measure == MEASURE_VOLUME;
    // A pump's rate depends on the dilution, and a volume beside a rate is the size of the bag.
    if (line->item->kind == KIND_DRUG)
        return volume && ((line->rate.unit && !amount->concentration.unit) ||
                          may_be_the_bottle(line, amount));
    bool bag = amount == &line->dose && line->rate.unit;
    return (volume || line->item->kind == KIND_BLOOD) && (bag || takes_adult_doses(body));
}

DoseFinding dose_judge(const OrderLine *line, const Amount *amount, const Body *body)
{
    if (!line->item || !amount->unit)
        return (DoseFinding){0};
    bool daily = is_daily_total(line, amount);
    DoseFinding finding = daily ? judge_daily_total(line, amount, body)
                                : judge_at_any_age(line->item, amount, line->route, body);
    bool doubt = daily || is_open_to_doubt(line, amount, body);
    if (!finding.limit.unit && !daily) {
        // Another route's limit is enough to query the order, and no more.
        finding = judge_at_any_age(line->item, amount, ROUTE_NONE, body);
        finding.excess = 0;
        doubt = true;
    }
    if (doubt && finding.verdict == DOSE_FAR_ABOVE)
        finding.verdict = DOSE_ABOVE;
    return finding;
}

double dose_excess(const OrderLine *line, const Body *body, Amount *limit)
{
    DoseFinding dose = dose_judge(line, &line->dose, body);
    DoseFinding rate = dose_judge(line, &line->rate, body);
    const DoseFinding *worse = rate.excess > dose.excess ? &rate : &dose;
    if (limit)
        *limit = worse->excess > 0 ? worse->limit : (Amount){0};
    return worse->excess;
}
