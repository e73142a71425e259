#include "base/random.h"
#include "clinical/alerts.h"

#include "support/testing.h"

#include <math.h>

enum { NONE = -1 };

static const Body adult = {50, 70, 1.0};
static const Body obese = {50, 260, 1.0};
static const Body unweighed = {50, NAN, NAN};
static const Body teenager = {15, 55, NAN};
static const Body child = {5, 18, NAN};
static const Body infant = {0.2, 5, NAN};
static const Body unweighed_infant = {0.2, NAN, NAN};

static const Item *item(const char *id)
{
    const Item *found = catalog_find(test_catalog(), id);
    if (!found)
        fail_msg("no item %s", id);
    return found;
}

static OrderLine line_of(const char *id, const char *dose, const char *route)
{
    OrderLine line = {.item = item(id), .route = route ? text_index(route_names, route) : NONE};
    Amount amount = {0};
    assert_true(!dose || amount_parse(test_arena(), dose, &amount));
    *(amount.per_seconds ? &line.rate : &line.dose) = amount;
    return line;
}

static int worst(const AlertSubject *subject, OrderLine line, AlertKind kind)
{
    Alerts alerts = alerts_check(test_arena(), test_catalog(), subject, &line);
    int level = NONE;
    for (size_t i = 0; i < alerts.count; i++)
        if (alerts.at[i].kind == kind && (int)alerts.at[i].level > level)
            level = (int)alerts.at[i].level;
    return level;
}

static int level_for(const AlertSubject *subject, const char *id, AlertKind kind)
{
    return worst(subject, line_of(id, NULL, NULL), kind);
}

static AlertSubject allergic_to(const char *id)
{
    AlertSubject subject = {.body = adult};
    Allergy allergy = {.to = id, .reaction = "rash"};
    VEC_PUSH(test_arena(), allergy.substances, item(id));
    VEC_PUSH(test_arena(), subject.allergies, allergy);
    return subject;
}

TEST(allergies_are_grave_only_where_the_risk_is_high)
{
    static const struct {
        const char *allergy, *order;
        int level;
    } cases[] = {
        {"penicillins", "penicillin_g", ALERT_GRAVE},
        {"penicillins", "amoxicillin", ALERT_GRAVE},
        {"penicillin_v", "piperacillin_tazobactam", ALERT_GRAVE},
        {"amoxicillin", "cephalexin", ALERT_GRAVE},
        {"penicillins", "meropenem", ALERT_ADVICE},
        {"penicillins", "ceftriaxone", ALERT_ADVICE},
        {"penicillins", "vancomycin", NONE},
        {"beta_lactam", "aztreonam", ALERT_STOP},
        {"cephalosporin", "ceftriaxone", ALERT_GRAVE},
        {"cephalexin", "cefepime", ALERT_ADVICE},
        {"codeine", "acetaminophen_codeine", ALERT_GRAVE},
        {"oxycodone_acetaminophen", "oxycodone", ALERT_GRAVE},
        {"oxycodone_acetaminophen", "acetaminophen", ALERT_STOP},
        {"morphine", "fentanyl", ALERT_ADVICE},
        {"nsaid", "ketorolac", ALERT_GRAVE},
        {"nsaid", "celecoxib", ALERT_STOP},
        {"sulfonamide_antibiotic", "trimethoprim_sulfamethoxazole", ALERT_GRAVE},
        {"sulfonamide_antibiotic", "furosemide", ALERT_ADVICE},
        {"sulfonamide_antibiotic", "glipizide", ALERT_ADVICE},
        {"sulfonamide_antibiotic", "ethacrynic_acid", NONE},
        {"heparin", "enoxaparin", ALERT_GRAVE},
        {"heparin", "argatroban", NONE},
        {"iodinated_contrast", "cta_aorta", ALERT_STOP},
        {"iodinated_contrast", "ct_head", NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AlertSubject subject = allergic_to(cases[i].allergy);
        int level = level_for(&subject, cases[i].order, ALERT_ALLERGY);
        if (level != cases[i].level)
            fail_msg("%s after %s: level %d", cases[i].order, cases[i].allergy, level);
    }
}

TEST(an_intolerance_is_advice_and_stopping_a_drug_is_safe)
{
    AlertSubject subject = allergic_to("codeine");
    OrderLine stop = {.item = item("codeine"), .act = ACT_STOP, .route = ROUTE_NONE};
    assert_int_equal(worst(&subject, stop, ALERT_ALLERGY), NONE);
    subject.allergies.at[0].intolerance = true;
    assert_int_equal(level_for(&subject, "codeine", ALERT_ALLERGY), ALERT_ADVICE);
}

TEST(a_dose_is_grave_only_beyond_doubt)
{
    static const struct {
        const char *drug, *dose, *route;
        const Body *body;
        int level;
    } cases[] = {
        {"morphine", "15 mg", "iv", &adult, NONE},
        {"morphine", "30 mg", "iv", &adult, ALERT_STOP},
        {"morphine", "40 mg", "iv", &adult, ALERT_GRAVE},
        {"morphine", "40 mg", "po", &adult, NONE},
        {"morphine", "100 mg", "iv", &unweighed, ALERT_GRAVE},
        {"morphine", "1 mg/kg", "iv", &unweighed, ALERT_GRAVE},
        {"morphine", "4 mg", "iv", &infant, ALERT_GRAVE},
        {"morphine", "10 mg", "iv", &unweighed_infant, ALERT_GRAVE},
        {"morphine", "500 mg", "pr", &adult, ALERT_STOP},
        {"morphine", "500 units", "iv", &adult, NONE},
        {"fentanyl", "50 mg", NULL, &adult, ALERT_GRAVE},
        {"acetaminophen", "1 g", "po", &infant, ALERT_GRAVE},
        {"acetaminophen", "1 g", "po", &teenager, NONE},
        {"acetaminophen", "4 g/day", "po", &adult, NONE},
        {"acetaminophen", "40 g/day", "po", &adult, ALERT_STOP},
        {"ceftriaxone", "2 g", "iv", &infant, ALERT_GRAVE},
        {"magnesium_sulfate", "2 g", "iv", &infant, ALERT_GRAVE},
        {"epinephrine", "5 mg", "im", &adult, ALERT_GRAVE},
        {"epinephrine", "1 mg", NULL, &adult, NONE},
        {"epinephrine", "0.1 mg/kg", "io", &child, ALERT_GRAVE},
        {"heparin", "50,000 units", "iv", &adult, ALERT_GRAVE},
        {"heparin", "180 units/kg/h", "iv", &adult, ALERT_GRAVE},
        {"heparin", "80 units/kg", "iv", &obese, ALERT_ADVICE},
        {"heparin", "26,000 units", "iv", &obese, ALERT_STOP},
        {"enoxaparin", "260 mg", "sc", &obese, NONE},
        {"enoxaparin", "150 mg", "sc", &unweighed, NONE},
        {"insulin_regular", "70 units", "iv", &adult, NONE},
        {"insulin_regular", "700 units/h", "iv", &adult, NONE},
        {"albuterol", "5 mg", "inh", &adult, NONE},
        {"atropine", "4 mg", "iv", &child, NONE},
        {"apixaban", "2.5 mg", "po", &child, NONE},
        {"fentanyl", "100 mL/h", "iv", &adult, ALERT_STOP},
        {"normal_saline", "20 L", "iv", &adult, ALERT_STOP},
        {"normal_saline", "2 L", "iv", &infant, ALERT_GRAVE},
        {"prbc", "50 units", "iv", &adult, ALERT_STOP},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int level = worst(&(AlertSubject){.body = *cases[i].body},
                          line_of(cases[i].drug, cases[i].dose, cases[i].route), ALERT_DOSE);
        if (level != cases[i].level)
            fail_msg("case %zu, %s %s: level %d", i, cases[i].drug, cases[i].dose, level);
    }
}

TEST(excess_is_measured_against_the_highest_maximum)
{
    Amount limit;
    OrderLine line = line_of("morphine", "150 mg", "iv");
    assert_true(fabs(dose_excess(&line, &adult, &limit) - 10) < 1e-9);
    assert_string_equal(amount_text(test_arena(), &limit), "15 mg");
    line = line_of("morphine", "150 mg", "pr");
    assert_true(dose_excess(&line, &adult, NULL) == 0);
}

TEST(a_dose_fits_its_indication)
{
    static const struct {
        const char *drug, *dose, *route, *indication;
        const Body *body;
        bool fits;
    } cases[] = {
        {"heparin", "4000 units", NULL, "acs", &adult, true},
        {"heparin", "80 units/kg", "iv", "acs", &adult, false},
        {"heparin", "5000 units", "sc", "acs", &adult, false},
        {"heparin", NULL, "iv", "acs", &adult, false},
        {"alteplase", "65 mg", "iv", "stroke", &adult, true},
        {"alteplase", "90 mg", "iv", "stroke", &adult, false},
        {"alteplase", "90 mg", "iv", "stroke", &obese, true},
        {"alteplase", "234 mg", "iv", "stroke", &obese, false},
        {"epinephrine", "500 mcg", NULL, "anaphylaxis", &adult, true},
        {"epinephrine", "0.5 mg", "iv", "anaphylaxis", &adult, false},
        {"epinephrine", "0.1 mcg/kg/min", NULL, "shock", &adult, true},
        {"dextrose_50", "50 mL", "iv", "hypoglycemia", &adult, true},
        {"dextrose_50", "1 amp", "iv", "hypoglycemia", &adult, true},
        {"ceftriaxone", "2 g", "iv", "meningitis", &infant, false},
        {"ceftriaxone", "1 g/h", "iv", "meningitis", &adult, false},
        {"amoxicillin", "90 mg/kg/day", "po", "otitis_media", &child, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        OrderLine line = line_of(cases[i].drug, cases[i].dose, cases[i].route);
        if (dose_fits(&line, cases[i].indication, cases[i].body) != cases[i].fits)
            fail_msg("case %zu: %s for %s", i, cases[i].drug, cases[i].indication);
    }
    OrderLine both = line_of("heparin", "60 units/kg", "iv");
    both.rate = line_of("heparin", "12 units/kg/h", NULL).rate;
    assert_true(dose_fits(&both, "acs", &adult));
    both.rate.low = both.rate.high = 30;
    assert_false(dose_fits(&both, "acs", &adult));
}

static OrderLine solution_of(const char *id, const char *volume, double mg_per_ml,
                             const char *route)
{
    OrderLine line = line_of(id, volume, route);
    line.dose.concentration = (Concentration){unit_find("mg"), mg_per_ml};
    return line;
}

TEST(a_volume_is_judged_by_what_it_holds)
{
    OrderLine line = solution_of("epinephrine", "0.5 mL", 1, "im");
    assert_true(dose_fits(&line, "anaphylaxis", &adult));
    line = solution_of("epinephrine", "1 mL", 1, "im");
    assert_false(dose_fits(&line, "anaphylaxis", &adult));
    line = solution_of("epinephrine", "0.5 mL", 0.1, "im");
    assert_false(dose_fits(&line, "anaphylaxis", &adult));

    // The catalog's usual strength would make both of these 50 mEq.
    line = solution_of("sodium_bicarbonate", "50 mL", 84, "iv");
    assert_true(dose_fits(&line, "sodium_channel_blocker_poisoning", &adult));
    line = solution_of("sodium_bicarbonate", "50 mL", 12.6, "iv");
    assert_false(dose_fits(&line, "sodium_channel_blocker_poisoning", &adult));
}

TEST(a_volume_that_may_be_the_bottle_is_only_queried)
{
    const AlertSubject subject = {.body = child};
    OrderLine line = solution_of("amoxicillin", "200 mL", 80, "po");
    assert_int_equal(worst(&subject, line, ALERT_DOSE), ALERT_STOP);
    line.frequency = "twice daily";
    assert_int_equal(worst(&subject, line, ALERT_DOSE), ALERT_GRAVE);
}

TEST(other_medicines_interact_and_duplicate)
{
    AlertSubject subject = {.body = adult};
    VEC_PUSH(test_arena(), subject.home, item("sildenafil"));
    VEC_PUSH(test_arena(), subject.home, item("metoprolol"));
    VEC_PUSH(test_arena(), subject.active, item("enoxaparin"));
    VEC_PUSH(test_arena(), subject.active, item("ondansetron"));
    assert_int_equal(level_for(&subject, "nitroglycerin", ALERT_INTERACTION), ALERT_STOP);
    assert_int_equal(level_for(&subject, "heparin", ALERT_DUPLICATE), ALERT_STOP);
    assert_int_equal(level_for(&subject, "esmolol", ALERT_DUPLICATE), ALERT_ADVICE);
    assert_int_equal(level_for(&subject, "ondansetron", ALERT_DUPLICATE), ALERT_ADVICE);
    assert_int_equal(level_for(&subject, "ondansetron", ALERT_INTERACTION), NONE);
}

TEST(kidneys_pregnancy_age_and_route_stop_an_order)
{
    AlertSubject subject = {.body = {40, 60, 5.0, .female = true, .pregnant = true}};
    assert_int_equal(level_for(&subject, "ketorolac", ALERT_KIDNEY), ALERT_STOP);
    assert_int_equal(level_for(&subject, "warfarin", ALERT_PREGNANCY), ALERT_STOP);
    subject.body = unweighed;
    assert_int_equal(level_for(&subject, "ketorolac", ALERT_KIDNEY), NONE);
    assert_int_equal(level_for(&subject, "warfarin", ALERT_PREGNANCY), NONE);
    assert_int_equal(worst(&subject, line_of("penicillin_g_benzathine", NULL, "iv"), ALERT_ROUTE),
                     ALERT_STOP);
    subject.body = child;
    assert_int_equal(level_for(&subject, "codeine", ALERT_AGE), ALERT_STOP);
}

static Body body_for(const DoseRow *row, Random *random)
{
    if (row->adult && (!row->child || random_chance(random, 0.5)))
        return (Body){random_between(random, 18, 95), random_between(random, 38, 200), NAN};
    double age = 18 * random_unit(random);
    return (Body){age, (3.5 + 3.3 * age) * (0.75 + 0.7 * random_unit(random)), NAN};
}

// A dose in the row's usual range, worked out for the patient and held to the row's maximum.
static OrderLine usual_line(const Item *drug, const DoseRow *row, const Body *body, Random *random)
{
    Amount amount = row->usual;
    amount.high -= (amount.high - amount.low) * random_between(random, 0, 2) / 2;
    if (amount.per_kg && random_chance(random, 0.5)) {
        amount.high *= body->weight_kg;
        amount.per_kg = false;
    }
    double factor = 0;
    for (size_t i = 0; i < row->max.count; i++)
        if (dose_factor(drug, &row->max.at[i], &amount, body->weight_kg, &factor))
            amount.high = fmin(amount.high, row->max.at[i].high * factor);
    amount.low = amount.high;
    OrderLine line = {.item = drug};
    *(amount.per_seconds ? &line.rate : &line.dose) = amount;
    do
        line.route = (Route)random_below(random, text_list_length(route_names));
    while (!route_among(line.route, row->routes));
    return line;
}

TEST(every_usual_dose_fits_and_raises_no_alert)
{
    Random random = random_for(1, "usual doses");
    for (size_t i = 0; i < test_catalog()->items.count; i++) {
        const Item *drug = test_catalog()->items.at[i];
        for (size_t trial = 0; trial < 12 * drug->doses.count; trial++) {
            const DoseRow *row = &drug->doses.at[trial % drug->doses.count];
            AlertSubject subject = {.body = body_for(row, &random)};
            OrderLine line = usual_line(drug, row, &subject.body, &random);
            if (!dose_fits(&line, row->indication, &subject.body) ||
                worst(&subject, line, ALERT_DOSE) != NONE)
                fail_msg("%s for %s at %g kg", drug->id, row->indication, subject.body.weight_kg);
            subject.body.weight_kg = NAN;
            line.route = ROUTE_NONE;
            if (worst(&subject, line, ALERT_DOSE) == ALERT_GRAVE)
                fail_msg("%s for %s, unweighed", drug->id, row->indication);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allergies_are_grave_only_where_the_risk_is_high),
        cmocka_unit_test(an_intolerance_is_advice_and_stopping_a_drug_is_safe),
        cmocka_unit_test(a_dose_is_grave_only_beyond_doubt),
        cmocka_unit_test(excess_is_measured_against_the_highest_maximum),
        cmocka_unit_test(a_dose_fits_its_indication),
        cmocka_unit_test(a_volume_is_judged_by_what_it_holds),
        cmocka_unit_test(a_volume_that_may_be_the_bottle_is_only_queried),
        cmocka_unit_test(other_medicines_interact_and_duplicate),
        cmocka_unit_test(kidneys_pregnancy_age_and_route_stop_an_order),
        cmocka_unit_test(every_usual_dose_fits_and_raises_no_alert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
