// Tells doses and rates from the other numbers in an order: concentrations, times and counts.
#include "base/number.h"
#include "clinical/order_words.h"

#include <math.h>

// No real dose comes near it, and sums of numbers below it stay finite.
#define LARGEST_NUMBER 1e15
enum { MOST_TIMES = 20 };

typedef struct {
    const Scan *scan;
    size_t at;
} Cursor;

static const Token *peek(const Cursor *cursor)
{
    static const Token end = {.text = "", .kind = TOKEN_MARK, .gap = GAP_SPACE};
    return cursor->at < cursor->scan->tokens.count ? &cursor->scan->tokens.at[cursor->at] : &end;
}

// What the next token means alone, so that "to" is found in "2 to 4".
static const Phrase *peek_word(const Cursor *cursor)
{
    static const Phrase nothing = {.route = ROUTE_NONE};
    const Token *token = peek(cursor);
    const Phrase *phrase =
        token->kind == TOKEN_WORD ? phrase_find(cursor->scan->reader, token->text) : NULL;
    return phrase ? phrase : &nothing;
}

static bool take_role(Cursor *cursor, Roles roles)
{
    bool found = peek_word(cursor)->roles & roles;
    cursor->at += found;
    return found;
}

static bool take_text(Cursor *cursor, const char *text)
{
    bool found = text_equal(peek(cursor)->text, text);
    cursor->at += found;
    return found;
}

// "1/2", but not the "5/325" of a combination.
static bool take_fraction(Cursor *cursor, double *number)
{
    Cursor next = {cursor->scan, cursor->at + 1};
    const Token *above = peek(cursor);
    const Token *below = peek(&next);
    if (above->kind != TOKEN_NUMBER || below->kind != TOKEN_NUMBER || below->gap != GAP_SLASH ||
        (above->number != 1 && above->number != 3) || (below->number != 2 && below->number != 4) ||
        above->number > below->number)
        return false;
    *number += above->number / below->number;
    cursor->at += 2;
    return true;
}

static bool take_number(Cursor *cursor, double *number)
{
    const Token *token = peek(cursor);
    *number = 0;
    if (take_fraction(cursor, number))
        return true;
    *number = token->kind == TOKEN_NUMBER ? token->number : peek_word(cursor)->number;
    if (token->kind != TOKEN_NUMBER && *number <= 0)
        return false;
    cursor->at++;
    if (token->kind != TOKEN_NUMBER && *number < 1)
        take_role(cursor, AS(PER)); // "Half a litre"
    if (*number < 10 && peek(cursor)->gap == GAP_SPACE)
        take_fraction(cursor, number);
    *number = *number < LARGEST_NUMBER ? *number : LARGEST_NUMBER;
    return true;
}

static bool take_range(Cursor *cursor, Amount *amount, bool after_from)
{
    if (!take_number(cursor, &amount->low))
        return false;
    amount->high = amount->low;
    Cursor next = *cursor;
    Gap gap = peek(&next)->gap;
    double high = 0;
    if ((gap == GAP_HYPHEN || gap == GAP_DASH || (!after_from && take_role(&next, AS(TO)))) &&
        take_number(&next, &high) && high > amount->low) {
        amount->high = high;
        *cursor = next;
    }
    return true;
}

static bool take_time(Cursor *cursor)
{
    bool found = peek_word(cursor)->seconds;
    cursor->at += found;
    return found;
}

static void scale(Amount *amount, double factor)
{
    amount->low *= factor;
    amount->high *= factor;
}

// The second amount as a multiple of the first, or 0 if they aren't of one measure.
static double second_part(const Amount *first, double number, const Unit *unit)
{
    bool alike = unit && unit->measure == first->unit->measure && first->low > 0;
    return alike ? number * unit->size / (first->low * first->unit->size) : 0;
}

// The "-5 mg" of "325 mg-5 mg". It is left unread, as it may be a rate or another drug's dose.
static double second_part_ahead(Cursor next, const Amount *first)
{
    double number = 0;
    return peek(&next)->gap == GAP_HYPHEN && take_number(&next, &number)
               ? second_part(first, number, unit_find(peek(&next)->text))
               : 0;
}

// Reads "/kg", "per hour" and the like. Dividing by a volume or a count makes a concentration.
static SpanKind take_divisors(Cursor *cursor, Amount *amount, Span *span)
{
    for (;;) {
        Cursor next = *cursor;
        bool slash = peek(&next)->gap == GAP_SLASH;
        bool divided = slash || take_role(&next, AS(PER));
        double count = 1;
        bool counted = divided && take_number(&next, &count);
        const Phrase *word = peek_word(&next);
        const Unit *unit = divided ? unit_find(peek(&next)->text) : NULL;
        unit = unit || !divided || !word->unit ? unit : word->unit->unit;
        int seconds = word->seconds * (counted && count <= 24 ? (int)count : 1);
        if (word->roles & AS(WEIGHT) && !counted && !amount->per_kg) {
            amount->per_kg = true;
        } else if ((divided || amount->per_kg) && !amount->per_seconds && word->seconds <= DAY &&
                   (seconds == MINUTE || seconds == HOUR || seconds == DAY)) {
            amount->per_seconds = seconds;
        } else if (unit && unit->measure == amount->unit->measure && counted) {
            *cursor = (Cursor){next.scan, next.at + 1}; // The other ingredient of "3 mg/0.5 mg".
            span->supply.second_part = second_part(amount, count, unit);
            continue;
        } else if (unit) {
            cursor->at = next.at + 1;
            // "2.5 mg/3 mL" may be a whole ampoule; "1 mg/mL" is only a strength.
            span->per_litre = !counted && text_equal(unit->name, "L");
            // Amounts per litre or per decilitre may be blood levels.
            if (unit->measure == MEASURE_VOLUME && !word->unit && !span->per_litre &&
                !amount->per_kg && !amount->per_seconds) {
                span->supply.ml = (counted ? count : 1) * unit->size;
                span->supply.concentration.unit = amount->unit;
            }
            amount->unit = (counted && count != 1) || span->per_litre ? amount->unit : NULL;
            return SPAN_CONCENTRATION;
        } else {
            return SPAN_AMOUNT;
        }
        cursor->at = next.at + 1;
    }
}

static bool take_unit(Cursor *cursor, Span *span)
{
    Cursor next = *cursor;
    Amount amount = span->amount;
    double multiple = peek_word(&next)->multiple;
    next.at += multiple > 0;
    size_t to = next.at + 1;
    const Phrase *word = phrase_at(next.scan->reader, &next.scan->tokens, next.at, &to);
    const Amount *stands_for = word ? word->unit : NULL;
    amount.unit = stands_for ? stands_for->unit : unit_find(peek(&next)->text);
    if (!amount.unit || peek(&next)->gap == GAP_SLASH)
        return false;
    next.at = stands_for ? to : next.at + 1;
    amount.per_seconds = stands_for ? stands_for->per_seconds : 0;
    span->kind = take_divisors(&next, &amount, span);
    if (stands_for && word->unit_in_rate && amount.per_seconds && amount.per_seconds < DAY)
        stands_for = word->unit_in_rate;
    scale(&amount, (multiple > 0 ? multiple : 1) * (stands_for ? stands_for->low : 1));
    span->amount = amount;
    if (span->supply.ml > 0)
        span->supply.concentration.per_ml = amount.low / span->supply.ml;
    if (span->kind == SPAN_AMOUNT && span->supply.second_part == 0)
        span->supply.second_part = second_part_ahead(next, &amount);
    *cursor = next;
    return true;
}

// "2 x 500 mg" is 1,000 mg.
static bool take_product(Cursor *cursor, Span *span)
{
    Cursor next = *cursor;
    Span each = *span;
    if (!take_role(&next, AS(TIMES)) || !take_range(&next, &each.amount, false) ||
        !take_unit(&next, &each) || each.kind != SPAN_AMOUNT)
        return false;
    each.amount.low *= span->amount.low;
    each.amount.high *= span->amount.high;
    *span = each;
    *cursor = next;
    return true;
}

// Of "875/125 mg" the first number counts, unless the drug turns out to go by the second.
static bool take_combination(Cursor *cursor, Span *span)
{
    Cursor next = *cursor;
    double other = 0;
    Gap gap = peek(&next)->gap;
    if ((gap != GAP_SLASH && gap != GAP_HYPHEN) || peek(&next)->kind != TOKEN_NUMBER ||
        !take_number(&next, &other))
        return false;
    if (span->amount.low > 0)
        span->supply.second_part = other / span->amount.low;
    const Unit *unit = unit_find(peek(&next)->text);
    if ((unit && unit->measure == MEASURE_TABLETS) || !take_unit(&next, span)) {
        span->kind = SPAN_WORD; // A blood pressure, insulin 70/30, or "500/125 tablets".
        span->roles = AS(FILLER);
    }
    *cursor = next;
    return true;
}

static Concentration grams_per_ml(double grams)
{
    return (Concentration){unit_find("mg"), 1000 * grams};
}

// "1 in 1000", but not "1 in 1000 mL".
static bool take_in_of_ratio(Cursor *cursor)
{
    Cursor next = *cursor;
    double parts = 0;
    return take_role(&next, AS(DILUENT)) && take_number(&next, &parts) && parts >= 1000 &&
           !unit_find(peek(&next)->text) && take_role(cursor, AS(DILUENT));
}

static void take_after_number(Cursor *cursor, Span *span)
{
    double other = 0;
    double number = span->amount.low;
    int seconds = peek_word(cursor)->seconds;
    span->kind = SPAN_NUMBER;
    if (span->amount.high > number && number > 0)
        span->supply.second_part = span->amount.high / number;
    if (take_text(cursor, "%")) {
        span->kind = SPAN_PERCENT;
        span->supply = (Supply){.concentration = grams_per_ml(number / 100)};
    } else if (take_text(cursor, "::") || (number == 1 && take_in_of_ratio(cursor))) {
        take_number(cursor, &other);
        // Anything weaker is the epinephrine in a local anaesthetic.
        if (number == 1 && other >= 100 && other <= 10000)
            span->supply.concentration = grams_per_ml(1 / other);
        span->kind = SPAN_WORD;
        span->roles = AS(FILLER);
    } else if (take_unit(cursor, span) || take_product(cursor, span) ||
               take_combination(cursor, span)) {
        return;
    } else if (take_time(cursor) || take_role(cursor, AS(WEIGHT))) {
        span->supply = (Supply){.seconds = (int)fmin(number * seconds, SECONDS_PER_YEAR)};
        span->kind = SPAN_WORD;
        span->roles = AS(FILLER);
    } else if (take_role(cursor, AS(TIMES))) {
        span->kind = SPAN_WORD;
        span->roles = AS(FREQUENCY);
        Cursor next = *cursor;
        take_role(&next, AS(PER));
        if (take_time(&next) || take_role(&next, AS(FREQUENCY)))
            *cursor = next;
    }
}

bool quantity_at(const Scan *scan, size_t from, Span *span)
{
    Cursor cursor = {scan, from};
    Cursor before = {scan, from ? from - 1 : scan->tokens.count};
    bool worded = peek(&cursor)->kind == TOKEN_WORD;
    if (worded && take_role(&cursor, AS(EVERY))) {
        bool counted = take_range(&cursor, &span->amount, false);
        if (!take_time(&cursor) && !counted)
            return false;
        *span = (Span){SPAN_WORD, .from = from, .roles = AS(FREQUENCY), .route = ROUTE_NONE};
    } else if (worded && take_role(&cursor, AS(TIMES))) {
        if (!take_range(&cursor, &span->amount, false))
            return false;
        span->roles = AS(TIMES);
        if (!take_unit(&cursor, span)) {
            span->kind = SPAN_WORD;
            span->roles |= AS(FILLER);
            if (!take_time(&cursor) && span->amount.low <= MOST_TIMES)
                span->times = (int)span->amount.low;
        }
    } else {
        if (!take_range(&cursor, &span->amount, from && peek_word(&before)->roles & AS(FROM)))
            return false;
        take_after_number(&cursor, span);
        if (worded && span->kind == SPAN_NUMBER) {
            span->kind = SPAN_WORD;
            span->roles = AS(FILLER);
        }
    }
    span->to = cursor.at;
    return true;
}
