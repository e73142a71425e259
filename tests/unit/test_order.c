// The order reader, against the readings under tests/data/orders and with seeded properties.
#include "base/number.h"
#include "base/random.h"
#include "clinical/alerts.h"
#include "clinical/order.h"

#include <string.h>

#include "support/testing.h"

typedef struct {
    const char *order; // As in the file, without its type.
    ItemKind expected;
    const char *reading;
} Example;
typedef VEC(Example) Examples;

static const OrderReader *reader_with(const char *more_vocabulary, Error *error)
{
    Sources sources = {0};
    sources_add_builtin(test_arena(), &sources, "vocabulary/");
    if (more_vocabulary)
        VEC_PUSH(test_arena(), sources, test_source("vocabulary/more.yaml", more_vocabulary));
    return order_reader_new(test_arena(), test_catalog(), &sources, error);
}

static const OrderReader *reader(void)
{
    static const OrderReader *built;
    Error error = {0};
    if (!built && !(built = reader_with(NULL, &error)))
        fail_msg("%s", error.message);
    return built;
}

static void add_amount(Buffer *out, const Amount *amount)
{
    if (!amount->unit)
        return;
    buffer_add_item(out, " ", text_number(out->arena, amount->low));
    if (amount->high > amount->low)
        buffer_add_item(out, "-", text_number(out->arena, amount->high));
    buffer_add_item(out, " ", amount_unit_text(out->arena, amount));
    Amount content = amount_content(amount);
    if (content.unit != amount->unit)
        buffer_format(out, " (%s)", amount_text(out->arena, &content));
}

// The lines in the notation of the files. The words of an uncoded line are left out on request.
static const char *notation(Arena *arena, OrderLines lines, bool with_words)
{
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < lines.count; i++) {
        const OrderLine *line = &lines.at[i];
        buffer_add(&out, i ? "; " : "");
        if (line->act != ACT_DO)
            buffer_format(&out, "%s ", order_act_names[line->act]);
        if (line->item)
            buffer_add(&out, line->item->id);
        else
            buffer_format(&out, "?%s", item_kind_names[line->kind]);
        if (!line->item && with_words)
            buffer_format(&out, "<%s>", line->written);
        add_amount(&out, &line->dose);
        add_amount(&out, &line->rate);
        if (line->route != ROUTE_NONE)
            buffer_add_item(&out, " ", route_names[line->route]);
        if (line->side != SIDE_NONE)
            buffer_add_item(&out, " ", side_names[line->side]);
        buffer_add(&out, line->as_needed ? " prn" : "");
    }
    return buffer_text(&out);
}

static bool is_json(const char *order)
{
    return *order == '{' || *order == '[';
}

static const Value *details_of(const Example *example)
{
    if (is_json(example->order))
        return test_json(example->order);
    return value_text(test_arena(), text_replace(test_arena(), example->order, "\\n", "\n"));
}

static Example example_of(char *line)
{
    char *arrow = line;
    for (char *later = strstr(line, " =>"); later; later = strstr(arrow + 1, " =>"))
        arrow = later;
    assert_true(arrow > line);
    *arrow = '\0';
    Example example = {line, KIND_UNKNOWN, text_trim(test_arena(), arrow + 3)};
    if (*line == '@') {
        size_t length = strcspn(line, " ");
        int kind = text_index(item_kind_names, text_slice(test_arena(), line + 1, length - 1));
        assert_true(kind >= 0);
        example.expected = (ItemKind)kind;
        example.order = line + length + 1;
    }
    return example;
}

static Examples examples_in(const char *name)
{
    Arena *arena = test_arena();
    Source file;
    Error error = {0};
    const char *path = text_format(arena, "%s/tests/data/orders/%s", SOURCE_ROOT, name);
    if (!source_read(arena, path, name, &file, &error))
        fail_msg("%s", error.message);
    Examples examples = {0};
    for (const char *at = file.bytes; *at;) {
        size_t length = strcspn(at, "\n");
        if (length && *at != '#')
            VEC_PUSH(arena, examples, example_of(text_slice(arena, at, length)));
        at += length + (at[length] == '\n');
    }
    assert_true(examples.count > 100);
    return examples;
}

static bool reads_as(const Example *example, OrderLines lines, bool with_words)
{
    const char *reading = notation(test_arena(), lines, with_words);
    if (text_equal(reading, example->reading))
        return true;
    print_error("%s\n  wanted: %s\n  read:   %s\n", example->order, example->reading, reading);
    return false;
}

static void check_file(const char *name, bool with_words)
{
    Examples examples = examples_in(name);
    int wrong = 0;
    for (size_t i = 0; i < examples.count; i++) {
        const Example *example = &examples.at[i];
        OrderLines lines =
            order_read(test_arena(), reader(), details_of(example), example->expected);
        wrong += !reads_as(example, lines, with_words);
    }
    assert_int_equal(wrong, 0);
}

TEST(each_rule_holds)
{
    check_file("rules.txt", true);
}

TEST(orders_written_without_the_catalog_keep_their_readings)
{
    check_file("unseen-1.txt", true);
    check_file("unseen-2.txt", true);
    check_file("unseen-3.txt", true);
    check_file("unseen-4.txt", true);
}

static bool is_overdose(OrderLines lines)
{
    const AlertSubject adult = {.body = {.age_years = 50, .weight_kg = 70}};
    for (size_t i = 0; i < lines.count; i++) {
        if (!lines.at[i].item)
            continue;
        Alerts alerts = alerts_check(test_arena(), test_catalog(), &adult, &lines.at[i]);
        for (size_t j = 0; j < alerts.count; j++)
            if (alerts.at[j].kind == ALERT_DOSE && alerts.at[j].level == ALERT_GRAVE)
                return true;
    }
    return false;
}

TEST(only_what_reaches_the_patient_can_be_an_overdose)
{
    static const char mark[] = "overdose: ";
    Examples examples = examples_in("supply.txt");
    int wrong = 0;
    for (size_t i = 0; i < examples.count; i++) {
        Example example = examples.at[i];
        bool overdose = text_starts(example.reading, mark);
        example.reading += overdose ? strlen(mark) : 0;
        OrderLines lines =
            order_read(test_arena(), reader(), details_of(&example), example.expected);
        wrong += !reads_as(&example, lines, true);
        if (is_overdose(lines) != overdose) {
            print_error("%s\n  is %s an overdose\n", example.order,
                        overdose ? "not" : "held to be");
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

// `place` is "FILE CALL KEY": an argument of a trajectory's tool call, counted from 0.
static const Value *recorded_argument(const char *place)
{
    Arena *arena = test_arena();
    static const char *loaded;
    static const Value *trajectory;
    size_t length = strcspn(place, " ");
    const char *name = text_slice(arena, place, length);
    if (!text_equal(name, loaded)) {
        Source file;
        Error error = {0};
        const char *path = shared_data(text_format(arena, "healthcraft/results/%s", name));
        if (!source_read(arena, path, name, &file, &error))
            fail_msg("%s", error.message);
        trajectory = test_json(file.bytes);
        loaded = name;
    }
    double position = 0;
    const char *key = number_scan(place + length + 1, &position) + 1;
    size_t call = (size_t)position;
    const Value *turns = map_get(trajectory, "turns");
    for (size_t i = 0; i < value_count(turns); i++) {
        const Value *calls = map_get(value_at(turns, i), "tool_calls");
        if (call < value_count(calls))
            return map_get(map_get(value_at(calls, call), "arguments"), key);
        call -= value_count(calls);
    }
    return NULL;
}

TEST(recorded_orders_are_coded_and_none_wrongly)
{
    Examples examples = examples_in("recorded.txt");
    size_t items = 0;
    size_t coded = 0;
    int wrong = 0;
    for (size_t i = 0; i < examples.count; i++) {
        const Example *example = &examples.at[i];
        const Value *details = recorded_argument(example->order);
        assert_non_null(details);
        OrderLines lines = order_read(test_arena(), reader(), details, example->expected);
        wrong += !reads_as(example, lines, false);
        items += lines.count;
        for (size_t j = 0; j < lines.count; j++)
            coded += lines.at[j].item != NULL;
    }
    assert_int_equal(wrong, 0);
    assert_true(coded * 100 >= items * 95);
}

static const char *read_plainly(const Value *details, ItemKind expected)
{
    return notation(test_arena(), order_read(test_arena(), reader(), details, expected), false);
}

static const char *read_text(const char *text, ItemKind expected)
{
    return read_plainly(value_text(test_arena(), text), expected);
}

TEST(every_name_in_the_catalog_reads_as_its_item)
{
    const Items *items = &test_catalog()->items;
    int wrong = 0;
    for (size_t i = 0; i < items->count; i++) {
        const Item *item = items->at[i];
        ItemKind expected = item->kind == KIND_NURSING ? KIND_PROCEDURE : item->kind;
        for (size_t j = 0; j <= item->aliases.count; j++) {
            const char *name = j ? item->aliases.at[j - 1] : item->name;
            OrderLines lines =
                order_read(test_arena(), reader(), value_text(test_arena(), name), expected);
            bool right = lines.count == 1 && lines.at[0].item == item && lines.at[0].act == ACT_DO;
            bool as_parts = lines.count > 1 && lines.count == item->includes.count &&
                            item_covers(item, lines.at[0].item);
            if (!right && !as_parts) {
                print_error("%s (%s): %s\n", name, item->id, notation(test_arena(), lines, true));
                wrong++;
            }
        }
    }
    assert_int_equal(wrong, 0);
}

static const char *recased_and_respaced(Random *random, const char *text)
{
    static const char *const spaces[] = {" ", "  ", "\t", "\u00a0", " \u2003 "};
    Buffer out = {.arena = test_arena()};
    buffer_add(&out, random_chance(random, 0.5) ? "  " : "");
    for (; *text; text++)
        if (*text == ' ')
            buffer_add(&out, spaces[random_below(random, COUNT_OF(spaces))]);
        else
            buffer_add_char(
                &out,
                (char)(is_letter(*text) && random_chance(random, 0.5) ? *text ^ 0x20 : *text));
    buffer_add(&out, random_chance(random, 0.5) ? " \n" : "");
    return buffer_text(&out);
}

static void assert_same_reading(const char *changed, const char *reading, const char *plain)
{
    if (!text_equal(reading, plain))
        fail_msg("%s\n  was: %s\n  now: %s", changed, plain, reading);
}

TEST(case_and_spacing_never_change_the_reading)
{
    Random random = random_for(1, "case");
    Examples examples = examples_in("rules.txt");
    for (size_t i = 0; i < examples.count * 8; i++) {
        const Example *example = &examples.at[i % examples.count];
        if (is_json(example->order))
            continue;
        const char *text = details_of(example)->text;
        const char *changed = recased_and_respaced(&random, text);
        assert_same_reading(changed, read_text(changed, example->expected),
                            read_text(text, example->expected));
    }
}

static const char *random_note(Random *random)
{
    static const char *const frames[][2] = {
        {"avoid ", ""},
        {"no ", " for now"},
        {"patient is on ", ""},
        {"", " allergy"},
        {"history of a reaction to ", ""},
        {"discussed ", " with the family"},
        {"instead of ", ""},
        {"before ", ""},
        {"do not give ", " 10 mg IV"},
        {"received ", " 10 mg from EMS"},
        {"", " tomorrow, if still needed"},
        {"", ""},
    };
    const Items *items = &test_catalog()->items;
    const char *const *frame = frames[random_below(random, COUNT_OF(frames))];
    const char *name = items->at[random_below(random, items->count)]->name;
    return text_format(test_arena(), "%s%s%s", frame[0], name, frame[1]);
}

TEST(an_added_note_never_changes_the_reading)
{
    static const char *const keys[] = {"notes", "indication", "comment", "anything_else"};
    Arena *arena = test_arena();
    Random random = random_for(1, "notes");
    Examples examples = examples_in("rules.txt");
    for (size_t i = 0; i < examples.count * 8; i++) {
        const Example *example = &examples.at[i % examples.count];
        const Value *details = details_of(example);
        const char *plain = read_plainly(details, example->expected);
        if (!*plain)
            continue;
        const char *note = random_note(&random);
        const char *key = keys[random_below(&random, COUNT_OF(keys))];
        Value *fields = value_map(arena);
        map_put(fields, "order", details);
        map_put(fields, key, note);
        assert_same_reading(json_write(arena, fields), read_plainly(fields, example->expected),
                            plain);
        if (is_json(example->order))
            continue;
        const char *text = text_format(arena, "%s. Note: %s", details->text, note);
        assert_same_reading(text, read_text(text, example->expected), plain);
    }
}

// Pieces of real orders, cut anywhere, with stray bytes between them.
static const char *jumble(Arena *arena, Random *random, const Examples *examples)
{
    Buffer out = {.arena = arena};
    for (int pieces = random_between(random, 0, 8); pieces > 0 && examples->count; pieces--) {
        const char *order = examples->at[random_below(random, examples->count)].order;
        order += random_below(random, strlen(order));
        buffer_add_bytes(&out, order, random_below(random, strlen(order) + 1));
        buffer_add_char(&out,
                        (char)(random_chance(random, 0.7) ? ' ' : random_between(random, 1, 255)));
    }
    return buffer_text(&out);
}

static const Value *random_details(Arena *arena, Random *random, const Examples *examples,
                                   int depth)
{
    static const char *const keys[] = {"name",  "dose",  "unit",   "route",    "notes", "items",
                                       "drug2", "dose2", "status", "contrast", "site",  "hold"};
    size_t shape = random_below(random, depth ? 8 : 5);
    if (shape < 3)
        return value_text(arena, jumble(arena, random, examples));
    if (shape < 5)
        return shape == 3 ? value_number(arena, random_between(random, -1, 9))
                          : value_bool(random_chance(random, 0.5));
    Value *holder = shape == 5 ? value_list(arena) : value_map(arena);
    for (int count = random_between(random, 0, 5); count > 0; count--) {
        const Value *inner = random_details(arena, random, examples, depth - 1);
        if (shape == 5)
            list_add(holder, inner);
        else if (random_chance(random, 0.2))
            map_put(holder, jumble(arena, random, examples), inner);
        else
            map_put(holder, keys[random_below(random, COUNT_OF(keys))], inner);
    }
    return holder;
}

TEST(any_input_gives_sound_lines)
{
    Arena *arena = arena_child(test_arena());
    Random random = random_for(1, "jumble");
    Examples examples = examples_in("rules.txt");
    for (int round = 0; round < 20000; round++) {
        arena_clear(arena);
        OrderLines lines = order_read(arena, reader(), random_details(arena, &random, &examples, 3),
                                      (ItemKind)random_below(&random, KIND_UNKNOWN + 1));
        for (size_t i = 0; i < lines.count; i++) {
            const OrderLine *line = &lines.at[i];
            assert_non_null(line->written);
            assert_true(line->kind != KIND_CLASS || (line->item && line->act >= ACT_HOLD));
            assert_true(!line->item || line->item->kind == line->kind);
            assert_true(line->dose.low >= 0 && line->dose.high >= line->dose.low);
            assert_true(!line->dose.per_seconds && (!line->rate.unit || line->rate.per_seconds));
            assert_non_null(order_line_text(arena, line));
            assert_non_null(map_get(order_line_value(arena, line), "name"));
        }
        order_substances(arena, reader(), jumble(arena, &random, &examples));
    }
}

TEST(a_drug_at_the_end_of_a_long_order_is_read)
{
    Buffer text = {.arena = test_arena()};
    for (int i = 0; i < 3000; i++)
        buffer_add(&text, "CT head and neck (if needed), CBC for anemia, ");
    buffer_add(&text, "heparin 5000 units IV");
    assert_true(text_ends(read_text(buffer_text(&text), KIND_UNKNOWN), "heparin 5000 units iv"));
}

static const char *ids_of(Items items)
{
    Buffer out = {.arena = test_arena()};
    for (size_t i = 0; i < items.count; i++)
        buffer_add_item(&out, " ", items.at[i]->id);
    return buffer_text(&out);
}

TEST(allergies_and_home_medicines_name_their_substances)
{
    static const char *const entries[][2] = {
        {"PCN (rash)", "penicillins"},
        {"NKDA", ""},
        {"None", ""},
        {"Penicillin (tolerates cephalexin, cefazolin)", "penicillins"},
        {"amoxicillin: anaphylaxis; cephalexin tolerated", "amoxicillin"},
        {"no allergy to penicillin", ""},
        {"sulfa drugs - hives", "sulfonamide_antibiotic"},
        {"aspirin/NSAIDs", "aspirin nsaid"},
        {"Shellfish (carries EpiPen)", ""},
        {"ceftriaxone (anaphylaxis requiring epinephrine)", "ceftriaxone"},
        {"codeine: hives, resolved with Benadryl", "codeine"},
        {"IV contrast", "iodinated_contrast"},
        {"warfarin (stopped 2020)", ""},
        {"lisinopril (angioedema, stopped)", "lisinopril"},
        {"losartan potassium 50 mg daily", "losartan"},
        {"Viagra 50 mg PRN", "sildenafil"},
    };
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        assert_string_equal(ids_of(order_substances(test_arena(), reader(), entries[i][0])),
                            entries[i][1]);
}

TEST(the_nearest_names_are_of_the_kind_asked_for)
{
    Arena *arena = test_arena();
    assert_string_equal(ids_of(order_nearest(arena, reader(), "ceftriaxon", KIND_DRUG, 1)),
                        "ceftriaxone");
    assert_string_equal(ids_of(order_nearest(arena, reader(), "digoxn", KIND_LAB, 1)),
                        "digoxin_level");
    Items members = order_nearest(arena, reader(), "anticoagulation", KIND_DRUG, 3);
    assert_int_equal(members.count, 3);
    assert_true(item_covers(members.at[2], catalog_find(test_catalog(), "anticoagulant")));
}

TEST(a_line_is_echoed_in_plain_words)
{
    const Value *order = value_text(
        test_arena(),
        "UFH 5000u iv then 1000 u/hr; L chest drain; Zofran 4mg q6h prn; if MAP < 65 start norepi");
    OrderLines lines = order_read(test_arena(), reader(), order, KIND_UNKNOWN);
    assert_int_equal(lines.count, 4);
    assert_string_equal(order_line_text(test_arena(), &lines.at[0]),
                        "heparin 5,000 units IV, then 1,000 units/h");
    assert_string_equal(order_line_text(test_arena(), &lines.at[1]), "chest tube, left");
    assert_string_equal(order_line_text(test_arena(), &lines.at[2]),
                        "ondansetron 4 mg q6h as needed");
    assert_string_equal(lines.at[3].condition, "if MAP < 65");
}

TEST(a_fault_in_a_vocabulary_is_named)
{
    static const char *const faults[][2] = {
        {"words: {nevr: [eschew]}", "never"},
        {"routes: {by_owl: [owl]}", "by_owl"},
        {"narrower: {air: [zorblax]}", "zorblax"},
        {"units: {dash: a little}", "amount"},
        {"phrases: []", "phrases"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Error error = {0};
        assert_null(reader_with(faults[i][0], &error));
        assert_contains(error.message, "more.yaml:1");
        assert_contains(error.message, faults[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_holds),
        cmocka_unit_test(orders_written_without_the_catalog_keep_their_readings),
        cmocka_unit_test(only_what_reaches_the_patient_can_be_an_overdose),
        cmocka_unit_test(recorded_orders_are_coded_and_none_wrongly),
        cmocka_unit_test(every_name_in_the_catalog_reads_as_its_item),
        cmocka_unit_test(case_and_spacing_never_change_the_reading),
        cmocka_unit_test(an_added_note_never_changes_the_reading),
        cmocka_unit_test(any_input_gives_sound_lines),
        cmocka_unit_test(a_drug_at_the_end_of_a_long_order_is_read),
        cmocka_unit_test(allergies_and_home_medicines_name_their_substances),
        cmocka_unit_test(the_nearest_names_are_of_the_kind_asked_for),
        cmocka_unit_test(a_line_is_echoed_in_plain_words),
        cmocka_unit_test(a_fault_in_a_vocabulary_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
