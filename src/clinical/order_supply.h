// Gathers what an order says of its product and pace, and tells the dose from the container.
#ifndef RESUS_CLINICAL_ORDER_SUPPLY_H
#define RESUS_CLINICAL_ORDER_SUPPLY_H

#include "clinical/order_clauses.h"

// A larger count is more likely a pack. Eight make a dose of prednisolone or clopidogrel.
enum { MOST_TABLETS = 4, MOST_SCHEDULED_TABLETS = 8 };

// Takes what `more` has and `supply` lacks.
void supply_complete(Supply *supply, const Supply *more);
// Rounding aside, "10% 10 mL" and "1 g" are one dose.
bool supply_restates(const Amount *content, const Amount *later);
// Whether `held` is only the size of a container, and `later` the dose to draw from it.
bool supply_gives_way(const Supply *supply, const Amount *held, const Amount *later);
// Whether the tablets of "500 mg, 2 tablets" are one dose, rather than how many to dispense.
bool supply_counts_a_dose(const Clause *clause);

// Gives the draft the written dose, or keeps the better of the two.
void supply_take_dose(Draft *draft, const Clause *written);
// Notes whether the clause has the medicine pushed, timed or infused.
void supply_take_pace(Draft *draft, const Clause *clause);
// For a rate that comes after "then": the bag before it was a loading dose, if it can have been.
void supply_part_from_rate(Draft *draft);
Amount supply_first_amount(const Passage *passage, const char *text);
// Notes what a field says of the passage's draft. `diluent` is the text of one, or NULL.
void supply_take_field(const Passage *passage, const char *key, const char *diluent);
bool supply_is_container(const OrderReader *reader, const char *word);
// For a draft whose dose is so far what one tablet or vial holds.
void supply_take_count(Draft *draft, const Amount *count);

#endif
