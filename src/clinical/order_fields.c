// Reads an order given as fields, under whatever keys, by deciding what each value is to the order.
#include "clinical/order_dose_fields.h"
#include "clinical/order_phases.h"
#include "clinical/order_supply.h"

#include <string.h>

// How many subjects of one map can have fields of their own, such as "drug2" and "dose2".
enum { MAX_TAGGED = 16 };

static void read_value(const Passage *passage, const Value *value);

static Roles roles_in(const Passage *passage, const char *text)
{
    Scan scan = order_scan(passage->arena, passage->reader, text);
    Roles roles = 0;
    for (size_t i = 0; i < scan.spans.count; i++)
        roles |= scan.spans.at[i].roles;
    return roles;
}

static bool is_coded(const Draft *draft)
{
    return draft->line.item && !draft->dropped;
}

static ItemKind kind_of_key(FieldKey use, ItemKind expected)
{
    switch (use) {
    case KEY_MEDICINE:
        return expected == KIND_LAB ? expected : KIND_DRUG;
    case KEY_LAB:
        return expected == KIND_IMAGING ? expected : KIND_LAB;
    case KEY_IMAGING:
        return expected == KIND_UNKNOWN ? KIND_IMAGING : expected;
    case KEY_PROCEDURE:
        return expected == KIND_UNKNOWN ? KIND_PROCEDURE : expected;
    case KEY_SERVICE:
        return KIND_SERVICE;
    default:
        return expected;
    }
}

// A contrast field as words of a study's name: false gives "no contrast".
static const char *contrast_of(const Passage *passage, const Value *value)
{
    if (value_is(value, VALUE_BOOL))
        return value->number > 0 ? "contrast" : "no contrast";
    const char *text = passage_text(passage, value);
    Scan scan = order_scan(passage->arena, passage->reader, text);
    if (scan.spans.count == 1 && scan.spans.at[0].roles & AS(NO))
        return "no contrast";
    return strstr(text_lower(passage->arena, text), "contrast")
               ? text
               : text_format(passage->arena, "%s contrast", text);
}

// The "no contrast" that opens a note, or "".
static const char *contrast_in_note(const Passage *passage, const char *note)
{
    Scan scan = order_scan(passage->arena, passage->reader, note);
    const Span *first = scan.spans.at;
    bool found = scan.spans.count && first->phrase && !first->roles &&
                 first->phrase->term == passage->reader->no_contrast;
    return found ? spans_text(&scan, first, first) : "";
}

// The values that may complete a name: a body part, a specimen, a concentration.
static const char *details_of(const Passage *passage, const Fields *fields, ItemKind kind)
{
    Buffer details = {.arena = passage->arena};
    for (size_t i = 0; i < fields->count; i++) {
        const Field *field = &fields->at[i];
        if (field->use == KEY_DETAIL)
            buffer_add_item(&details, " ", passage_text(passage, field->value));
        else if (field->use == KEY_CONTRAST)
            buffer_add_item(&details, " ", contrast_of(passage, field->value));
        else if (field->use == KEY_NOTE && kind == KIND_IMAGING)
            buffer_add_item(&details, " ",
                            contrast_in_note(passage, passage_text(passage, field->value)));
    }
    return buffer_text(&details);
}

// Reads `text` on trial. True, with the drafts kept, if it codes its first line as that kind.
static bool try_name(const Passage *passage, const char *text, ItemKind kind)
{
    Drafts trial = {0};
    Passage alone = *passage;
    alone.drafts = &trial;
    alone.first = 0;
    prose_read(&alone, text);
    size_t first = 0;
    while (first < trial.count && trial.at[first].doubtful)
        first++;
    if (first == trial.count || !is_coded(&trial.at[first]) ||
        (kind != KIND_UNKNOWN && trial.at[first].line.kind != kind))
        return false;
    for (size_t i = first; i < trial.count; i++)
        if (i == first || (is_coded(&trial.at[i]) && trial.at[i].line.kind == KIND_IMAGING))
            drafts_add(passage->arena, passage->drafts, passage->first, &trial.at[i], false);
    return true;
}

static void read_name(const Passage *passage, const char *name, const Fields *fields)
{
    Drafts *drafts = passage->drafts;
    size_t first = drafts->count;
    prose_read(passage, name);
    if (!fields || drafts->count != first + 1)
        return;
    Draft plain = drafts->at[first];
    bool broad = plain.phrase && (plain.phrase->narrower || plain.phrase->roles & AS(BY_STRENGTH));
    bool lab = plain.line.kind == KIND_LAB;
    if (plain.line.item && plain.line.kind != KIND_IMAGING && !lab && !broad)
        return;
    const char *details = details_of(passage, fields, plain.line.kind);
    if (!*details)
        return;
    drafts->count = first;
    const char *before = text_format(passage->arena, "%s %s", details, name);
    const char *after = text_format(passage->arena, "%s %s", name, details);
    ItemKind kind = lab && plain.line.item ? KIND_LAB : KIND_UNKNOWN;
    if (!try_name(passage, lab ? before : after, kind) &&
        !try_name(passage, lab ? after : before, kind))
        VEC_PUSH(passage->arena, *drafts, plain);
}

// Each entry of a list is meant as an order, whatever its neighbours are.
static void read_list(const Passage *passage, const Value *list, const Fields *fields)
{
    Drafts *drafts = passage->drafts;
    for (size_t i = 0; i < value_count(list); i++) {
        const Value *entry = value_at(list, i);
        size_t first = drafts->count;
        if (value_is(entry, VALUE_TEXT))
            read_name(passage, entry->text, i < MAX_TAGGED ? fields : NULL);
        else
            read_value(passage, entry);
        if (!drafts_any_certain(drafts, first) && first < drafts->count)
            drafts->at[first].doubtful = false;
    }
}

static void read_subject_field(const Passage *passage, Field *field, const Fields *fields)
{
    Passage inner = *passage;
    inner.expected = kind_of_key(field->use, passage->expected);
    inner.act = field->use == KEY_HOLD      ? ACT_HOLD
                : field->use == KEY_STOP    ? ACT_STOP
                : field->use == KEY_STANDBY ? ACT_STANDBY
                                            : passage->act;
    field->first = passage->drafts->count;
    inner.first = field->tag && is_digit(*field->tag) ? field->first : passage->first;
    if (value_is(field->value, VALUE_TEXT))
        read_name(&inner, field->value->text, fields);
    else if (field->use == KEY_LAB && value_is(field->value, VALUE_LIST))
        read_list(&inner, field->value, fields); // The tests share a specimen.
    else
        read_value(&inner, field->value);
    field->end = passage->drafts->count;
    // Under such a key, unknown words are more likely a remark than an order.
    for (size_t i = field->first; i < field->end && field->use >= KEY_EXTRA; i++) {
        Draft *draft = &passage->drafts->at[i];
        draft->doubtful |= !draft->line.item && !draft->line.dose.unit && !draft->line.rate.unit;
        draft->dropped |=
            draft->doubtful && field->use != KEY_UNKNOWN && field->first > passage->first;
    }
}

static bool is_count_of_units(const Field *field)
{
    const char *text = value_scalar(field->value);
    return field->use == KEY_UNIT && text && is_digit(*text);
}

static void read_attribute(const Passage *passage, const Fields *fields, const Field *field)
{
    OrderLine *line = &passage->about->line;
    const char *text = passage_text(passage, field->value);
    bool flag = value_is(field->value, VALUE_BOOL);
    if (flag) {
        bool set = field->value->number > 0;
        line->as_needed |= set && field->use == KEY_AS_NEEDED;
        if (set && (field->use == KEY_STANDBY || field->use == KEY_CONDITION))
            line->act = ACT_STANDBY;
        if (set && (field->use == KEY_HOLD || field->use == KEY_STOP))
            line->act = field->use == KEY_HOLD ? ACT_HOLD : ACT_STOP;
    } else if (field->use == KEY_DOSE || is_count_of_units(field) ||
               (field->use == KEY_COUNT && line->kind == KIND_BLOOD)) {
        read_dose_field(passage, fields, field);
    } else if (field->use == KEY_COUNT) {
        read_count_field(passage, fields, field);
    } else if (field->use >= KEY_DETAIL && field->use <= KEY_STATUS && field->use != KEY_UNIT) {
        read_describing_field(passage, field);
        line->as_needed |= field->use == KEY_AS_NEEDED && !(roles_in(passage, text) & AS(NO));
        // A "condition" may as well be the diagnosis.
        if (field->use == KEY_CONDITION && roles_in(passage, text) & (AS(OUTCOME) | AS(COMPARISON)))
            draft_put_on_standby(passage->about, text_copy(passage->arena, text));
        const Roles withheld = AS(HOLD) | AS(NEVER) | AS(GIVE); // "Hold, do not transfuse"
        if (field->use == KEY_STATUS && line->act == ACT_DO &&
            (roles_in(passage, text) & (withheld | AS(DELAY) | AS(IF))) == withheld)
            draft_put_on_standby(passage->about, NULL);
        if (field->use == KEY_FREQUENCY && !line->frequency && line->act == ACT_DO)
            line->frequency = text_copy(passage->arena, text);
    }
}

// The fields outrank the name: "acetaminophen 500 mg tablet" with the dose "1 g" is 1 g.
static void apply_attributes(Draft *draft, const Draft *shared, bool takes_dose)
{
    Draft given = *shared;
    OrderLine *line = &draft->line;
    if (!takes_dose) {
        given.line.dose = given.line.rate = given.ampoule = given.per_litre = (Amount){0};
    } else {
        if (given.line.dose.unit && !dose_multiply(&line->dose, &given.line.dose))
            line->dose = given.line.dose;
        line->rate = given.line.rate.unit ? given.line.rate : line->rate;
        given.line.dose = (Amount){0};
    }
    line->route = given.line.route != ROUTE_NONE && takes_dose ? given.line.route : line->route;
    draft_complete(draft, &given);
    draft->dropped |= shared->dropped;
    if (takes_dose && line->item == NULL && (line->dose.unit || line->rate.unit) &&
        line->kind == KIND_UNKNOWN)
        line->kind = KIND_DRUG;
    if (shared->line.act != ACT_DO && line->act == ACT_DO) {
        line->act = shared->line.act;
        line->condition = shared->line.condition;
    }
}

// The one of the drafts that a dose is for: the first medicine without one, or else the first.
static size_t dose_target(const Drafts *drafts, size_t first, size_t end)
{
    size_t target = end;
    for (size_t i = first; i < end; i++) {
        const Draft *draft = &drafts->at[i];
        if (draft->dropped || (draft->doubtful && end - first > 1))
            continue;
        if (draft_is_medicine(draft) && draft->line.act <= ACT_STANDBY && !draft_has_amount(draft))
            return i;
        target = target < end ? target : i;
    }
    return target < end ? target : first;
}

static const Field *owner_of(const Fields *subjects, const Field *field)
{
    for (size_t i = 0; subjects->count > 1 && i < subjects->count && i < MAX_TAGGED; i++)
        if (text_equal(subjects->at[i].tag, field->tag))
            return &subjects->at[i];
    return NULL;
}

static void read_remark(const Passage *passage, const Field *field)
{
    Passage inner = *passage;
    bool context = field->use == KEY_CONTEXT || field->use == KEY_DILUENT;
    inner.voice = context ? VOICE_CONTEXT : VOICE_NOTE;
    const Value *value = field->value;
    if (passage->about)
        supply_take_field(passage, field->key,
                          field->use == KEY_DILUENT ? passage_text(passage, value) : NULL);
    if (field->use == KEY_UNKNOWN && value_is(value, VALUE_MAP)) {
        read_value(&inner, value);
    } else if (value_is(value, VALUE_LIST)) {
        for (size_t i = 0; i < value_count(value); i++)
            read_remark(passage, &(Field){field->use, field->key, .value = value_at(value, i)});
    } else if (value && value_scalar(value)) {
        // The key may be the drug: {"heparin": "5000 units"}.
        const Phrase *name = phrase_find(passage->reader, text_lower(passage->arena, field->key));
        prose_read(&inner, field->use == KEY_UNKNOWN && name && name->medicine
                               ? text_format(passage->arena, "%s %s", field->key, value->text)
                               : value->text);
    }
}

// A count or a strength is the dose only where there is no other.
typedef enum { TURN_DOSE, TURN_LATER_DOSE, TURN_COUNT, TURN_OTHER } Turn;

static Turn turn_of(const Field *field)
{
    if (field->use == KEY_DOSE)
        return field->delivery & (SAYS(LATER) | SAYS(INFUSED)) ? TURN_LATER_DOSE : TURN_DOSE;
    return field->use == KEY_COUNT ? TURN_COUNT : TURN_OTHER;
}

// Applies the fields that belong to `owner`, or with NULL to every subject, to drafts in a range.
static void describe(const Passage *passage, const Fields *fields, const Fields *subjects,
                     const Field *owner, size_t end)
{
    size_t first = owner ? owner->first : passage->first;
    if (first >= end)
        return;
    size_t target = dose_target(passage->drafts, first, end);
    Draft shared = passage->drafts->at[target];
    shared.line = (OrderLine){ACT_DO, shared.line.item, shared.line.kind, .route = ROUTE_NONE};
    shared.dropped = shared.doubtful = false;
    Passage inner = *passage;
    inner.about = &shared;
    inner.act = ACT_DO;
    size_t added = passage->drafts->count;
    for (Turn turn = TURN_DOSE; turn <= TURN_OTHER; turn++)
        for (size_t i = 0; i < fields->count; i++)
            if (turn_of(&fields->at[i]) == turn && owner_of(subjects, &fields->at[i]) == owner)
                read_attribute(&inner, fields, &fields->at[i]);
    // A note never replaces the dose in the name.
    if (!shared.line.dose.unit)
        shared.line.dose = passage->drafts->at[target].line.dose;
    for (size_t i = 0; i < fields->count && !owner; i++)
        if (fields->at[i].use >= KEY_NOTE)
            read_remark(&inner, &fields->at[i]);
    for (size_t i = first; i < end; i++)
        apply_attributes(&passage->drafts->at[i], &shared, i == target);
    phases_inherit(passage->drafts, added, &passage->drafts->at[target]);
}

// With no key that names the subject, the other fields are tried in turn, the least telling last.
static void find_subjects(const Passage *passage, Fields *fields, Fields *subjects)
{
    static const FieldKey order[] = {KEY_UNKNOWN, KEY_DETAIL, KEY_DOSE, KEY_NOTE};
    // {"type": "XR", "site": "wrist"}
    if (passage->expected == KIND_IMAGING &&
        try_name(passage, details_of(passage, fields, KIND_IMAGING), KIND_IMAGING))
        return;
    for (size_t pass = 0;
         pass < COUNT_OF(order) && !drafts_any_certain(passage->drafts, passage->first); pass++)
        for (size_t i = 0; i < fields->count; i++) {
            Field *field = &fields->at[i];
            if (field->use != order[pass] ||
                (value_is(field->value, VALUE_BOOL) && field->value->number == 0))
                continue;
            Field subject = *field;
            Scan key = order_scan(passage->arena, passage->reader, field->key);
            bool named = key.spans.count && field->use == KEY_UNKNOWN &&
                         (key.spans.at[0].kind == SPAN_NAME || key.spans.at[0].kind == SPAN_STUDY);
            if (named)
                subject.value = value_text(passage->arena,
                                           text_format(passage->arena, "%s %s", field->key,
                                                       value_is(field->value, VALUE_BOOL)
                                                           ? ""
                                                           : passage_text(passage, field->value)));
            subject.use = KEY_UNKNOWN;
            read_subject_field(passage, &subject, NULL);
            if (subject.end > subject.first && !passage->drafts->at[subject.end - 1].doubtful) {
                VEC_PUSH(passage->arena, *subjects, subject);
                field->value = value_null();
                field->use = KEY_CONTEXT;
            }
        }
}

// A title or a person's name beside a known subject is not another order.
static void drop_titles(const Passage *passage, const Fields *subjects)
{
    bool coded = false;
    for (size_t i = passage->first; i < passage->drafts->count; i++)
        coded |= is_coded(&passage->drafts->at[i]);
    for (size_t i = 0; coded && subjects->count > 1 && i < subjects->count; i++) {
        const Field *subject = &subjects->at[i];
        if (subject->end != subject->first + 1 || !value_is(subject->value, VALUE_TEXT))
            continue;
        Draft *draft = &passage->drafts->at[subject->first];
        draft->doubtful |= !draft->line.item && !draft->line.dose.unit && !draft->line.rate.unit &&
                           !(passage->dosed && draft->line.kind == KIND_DRUG && !i);
    }
}

// {"name": "ketamine", "details": "20 mg in 100 mL saline"}: figures of a subject already named.
static bool only_describes(const Passage *passage, const Value *value)
{
    if (!value_is(value, VALUE_TEXT) || !is_digit(*value->text))
        return false;
    Scan scan = order_scan(passage->arena, passage->reader, value->text);
    const Span *spans = scan.spans.at;
    if (!scan.spans.count || (spans[0].kind != SPAN_AMOUNT && spans[0].kind != SPAN_CONCENTRATION))
        return false;
    for (size_t i = 1; i < scan.spans.count; i++) {
        const Item *medicine = spans[i].phrase ? spans[i].phrase->medicine : NULL;
        bool diluent = medicine && medicine->kind == KIND_FLUID && i > 2;
        bool named = spans[i].kind == SPAN_NAME || spans[i].kind == SPAN_STUDY ||
                     (spans[i].kind == SPAN_UNKNOWN && i == 1 && spans[0].kind == SPAN_AMOUNT);
        if (named && !diluent)
            return false;
    }
    return true;
}

// Beside a later dose and no first one, an unknown key such as "stat" gives the first.
static void find_first_dose(const Passage *passage, Fields *fields)
{
    bool later = false;
    for (size_t i = 0; i < fields->count; i++) {
        if (turn_of(&fields->at[i]) == TURN_DOSE)
            return;
        later |= turn_of(&fields->at[i]) == TURN_LATER_DOSE;
    }
    for (size_t i = 0; later && i < fields->count; i++)
        if (fields->at[i].use == KEY_UNKNOWN && value_only_doses(passage, fields->at[i].value)) {
            fields->at[i].use = KEY_DOSE;
            return;
        }
}

static void read_map(const Passage *outer, const Value *map)
{
    Passage passage = *outer;
    Fields fields = {0};
    Fields subjects = {0};
    passage.first = outer->drafts->count;
    passage.about = NULL;
    for (size_t i = 0; i < value_count(map); i++) {
        const Value *value = value_at(map, i);
        if (value_absent(value) || (value_scalar(value) && text_blank(value->text)))
            continue;
        Field field = field_of(&passage, value_key(map, i), value);
        if (field.use == KEY_SUBJECT && subjects.count && only_describes(&passage, value))
            field.use = KEY_DETAIL;
        if (field.use == KEY_EXTRA && field.delivery & SAYS(LATER) && subjects.count &&
            value_only_doses(&passage, value))
            field.use = KEY_DOSE;
        passage.dosed |=
            field.use == KEY_DOSE || field.use == KEY_ROUTE || is_count_of_units(&field);
        if (key_is_subject(field.use) && !value_is(value, VALUE_BOOL))
            VEC_PUSH(passage.arena, subjects, field);
        else
            VEC_PUSH(passage.arena, fields, field);
    }
    find_first_dose(&passage, &fields);
    if (passage.dosed && subjects.count && passage.voice == VOICE_NOTE)
        passage.voice = VOICE_ORDER; // A whole order under an odd key.

    for (size_t i = 0; i < subjects.count; i++)
        read_subject_field(&passage, &subjects.at[i], i < MAX_TAGGED ? &fields : NULL);
    if (!subjects.count)
        find_subjects(&passage, &fields, &subjects);
    drop_titles(&passage, &subjects);
    size_t end = passage.drafts->count;
    for (size_t i = 0; subjects.count > 1 && i < subjects.count && i < MAX_TAGGED; i++)
        describe(&passage, &fields, &subjects, &subjects.at[i], subjects.at[i].end);
    describe(&passage, &fields, &subjects, NULL, end);
    for (size_t i = 0; end == passage.first && i < fields.count; i++)
        if (fields.at[i].use >= KEY_NOTE)
            read_remark(&passage, &fields.at[i]);
}

static void read_value(const Passage *passage, const Value *value)
{
    if (value_is(value, VALUE_MAP)) {
        read_map(passage, value);
    } else if (value_is(value, VALUE_TEXT)) {
        prose_read(passage, value->text);
    } else if (value_is(value, VALUE_LIST)) {
        read_list(passage, value, NULL);
    }
}

OrderLines order_read(Arena *arena, const OrderReader *reader, const Value *details,
                      ItemKind expected)
{
    Drafts drafts = {0};
    expected = expected <= KIND_BLOOD   ? KIND_DRUG
               : expected == KIND_CLASS ? KIND_UNKNOWN
                                        : expected;
    Passage passage = {arena, reader, &drafts, expected};
    read_value(&passage, details);
    return drafts_finish(arena, &drafts);
}

OrderLines order_read_discharge(Arena *arena, const OrderReader *reader, const Value *list)
{
    Drafts drafts = {0};
    read_value(&(Passage){arena, reader, &drafts, KIND_DRUG, .leaving = true}, list);
    OrderLines read = drafts_finish(arena, &drafts);
    // Holds go first, so that "naproxen; avoid NSAIDs" leaves the prescription standing.
    OrderLines lines = {0};
    for (int held = 1; held >= 0; held--)
        for (size_t i = 0; i < read.count; i++)
            if ((read.at[i].act >= ACT_HOLD) == held)
                VEC_PUSH(arena, lines, read.at[i]);
    return lines;
}
