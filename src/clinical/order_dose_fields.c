#include "clinical/order_dose_fields.h"

#include "clinical/order_phases.h"
#include "clinical/order_supply.h"

#include <string.h>

// How many of a field's neighbours are searched, which keeps a huge map linear.
enum { MAX_NEIGHBOURS = 64 };

static bool is_figure(const char *text)
{
    return !text[strspn(text, "0123456789.,-/ ")];
}

static const char *prose_of(const Passage *passage, const Value *value);

// A part's limit, time or bag is not its dose. Another part may give a figure its unit.
static const char *prose_of_map(const Passage *passage, const Value *map)
{
    Buffer prose = {.arena = passage->arena};
    for (size_t i = 0; i < value_count(map); i++) {
        Field part = field_of(passage, value_key(map, i), value_at(map, i));
        const char *text = prose_of(passage, part.value);
        if (part.use == KEY_CONTEXT || part.use == KEY_DILUENT ||
            (part.delivery & SAYS(CONTAINER) && !part.unit && value_count(map) > 1))
            continue;
        buffer_add_item(&prose, " ", text);
        if (part.unit && is_figure(text))
            buffer_add_item(&prose, " ", part.unit);
    }
    return buffer_text(&prose);
}

// The entries of a list are given in turn.
static const char *prose_of(const Passage *passage, const Value *value)
{
    if (value_is(value, VALUE_MAP))
        return prose_of_map(passage, value);
    if (!value_is(value, VALUE_LIST))
        return passage_text(passage, value);
    Buffer prose = {.arena = passage->arena};
    for (size_t i = 0; i < value_count(value); i++) {
        bool has_unit = prose.length && !is_digit(prose.bytes[prose.length - 1]);
        buffer_add_item(&prose, has_unit ? ", then " : " ", prose_of(passage, value_at(value, i)));
    }
    return buffer_text(&prose);
}

// A dose with the unit that its key or another field gives it.
static const char *dose_text(const Passage *passage, const Fields *fields, const Field *dose)
{
    const char *text = prose_of(passage, dose->value);
    if (!is_figure(text))
        return text;
    const Phrase *key = phrase_find(passage->reader, dose->key);
    if (dose->use == KEY_UNIT)
        return text_format(passage->arena, "%s units", text);
    if (unit_find(dose->key) || (key && key->unit))
        return text_format(passage->arena, "%s %s", text, dose->key);
    const char *unit = dose->unit;
    for (size_t i = 0; i < fields->count && i < MAX_NEIGHBOURS && !dose->unit; i++) {
        const Field *field = &fields->at[i];
        if (field->use == KEY_UNIT && field != dose &&
            (!unit || text_equal(field->tag, dose->tag) || text_starts(field->key, dose->key)))
            unit = passage_text(passage, field->value);
    }
    return unit ? text_format(passage->arena, "%s %s", text, unit) : text;
}

static bool has_changed(const Amount *now, const Amount *before)
{
    return now->unit != before->unit || now->high != before->high || now->per_kg != before->per_kg;
}

// A drug's amount outranks its volume, whichever comes first.
void read_dose_field(const Passage *passage, const Fields *fields, const Field *field)
{
    Draft *draft = passage->about;
    Amount before = draft->line.dose;
    const char *text = dose_text(passage, fields, field);
    Passage inner = *passage;
    inner.voice = VOICE_DOSE;
    inner.follows = phase_field_follows(passage, field->delivery, text);
    if (draft->line.kind == KIND_DRUG && !inner.follows && amount_ml(&before) > 0) {
        Amount amount = supply_first_amount(passage, text);
        if (amount_is_substance(&amount) && !amount.per_seconds) {
            draft->line.dose = (Amount){0};
            draft->supply.ml = amount_ml(&before);
        }
    }
    draft->supply.delivery |= SAYS(TAKEN); // A count here is never the number to dispense.
    prose_read(&inner, text);
    if (has_changed(&draft->line.dose, &before))
        draft->supply.delivery |= field->delivery & SAYS(AT_ONCE);
}

static bool is_for_now(const Passage *passage, const Fields *fields)
{
    bool now = false;
    for (size_t i = 0; i < fields->count && i < MAX_NEIGHBOURS; i++) {
        const Field *field = &fields->at[i];
        const Phrase *word = value_is(field->value, VALUE_TEXT)
                                 ? phrase_find(passage->reader, field->value->text)
                                 : NULL;
        bool says_now = phrase_delivery(word) & SAYS(NOW);
        if (field->use == KEY_FREQUENCY && !says_now)
            return false;
        now |= says_now && (field->use == KEY_FREQUENCY || field->use == KEY_STATUS);
    }
    return now && !passage->leaving;
}

// Many tablets are to be dispensed, and so is a "quantity" of anything but vials for use here.
void read_count_field(const Passage *passage, const Fields *fields, const Field *field)
{
    const char *text =
        field->unit ? dose_text(passage, fields, field) : passage_text(passage, field->value);
    Amount count = supply_first_amount(passage, text);
    if (!count.unit || draft_has_amount(passage->about))
        return;
    Measure measure = count.unit->measure;
    if (field->unit ? measure != MEASURE_TABLETS || count.high <= MOST_TABLETS ||
                          is_for_now(passage, fields)
                    : measure == MEASURE_VIALS && !passage->leaving)
        passage->about->line.dose = count;
}

void read_describing_field(const Passage *passage, const Field *field)
{
    Draft *draft = passage->about;
    Draft before = *draft;
    const Amount *dose = &before.line.dose;
    const char *text = passage_text(passage, field->value);
    Passage inner = *passage;
    inner.voice = VOICE_DETAIL;
    prose_read(&inner, text);
    if (!dose->unit && supply_is_container(passage->reader, field->key))
        draft->supply.delivery |= SAYS(CONTAINER);
    if (field->of_product || draft->supply.delivery & SAYS(CONTAINER))
        supply_take_count(draft, dose);
    if (!field->of_product || !amount_is_substance(dose))
        return;
    // The product's own amount is no restatement of the dose, and its bag is not the dose's.
    Amount held = supply_first_amount(passage, text);
    if (amount_is_substance(&held) && !supply_restates(dose, &held)) {
        draft->line.dose = *dose;
        draft->bag_ml = before.bag_ml;
    }
}

bool value_only_doses(const Passage *passage, const Value *value)
{
    Scan scan = order_scan(passage->arena, passage->reader, prose_of(passage, value));
    bool dosed = false;
    for (size_t i = 0; i < scan.spans.count; i++) {
        SpanKind kind = scan.spans.at[i].kind;
        if (kind == SPAN_NAME || kind == SPAN_STUDY || kind == SPAN_UNKNOWN)
            return false;
        dosed |= kind == SPAN_AMOUNT;
    }
    return dosed;
}
