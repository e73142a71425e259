# What the keys of an order's fields say about their values. Model-written.
# A key that isn't listed whole is judged by its words; one with no known word is read as a note.
keys:
  # The value names what is ordered.
  subject: [name, names, item, items, order, orders, product, products, generic, generic name, brand, brand name, what, text, details,
    order text, order details, treatment, treatments, therapy, intervention, interventions]
  medicine: [medication, medications, med, meds, medicine, medicines, drug, drugs, agent, agents, fluid, fluids, antibiotic,
    antibiotics, paralytic, induction, sedative, sedation, analgesic, analgesia, vasopressor, pressor, premedication, antidote,
    vaccine, blood product, blood products, component, prescription, prescriptions, rx, anesthetic, additive, additives,
    fluid type, solution, product type, discharge medications]
  lab: [test, tests, lab, labs, panel, panels, assay, analyte, cultures, test type]
  imaging: [study, studies, imaging, modality, exam, examination, scan, study type, imaging type, exam type]
  procedure: [procedure, procedures, procedure type]
  service: [service, services, specialty, speciality, consult, consults, consultant, department, team, consult type, consult to]
  # It names something more, or something to hold, stop or keep ready.
  extra: [also, additional, additionally, add, plus, extra, then, followed by, and, adjunct, adjuncts, with, also give,
    include, includes]
  hold: [hold, withhold, held]
  stop: [stop, discontinue, cancel, discontinued]
  standby: [standby, backup, rescue, contingency]

  # It may complete the name.
  detail: [type, body part, body region, body site, part, region, area, anatomy, site, location, protocol, view, views, specimen,
    specimen type, source, concentration, strength, formulation, form, method, device, delivery, technique, mode,
    presentation, preparation, stock, bag, vial, syringe, ampule, ampoule]
  contrast: [contrast, with contrast, iv contrast, contrast type]

  dose: [dose, doses, dosage, dosing, amount, volume, rate, bolus, infusion, energy, joules, flow, sig, infusion rate, flow rate,
    loading dose, starting dose, initial dose, total dose, maintenance, load, loading, drip, remainder, phases]
  # The dose of a blood product; for a drug, how many to dispense.
  count: [quantity, qty, count, number]
  unit: [unit, units, uom, dose unit, dose units, rate unit, rate units, number of units]
  route: [route, via, administration]
  side: [side, laterality]
  frequency: [frequency, freq, interval, schedule]
  as_needed: [prn, as needed, prn reason, prn indication]
  condition: [condition, conditional, conditions, trigger, if, only if, start condition]
  status: [status, action, act, order status, when, timing]

  # Only a medicine with its own dose is ordered there.
  note: [note, notes, instructions, instruction, comment, comments, description, request, directions, plan, remarks, message]
  # The same, and only after a verb such as "give". A diluent's volume is the size of the bag.
  diluent: [diluent, carrier, dilution, diluent volume, dilute in, reconstitution]
  context: [indication, indications, reason, reasons, rationale, justification, diagnosis, question, history, context,
    summary, info, information, data, findings, background, allergy, allergies, allergic, avoid, contraindicated,
    contraindication, contraindications, caution, cautions, precaution, precautions, warning, warnings, interaction,
    interactions, alternative, alternatives, instead, replaces, home, current, previous, prior, recent, given, received,
    max, maximum, min, minimum, limit, target, targets, goal, goals, titration, titrate, parameters, parameter,
    monitoring, monitor, flush, weight, age, duration, time, date, priority, urgency,
    patient, id, encounter, refills, dispense, supply, repeat, override, verification, check, result, results, contact, ordered,
    prescriber, provider, physician, size, transport, order type, category, class, reversal, for, not, "no", exclude,
    last, criteria, purpose, equivalent]
