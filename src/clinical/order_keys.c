#include "clinical/order_keys.h"

#include "clinical/order_supply.h"

#include <string.h>

const char *passage_text(const Passage *passage, const Value *value)
{
    const char *text = value_scalar(value);
    return text ? text : value_prose(passage->arena, value);
}

bool key_is_subject(FieldKey use)
{
    return use <= KEY_STANDBY;
}

static FieldKey use_of(const OrderReader *reader, const char *word)
{
    const FieldKey *use = index_find(&reader->keys, word);
    return use ? *use : KEY_UNKNOWN;
}

// "bodyPart" is "body part".
static const char *spaced(Arena *arena, const char *key)
{
    Buffer out = {.arena = arena};
    for (const char *at = key; *at; at++) {
        if (at > key + 1 && *at >= 'A' && *at <= 'Z' && at[-1] >= 'a' && at[-1] <= 'z' &&
            at[1] >= 'a' && at[1] <= 'z')
            buffer_add_char(&out, ' ');
        buffer_add_char(&out, *at);
    }
    return buffer_text(&out);
}

static bool follows_per(const OrderReader *reader, const Token *word)
{
    const Phrase *before = phrase_find(reader, word[-1].text);
    return before && before->roles & AS(PER);
}

// The whole key decides. Failing that, a word that makes it context, a hold or a stop does, and
// then the last word that is known.
static void classify_words(const Passage *passage, const Tokens *words, Field *field)
{
    FieldKey overriding = KEY_UNKNOWN;
    for (size_t i = 0; i < words->count; i++) {
        const Token *word = &words->at[i];
        FieldKey use = use_of(passage->reader, word->text);
        // "dose_units" names the unit, but "rate_units_per_hr" is in units.
        bool names_unit =
            use == KEY_UNIT && (i + 1 == words->count || word[1].kind == TOKEN_NUMBER);
        if (word->kind == TOKEN_NUMBER) {
            field->tag = word->text;
            if (field->use == KEY_DOSE && i + 1 == words->count && word->number > 1)
                field->delivery |= SAYS(LATER); // "dose_2"
        } else if (i && field->use == KEY_DOSE && follows_per(passage->reader, word) &&
                   amount_is_count(&(Amount){unit_find(word->text)})) {
            field->use = KEY_DETAIL; // "dose_per_spray"
        } else if (i && field->use == KEY_DOSE && !names_unit && unit_find(word->text)) {
            const char *unit = text_slice(passage->arena, word->start, strlen(word->start));
            field->unit = text_replace(passage->arena,
                                       text_replace(passage->arena, unit, " per ", "/"), " ", "/");
            return;
        } else if (use == KEY_CONTEXT || (use >= KEY_HOLD && use <= KEY_STANDBY)) {
            overriding = overriding == KEY_CONTEXT ? overriding : use;
        } else if (use == KEY_DOSE && i && i + 1 == words->count && field->use == KEY_DETAIL &&
                   supply_is_container(passage->reader, word[-1].text)) {
            continue; // "ampoule_volume"
        } else if (use == KEY_DILUENT) {
            overriding = KEY_CONTEXT;
        } else if (use != KEY_UNKNOWN && !(use == KEY_SUBJECT && key_is_subject(field->use)) &&
                   !(field->use == KEY_DOSE && supply_is_container(passage->reader, word->text))) {
            field->use = use;
        }
    }
    if (overriding != KEY_UNKNOWN)
        field->use =
            overriding == KEY_CONTEXT || key_is_subject(field->use) || field->use == KEY_UNKNOWN
                ? overriding
                : KEY_CONTEXT;
}

// A key such as "tablets" or "number_of_vials" gives the unit of a bare number.
static void note_words(const Passage *passage, const Tokens *words, Field *field)
{
    bool may_count = field->use == KEY_COUNT || field->use == KEY_UNKNOWN;
    const char *text = value_scalar(field->value);
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->at[i].text;
        field->delivery |= phrase_delivery(phrase_find(passage->reader, word));
        bool bare = words->count == 1 || field->use == KEY_COUNT;
        if (may_count && bare && text && !text[strspn(text, "0123456789.")] &&
            amount_is_count(&(Amount){unit_find(word)})) {
            field->use = KEY_COUNT;
            field->unit = word;
        }
    }
}

static void read_key_by_words(const Passage *passage, Field *field)
{
    field->key = text_replace(passage->arena, spaced(passage->arena, field->key), "_", " ");
    Tokens words = order_tokens(passage->arena, passage->reader, field->key);
    field->use = use_of(passage->reader, tokens_key(passage->arena, &words));
    field->tag = words.count ? words.at[0].text : NULL;
    if (field->use == KEY_UNKNOWN)
        classify_words(passage, &words, field);
    note_words(passage, &words, field);
}

Field field_of(const Passage *passage, const char *key, const Value *value)
{
    Field field = {.use = use_of(passage->reader, key), .key = key, .value = value};
    if (field.use == KEY_UNKNOWN)
        read_key_by_words(passage, &field);
    else if (key_is_subject(field.use))
        field.tag = key;
    field.delivery |= phrase_delivery(phrase_find(passage->reader, field.key));
    field.of_product = field.use == KEY_DETAIL;
    return field;
}
