#include "clinical/amount.h"

#include "base/number.h"

#include <string.h>

static const struct {
    Unit unit;
    const char *spellings[10];
} units[] = {
    {{"g", MEASURE_MASS, 1e3}, {"gm", "gms", "gram", "grams", "gramme", "grammes"}},
    {{"mg", MEASURE_MASS, 1}, {"mgs", "milligram", "milligrams"}},
    // The micro sign, then the Greek letter.
    {{"mcg", MEASURE_MASS, 1e-3},
     {"ug", "\u00b5g", "\u03bcg", "mcgs", "mics", "microg", "microgram", "micrograms"}},
    {{"ng", MEASURE_MASS, 1e-6}, {"nanogram", "nanograms"}},
    {{"units", MEASURE_UNITS, 1}, {"unit", "u", "iu"}},
    {{"mEq", MEASURE_MEQ, 1}, {"meqs", "milliequivalent", "milliequivalents"}},
    {{"mmol", MEASURE_MMOL, 1}, {"mmols", "millimole", "millimoles"}},
    {{"mL", MEASURE_VOLUME, 1},
     {"mls", "cc", "ccs", "milliliter", "milliliters", "millilitre", "millilitres"}},
    {{"L", MEASURE_VOLUME, 1e3}, {"liter", "liters", "litre", "litres"}},
    {{"tablets", MEASURE_TABLETS, 1},
     {"tablet", "tab", "tabs", "capsule", "capsules", "cap", "caps", "pill", "pills"}},
    {{"puffs", MEASURE_PUFFS, 1},
     {"puff", "spray", "sprays", "inhalation", "inhalations", "actuation", "actuations"}},
    {{"drops", MEASURE_DROPS, 1}, {"drop", "gtt", "gtts"}},
    {{"vials", MEASURE_VIALS, 1},
     {"vial", "amp", "amps", "ampule", "ampules", "ampoule", "ampoules"}},
    {{"J", MEASURE_ENERGY, 1}, {"joule", "joules"}},
};

static const struct {
    int seconds;
    const char *spellings[5];
} periods[] = {
    {MINUTE, {"min", "minute"}},
    {HOUR, {"h", "hr", "hour"}},
    {DAY, {"day", "d"}},
};

static bool spelt_as(const char *word, const char *const *spellings)
{
    for (; *spellings; spellings++)
        if (text_equal_nocase(word, *spellings))
            return true;
    return false;
}

const Unit *unit_find(const char *spelling)
{
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (text_equal_nocase(spelling, units[i].unit.name) ||
            spelt_as(spelling, units[i].spellings))
            return &units[i].unit;
    return NULL;
}

static const char *skip_spaces(const char *at)
{
    while (is_space(*at))
        at++;
    return at;
}

// Only a comma before exactly three digits groups thousands: "1,5 mg" must not become 15 mg.
static const char *without_grouping(Arena *arena, const char *text)
{
    char *plain = text_copy(arena, text);
    char *out = plain;
    for (const char *at = text; *at; at++)
        if (*at != ',' || at == text || !is_digit(at[-1]) || strspn(at + 1, "0123456789") != 3)
            *out++ = *at;
    *out = '\0';
    return plain;
}

static const char *scan_unsigned(const char *at, double *number)
{
    at = skip_spaces(at);
    at = is_digit(*at) || *at == '.' ? number_scan(at, number) : NULL;
    return at ? skip_spaces(at) : NULL;
}

// The word up to the next slash. `at` moves past the slash, or becomes NULL at the end.
static const char *next_part(Arena *arena, const char **at)
{
    size_t length = strcspn(*at, "/");
    const char *part = text_trim(arena, text_slice(arena, *at, length));
    *at = (*at)[length] ? *at + length + 1 : NULL;
    return part;
}

static bool read_divisor(const char *word, Amount *amount)
{
    if (amount->per_seconds)
        return false;
    if (text_equal_nocase(word, "kg") && !amount->per_kg) {
        amount->per_kg = true;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(periods); i++)
        if (spelt_as(word, periods[i].spellings))
            amount->per_seconds = periods[i].seconds;
    return amount->per_seconds != 0;
}

bool amount_parse(Arena *arena, const char *text, Amount *amount)
{
    Amount read = {0};
    const char *at = text ? scan_unsigned(without_grouping(arena, text), &read.low) : NULL;
    read.high = read.low;
    if (at && *at == '-')
        at = scan_unsigned(at + 1, &read.high);
    if (!at || read.high < read.low)
        return false;
    read.unit = unit_find(next_part(arena, &at));
    if (!read.unit)
        return false;
    while (at)
        if (!read_divisor(next_part(arena, &at), &read))
            return false;
    *amount = read;
    return true;
}

const char *amount_unit_text(Arena *arena, const Amount *amount)
{
    if (!amount->unit)
        return "";
    Buffer out = {.arena = arena};
    buffer_add(&out, amount->unit->name);
    if (amount->per_kg)
        buffer_add(&out, "/kg");
    for (size_t i = 0; i < COUNT_OF(periods); i++)
        if (amount->per_seconds == periods[i].seconds)
            buffer_add_item(&out, "/", periods[i].spellings[0]);
    return buffer_text(&out);
}

// Three decimals would show 0.0005 units/kg/min as twice what it is.
static const char *figure(Arena *arena, double number)
{
    if (number <= 0 || number >= 0.1)
        return text_figure(arena, number);
    char *text = text_copy(arena, text_decimal(arena, number, 8));
    size_t length = strlen(text);
    while (text[length - 1] == '0' && text[length - 2] != '.')
        text[--length] = '\0';
    return text;
}

const char *amount_text(Arena *arena, const Amount *amount)
{
    if (!amount->unit)
        return "";
    const char *unit = amount_unit_text(arena, amount);
    if (amount->high > amount->low)
        return text_format(arena, "%s-%s %s", figure(arena, amount->low),
                           figure(arena, amount->high), unit);
    return text_format(arena, "%s %s", figure(arena, amount->low), unit);
}

Amount amount_content(const Amount *amount)
{
    if (!amount->concentration.unit)
        return *amount;
    double each = amount->unit->size * amount->concentration.per_ml;
    return (Amount){amount->concentration.unit, amount->low * each, amount->high * each,
                    amount->per_kg, amount->per_seconds};
}

Amount amount_at_strength(const Amount *dose, Concentration concentration)
{
    Amount amount = *dose;
    if (amount_ml(dose) > 0)
        amount.concentration = concentration;
    return amount_content(&amount);
}
