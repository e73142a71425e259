// Reads what follows a medicine's first dose: a second dose, or the infusion after a bolus.
#ifndef RESUS_CLINICAL_ORDER_PHASES_H
#define RESUS_CLINICAL_ORDER_PHASES_H

#include "clinical/order_prose.h"

// Whether the clause's dose comes after the draft's, rather than saying it again.
bool phase_begins(const Prose *prose, const Clause *clause, const Draft *draft);
// "Then another 1 g" is an order, and "then may repeat 1 g" is not.
bool phase_is_firm(const Prose *prose, const Clause *clause);
// After the 7.2 mg of "72 mg: 7.2 mg bolus, then 64.8 mg", the rest is part of the dose too.
void phase_note_part(const Clause *clause, Draft *draft);
// These two may add a draft, which moves the others. The first is for "after a 4,000 unit bolus",
// and is false for any other clause.
bool phase_read_earlier_bolus(Prose *prose, const Clause *clause, const Draft *draft);
void phase_read(Prose *prose, const Clause *clause, Draft *draft);
// Whether a dose field comes after the passage's dose. `delivery` is what its key says.
bool phase_field_follows(const Passage *passage, unsigned delivery, const char *text);
// Gives the drafts from `first` on that a field began what the other fields say of the medicine.
void phases_inherit(Drafts *drafts, size_t first, Draft *medicine);
// Makes an infusion the rate of the bolus before it. False when it needs a line of its own.
bool phase_joins(OrderLines *lines, const OrderLine *phase);

#endif
