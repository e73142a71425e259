// Builds the reader: one sorted list of the catalog's names and the vocabulary's phrases.
#include "base/fields.h"
#include "base/number.h"
#include "base/yaml.h"
#include "clinical/order_keys.h"

#include <string.h>

#define ROLE_NAME(name) #name,
static const char *const role_names[] = {ORDER_ROLES(ROLE_NAME) NULL};
static const char *const key_names[] = {
    "subject", "medicine", "lab",     "imaging",   "procedure", "service",   "extra",
    "hold",    "stop",     "standby", "detail",    "contrast",  "dose",      "count",
    "unit",    "route",    "side",    "frequency", "as_needed", "condition", "status",
    "note",    "diluent",  "context", NULL};

typedef struct {
    Arena *arena;
    Arena *scratch; // Cleared after each phrase.
    OrderReader *reader;
    Index meanings; // Of Phrase, each holding one meaning.
    Reader file;
    const char *roles[ROLE_COUNT + 1];
} Builder;

void terms_add(TermSet *set, int term)
{
    if (term > 0)
        set->bits[(term - 1) / 64] |= (uint64_t)1 << ((term - 1) % 64);
}

static const char *key_of(Builder *builder, const char *text)
{
    arena_clear(builder->scratch);
    Tokens tokens = order_tokens(builder->scratch, builder->reader, text);
    return text_copy(builder->arena, tokens_key(builder->scratch, &tokens));
}

static Phrase *new_meaning(Builder *builder)
{
    Phrase *meaning = NEW(builder->arena, Phrase);
    meaning->route = ROUTE_NONE;
    return meaning;
}

// "X-ray" may also be written "xray", and "and" as "&" or "+".
static void add_phrase(Builder *builder, const char *text, const Phrase *meaning)
{
    const char *key = key_of(builder, text);
    if (!*key)
        return;
    index_add(builder->arena, &builder->meanings, key, meaning);
    if (strchr(text, '-') && strlen(text) > 4)
        index_add(builder->arena, &builder->meanings,
                  key_of(builder, text_replace(builder->arena, text, "-", "")), meaning);
    if (strstr(key, " and "))
        index_add(builder->arena, &builder->meanings,
                  text_replace(builder->arena, key, " and ", " + "), meaning);
}

static const Phrase *meaning_of_item(Builder *builder, const Item *item)
{
    Phrase *meaning = new_meaning(builder);
    if (item->kind == KIND_CLASS)
        meaning->family = item;
    else if (item->kind == KIND_SERVICE)
        meaning->service = item;
    else if (item_is_medicine(item))
        meaning->medicine = item;
    else if (item_is_test(item))
        meaning->test = item;
    else
        meaning->procedure = item;
    return meaning;
}

// Ids come last, so that one never takes a name from another item.
static void add_items(Builder *builder, const Items *items)
{
    const Phrase **meanings = NEW_ARRAY(builder->arena, const Phrase *, items->count);
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = items->at[i];
        meanings[i] = meaning_of_item(builder, item);
        add_phrase(builder, item->name, meanings[i]);
        for (size_t j = 0; j < item->aliases.count; j++)
            add_phrase(builder, item->aliases.at[j], meanings[i]);
    }
    for (size_t i = 0; i < items->count; i++)
        if (!text_equal(items->at[i]->id, items->at[i]->name))
            add_phrase(builder, items->at[i]->id, meanings[i]);
}

// A class such as "non-contrast CT" only groups studies for checks, and its name must not take
// words from theirs. Classes of medicines are written in orders, as are those given aliases.
static Items classes_in_orders(Arena *arena, const Catalog *catalog)
{
    Index others = {0};
    for (size_t i = 0; i < catalog->items.count; i++) {
        const Item *item = catalog->items.at[i];
        for (size_t j = 0; !item_is_medicine(item) && j < item->classes.count; j++)
            index_add(arena, &others, item->classes.at[j]->id, item);
    }
    index_sort(&others);
    Items classes = {0};
    for (size_t i = 0; i < catalog->classes.count; i++)
        if (catalog->classes.at[i]->aliases.count ||
            !index_find(&others, catalog->classes.at[i]->id))
            VEC_PUSH(arena, classes, catalog->classes.at[i]);
    return classes;
}

static int term_number(const Catalog *catalog, const char *id)
{
    for (size_t i = 0; i < catalog->terms.count; i++)
        if (text_equal(catalog->terms.at[i].id, id))
            return (int)i + 1;
    return 0;
}

static void add_terms(Builder *builder)
{
    const Catalog *catalog = builder->reader->catalog;
    for (size_t i = 0; i < catalog->terms.count; i++) {
        Phrase *meaning = new_meaning(builder);
        meaning->term = (int)i + 1;
        for (size_t j = 0; j < catalog->terms.at[i].phrases.count; j++)
            add_phrase(builder, catalog->terms.at[i].phrases.at[j], meaning);
    }
    for (size_t i = 0; i < catalog->items.count; i++) {
        const Item *item = catalog->items.at[i];
        for (size_t j = 0; j < item->match.count; j++) {
            const Texts *ids = &item->match.at[j];
            StudyName name = {.item = item, .count = (int)ids->count};
            for (size_t k = 0; k < ids->count; k++)
                terms_add(&name.terms, term_number(catalog, ids->at[k]));
            VEC_PUSH(builder->arena, builder->reader->studies, name);
        }
    }
}

static void add_phrases(Builder *builder, const Value *map, size_t index, const Phrase *meaning)
{
    Texts phrases = field_texts(&builder->file, map, value_key(map, index));
    for (size_t i = 0; i < phrases.count; i++)
        add_phrase(builder, phrases.at[i], meaning);
}

static int choice_of_key(Builder *builder, const Value *map, size_t index, const char *what,
                         const char *const *choices)
{
    int choice = text_index(choices, value_key(map, index));
    if (choice < 0)
        reader_unknown(&builder->file, value_at(map, index), what, value_key(map, index), choices,
                       text_list_length(choices));
    return choice < 0 ? 0 : choice;
}

static Items items_of(Builder *builder, const Value *map, const char *key)
{
    Items items = {0};
    Texts ids = field_texts(&builder->file, map, key);
    for (size_t i = 0; i < ids.count; i++) {
        const Item *item = catalog_find(builder->reader->catalog, ids.at[i]);
        if (item)
            VEC_PUSH(builder->arena, items, item);
        else
            reader_fail(&builder->file, map_get(map, key), "unknown item '%s'", ids.at[i]);
    }
    return items;
}

static void add_to_list(Builder *builder, const Value *map, const char *key, Items *list)
{
    Items more = items_of(builder, map, key);
    for (size_t i = 0; i < more.count; i++)
        VEC_PUSH(builder->arena, *list, more.at[i]);
}

static const Item *first_of(Items items)
{
    return items.count ? items.at[0] : NULL;
}

// The sections whose keys are meanings, each with a list of phrases.
static void read_meanings(Builder *builder, const Value *root)
{
    const Value *map = field_map(&builder->file, root, "words");
    for (size_t i = 0; i < value_count(map); i++) {
        Phrase *meaning = new_meaning(builder);
        meaning->roles = (Roles)1 << choice_of_key(builder, map, i, "role", builder->roles);
        add_phrases(builder, map, i, meaning);
    }
    map = field_map(&builder->file, root, "routes");
    for (size_t i = 0; i < value_count(map); i++) {
        Phrase *meaning = new_meaning(builder);
        meaning->route = choice_of_key(builder, map, i, "route", route_names);
        add_phrases(builder, map, i, meaning);
    }
    map = field_map(&builder->file, root, "sides");
    for (size_t i = 0; i < value_count(map); i++) {
        Phrase *meaning = new_meaning(builder);
        meaning->side = (Side)choice_of_key(builder, map, i, "side", side_names);
        add_phrases(builder, map, i, meaning);
    }
    map = field_map(&builder->file, root, "delivery");
    for (size_t i = 0; i < value_count(map); i++) {
        Phrase *meaning = new_meaning(builder);
        meaning->delivery =
            1U << choice_of_key(builder, map, i, "delivery",
                                NAMES("at_once", "infused", "over", "taken", "diluted", "container",
                                      "of", "each", "later", "sum", "now"));
        add_phrases(builder, map, i, meaning);
    }
    map = field_map(&builder->file, root, "times");
    for (size_t i = 0; i < value_count(map); i++) {
        double seconds = 0;
        if (!duration_parse(value_key(map, i), &seconds) || seconds > SECONDS_PER_YEAR)
            reader_fail(&builder->file, value_at(map, i), "expected a time such as '1 h'");
        Phrase *meaning = new_meaning(builder);
        meaning->seconds = builder->file.failed ? 0 : (int)seconds;
        add_phrases(builder, map, i, meaning);
    }
}

static const Amount *amount_of(Builder *builder, const Value *value)
{
    Amount *amount = NEW(builder->arena, Amount);
    if (!amount_parse(builder->arena, reader_text(&builder->file, value, "an amount"), amount))
        reader_fail(&builder->file, value, "expected an amount such as '1000 units'");
    return amount;
}

// The sections whose keys are phrases.
static void read_definitions(Builder *builder, const Value *root)
{
    enum { NUMBERS, MULTIPLES, UNITS, UNITS_IN_RATES, ALONE, NARROWER, SECTIONS };
    const char *const *names =
        NAMES("numbers", "multiples", "units", "units_in_rates", "alone", "narrower");
    for (int section = 0; section < SECTIONS; section++) {
        const Value *map = field_map(&builder->file, root, names[section]);
        for (size_t i = 0; i < value_count(map); i++) {
            const char *key = value_key(map, i);
            Phrase *meaning = new_meaning(builder);
            if (section == NUMBERS)
                meaning->number = field_number(&builder->file, map, key, 0);
            else if (section == MULTIPLES)
                meaning->multiple = field_number(&builder->file, map, key, 0);
            else if (section == UNITS)
                meaning->unit = amount_of(builder, value_at(map, i));
            else if (section == UNITS_IN_RATES)
                meaning->unit_in_rate = amount_of(builder, value_at(map, i));
            else if (section == ALONE)
                meaning->alone = first_of(items_of(builder, map, key));
            else
                meaning->narrower = arena_copy(
                    builder->arena, (Items[]){items_of(builder, map, key)}, sizeof(Items));
            add_phrase(builder, key, meaning);
        }
    }
}

static void read_keys(Builder *builder, const Value *map)
{
    for (size_t i = 0; i < value_count(map); i++) {
        FieldKey *use = NEW(builder->arena, FieldKey);
        *use = (FieldKey)choice_of_key(builder, map, i, "kind of key", key_names);
        Texts keys = field_texts(&builder->file, map, value_key(map, i));
        for (size_t j = 0; j < keys.count; j++)
            index_add(builder->arena, &builder->reader->keys, key_of(builder, keys.at[j]), use);
    }
}

// Adds the terms under `key` to the set, and returns the last, or `fallback` if there is none.
static int read_terms(Builder *builder, const Value *map, const char *key, TermSet *set,
                      int fallback)
{
    Texts ids = field_texts(&builder->file, map, key);
    for (size_t i = 0; i < ids.count; i++) {
        fallback = term_number(builder->reader->catalog, ids.at[i]);
        if (!fallback)
            reader_fail(&builder->file, map_get(map, key), "unknown term '%s'", ids.at[i]);
        terms_add(set, fallback);
    }
    return fallback;
}

static void read_studies(Builder *builder, const Value *map)
{
    OrderReader *reader = builder->reader;
    if (!map || !reader_keys(&builder->file, map, "studies",
                             NAMES("modalities", "actions", "contrasts", "enteric_contrast",
                                   "no_contrast", "read_as_parts")))
        return;
    read_terms(builder, map, "modalities", &reader->modalities, 0);
    read_terms(builder, map, "actions", &reader->actions, 0);
    read_terms(builder, map, "contrasts", &reader->contrasts, 0);
    reader->enteric_contrast =
        read_terms(builder, map, "enteric_contrast", &reader->contrasts, reader->enteric_contrast);
    reader->no_contrast =
        read_terms(builder, map, "no_contrast", &reader->contrasts, reader->no_contrast);
    add_to_list(builder, map, "read_as_parts", &reader->read_as_parts);
}

static void read_spellings(Builder *builder, const Value *map)
{
    for (size_t i = 0; i < value_count(map); i++) {
        Spelling spelling = {value_key(map, i), field_text(&builder->file, map, value_key(map, i))};
        spelling.marks = letter_marks(spelling.written);
        if (!*spelling.written || !*spelling.read)
            reader_fail(&builder->file, value_at(map, i), "a spelling can't be empty");
        else
            VEC_PUSH(builder->arena, builder->reader->spellings, spelling);
    }
}

// Spellings shape every key, so all of them are read before any phrase.
static bool read_vocabulary(Builder *builder, const Sources *sources, Error *error)
{
    const Value **roots = NEW_ARRAY(builder->arena, const Value *, sources->count);
    for (size_t i = 0; i < sources->count && !builder->file.failed; i++) {
        if (!source_is_yaml_in(&sources->at[i], "vocabulary/"))
            continue;
        builder->file = (Reader){builder->arena, sources->at[i].path, error};
        roots[i] = yaml_read(builder->arena, &sources->at[i], error);
        if (!roots[i])
            return false;
        if (reader_keys(&builder->file, roots[i], "a vocabulary",
                        NAMES("words", "routes", "sides", "delivery", "times", "numbers",
                              "multiples", "units", "units_in_rates", "alone", "narrower",
                              "active_diluents", "spellings", "studies", "keys")))
            read_spellings(builder, field_map(&builder->file, roots[i], "spellings"));
    }
    for (size_t i = 0; i < sources->count && !builder->file.failed; i++) {
        if (!roots[i])
            continue;
        builder->file.path = sources->at[i].path;
        read_meanings(builder, roots[i]);
        read_definitions(builder, roots[i]);
        add_to_list(builder, roots[i], "active_diluents", &builder->reader->active_diluents);
        read_studies(builder, field_map(&builder->file, roots[i], "studies"));
        read_keys(builder, field_map(&builder->file, roots[i], "keys"));
    }
    return !builder->file.failed;
}

static void merge_meaning(Phrase *phrase, const Phrase *more)
{
#define KEEP_FIRST(field) phrase->field = phrase->field ? phrase->field : more->field
    KEEP_FIRST(medicine);
    KEEP_FIRST(test);
    KEEP_FIRST(procedure);
    KEEP_FIRST(service);
    KEEP_FIRST(family);
    KEEP_FIRST(alone);
    KEEP_FIRST(narrower);
    KEEP_FIRST(term);
    KEEP_FIRST(side);
    KEEP_FIRST(seconds);
    KEEP_FIRST(unit);
    KEEP_FIRST(unit_in_rate);
#undef KEEP_FIRST
    phrase->number = phrase->number > 0 ? phrase->number : more->number;
    phrase->multiple = phrase->multiple > 0 ? phrase->multiple : more->multiple;
    phrase->route = phrase->route != ROUTE_NONE ? phrase->route : more->route;
    phrase->roles |= more->roles;
    phrase->delivery |= more->delivery;
}

static void merge_meanings(Builder *builder)
{
    index_sort(&builder->meanings);
    Phrase *phrase = NULL;
    for (size_t i = 0; i < builder->meanings.count; i++) {
        const IndexEntry *entry = &builder->meanings.at[i];
        if (!phrase || !text_equal(phrase->key, entry->key)) {
            phrase = new_meaning(builder);
            phrase->key = entry->key;
            phrase->marks = letter_marks(entry->key);
            index_add(builder->arena, &builder->reader->phrases, phrase->key, phrase);
        }
        merge_meaning(phrase, entry->object);
    }
}

const OrderReader *order_reader_new(Arena *arena, const Catalog *catalog, const Sources *sources,
                                    Error *error)
{
    if (catalog->terms.count > MAX_TERMS) {
        error_set(error, RESUS_BAD_INPUT, "the catalog has more than %d terms", MAX_TERMS);
        return NULL;
    }
    Builder builder = {arena, arena_child(arena), NEW(arena, OrderReader)};
    builder.reader->catalog = catalog;
    for (int i = 0; i < ROLE_COUNT; i++)
        builder.roles[i] = text_lower(arena, role_names[i]);
    if (!read_vocabulary(&builder, sources, error))
        return NULL;
    add_items(&builder, &catalog->items);
    Items classes = classes_in_orders(arena, catalog);
    add_items(&builder, &classes);
    add_terms(&builder);
    merge_meanings(&builder);
    index_sort(&builder.reader->keys);
    return builder.reader;
}
