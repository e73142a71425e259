# The words of the order language, by what they do. Model-written.
# The longest phrase is read first, and a phrase may have several roles. Case and hyphens don't matter.
words:
  # Joining
  and: [and, "+", plus, as well as, also, along with, together with, in addition, additionally, but, so, concurrently with]
  or: [or, and/or, alternatively, versus, vs, nor, otherwise]
  then: [then, followed by, follow with, and then, thereafter, subsequently]
  with: [with, w, using, including, to include, incl, containing, inc]

  # Verbs. `give` implies a medicine and `check` a test. `adjust` speaks of a later dose.
  give: [give, administer, transfuse, infuse, inject, push, bolus, boluses, load, load with, prescribe, take, replete, replace,
    nebulize, nebulise, instill, hang, run, treat with, pretreat with, premedicate with, premedicate, pretreat, sedate with,
    induce with, paralyze with, paralyse with, anticoagulate with, cover with, resuscitate with, to be given, is to be given,
    should be given, must be given, to be administered, should be administered, is to receive, to receive, should receive,
    pharmacy to dose, redose, rebolus, discharge on, discharge with, discharge home on, discharge home with, rx, supplement,
    sedate, mix]
  start: [start, begin, initiate, commence, order, perform, do, place, insert, apply, put, put in, establish, continue,
    resume, restart, keep, maintain, provide, deliver, add, use, get, obtain, request, arrange, schedule, activate,
    proceed with, proceed to, attempt, try, trial, trial of, set up, need, needs, patient needs, pt needs, need to,
    needs to, want, would like, i would like, i want, lets, let us, let's, going to, go ahead with, go ahead and,
    place on, start on, put on, keep on, place patient on, start patient on, put patient on, place the patient on,
    start the patient on, keep patient, switch to, change to, convert to, transition to, escalate to, repeat, increase,
    decrease, reduce, titrate, wean, uptitrate, ordering, starting, requesting, requires, patient requires, can we,
    can you, could we, could you, would you, can i, i'd like, i'd like to, we'd like to, would like to, i'll, we'll,
    i will, we will, giving]
  check: [check, recheck, draw, redraw, send, collect, measure, add on, test for, screen for]
  adjust: [repeat, may repeat, can repeat, redose, rebolus, titrate, titrated, titrating, uptitrate, wean, increase, decrease,
    reduce, escalate, double, adjust, additional, another, further, second dose, subsequent, taper, may, can]
  monitor: [monitor, watch, follow, trend, observe, reassess, assess, evaluate, review, record, document, confirm, verify,
    ensure, reevaluate, re-evaluate, track]
  consult: [consult, consultation, consults, call, page, notify, contact, refer, referral, refer to, referral to,
    discuss with, speak to, speak with, involve, inform, to see, to evaluate patient, follow up with, follow-up with,
    evaluation, eval, advice, opinion, input, review, to review, bleep, fast bleep, phone, ring, liaise with, talk to,
    ask, alert, to attend, to assess, to come, seek, d/w]
  hold: [hold, withhold, pause, suspend, held, on hold, holding, withheld, hold off on, hold off, omit, skip,
    hold for now, hold today, hold tonight, hold dose, hold next dose, is to be held, is on hold, is held]
  stop: [stop, discontinue, d/c, dc, cease, cancel, turn off, stopped, discontinued, cancelled, canceled, stopping,
    discontinuing, wean off, shut off, halt, terminate, remove, removal, take out, off, to be discontinued,
    is to be discontinued, to be stopped, is to be stopped]
  switch: [switch, change, convert, transition, swap, switch from, change from, convert from, transition from, replace]
  standby: [standby, stand by, on standby, consider, considering, prepare, prepare for, prep for, prepare to, anticipate, plan to,
    plan for, may need, might need, may require, possible, possibly, draw up, draw off, thaw, reserve, recommend, suggest, backup,
    back up, contingency, prepare and hold, thaw and hold, hold at bedside, conditional order, conditional, keep ready,
    have ready, have available, be ready to, ready to, low threshold for, low threshold to, will need, eventually,
    kit only, equipment only, set up only]
  # After a medicine: it is only to be kept ready.
  ready: [at bedside, at the bedside, to bedside, to the bedside, available, ready, on hand, drawn up, in room, on standby,
    prepare and hold, thaw and hold, hold at bedside, conditional order, kit only, equipment only, set up only]

  # Negation. `no` governs a name, `never` also a verb, and `delay` undoes either.
  "no": ["no", not, without, w/o, none, neither, denies, negative for, except, other than, nil, free of, zero]
  never: [do not, dont, never, avoid, avoiding, must not, should not, shouldnt, cannot, cant, can not, will not, wont,
    not to, not for, no need for, no need to, no indication for, no role for, no more, no further, not a candidate for,
    refrain from, abstain from, defer, deferring, forgo, contraindicated, contraindication to, contraindications to,
    ineligible for, not eligible for, unable to, decline, declines, declined, refuses, refused, under no circumstances,
    too late for, recommend against, advise against, decided against, decided not to, hold back on]
  delay: [delay, wait, wait for, forget, miss, hesitate, interrupt, postpone]

  # What follows has already happened, or is only described.
  history: [patient is, pt is, patient was, pt was, patient has, pt has, patient had, pt had, patient with, pt with,
    patient on, pt on, is on, was on, already on, currently on, been on, takes, taking, took, patient takes, pt takes,
    uses, received, receiving, got, gave, was given, were given, already given, already received, already had,
    was started on, started on, patient used, pt used, started, initiated, administered, treated with, history of, hx of, hx, h/o, pmh, s/p,
    status post, known, allergic to, allergy to, allergy, allergies, allergic, intolerant of, intolerant to,
    intolerance to, reaction to, anaphylaxis to, home meds, home medications, home medication, medication list,
    current medications, current meds, ingested, overdosed on, overdose of, ingestion of, last dose, last dose of,
    failed, reports, presents with, presenting with, previously, previous, recent, recently, tolerated, tolerates,
    whether, should we, should i, existing, he is, she is, he takes, she takes, he has, she has, she was, he was,
    she's on, he's on, they gave, normally on, usually on, regularly takes, maintained on, was prescribed, came in on,
    arrived on]
  statement: [is, are, was, were, has, had, have been, has been, shows, showed, reveals, revealed, remains, causes,
    caused, can cause, may cause, would, could, might, increases, interacts, precludes, addresses, did not, didn't,
    does not, doesn't, failed, ineffective, helped, worked]
  # After a name: it has been done, or must not be.
  done: [given, already given, was given, were given, has been given, given by, given at, given earlier, given prior,
    given en route, given already, already administered, administered by, already done, already received, already taken,
    taken at home, received, done, completed, already completed, resulted, already resulted, already drawn,
    already sent, already ordered, in place, already in place, prior to arrival, pta, by ems, contraindicated,
    is contraindicated, not indicated, is not indicated, not needed, not required, not recommended, not necessary,
    not given, not to be given, should not be given, must not be given, should be avoided, to be avoided, avoided,
    deferred, declined, refused, ingestion, ingested, overdose, already taken at home, ago, yesterday, earlier,
    last night, already prescribed, already started, already running, already on board, already placed,
    already obtained, already performed, must not be used, should not be used, must not be administered,
    should not be administered, must not be started, should not be started, is not to be given, is not to be used,
    cannot be given, cannot be used, must be avoided, not appropriate, not advised, not wanted, not warranted,
    not available, is not available, unavailable, out of stock]
  # In a note: the medicine is taken anyway.
  elsewhere: [at home, home, chronic, chronically, long term, outpatient, baseline, usual]
  # After a test: it has been reported.
  result: [negative, positive, normal, unremarkable, elevated, pending]
  # After a name: the text is about it, and doesn't order it.
  topic: [allergy, allergies, allergic, intolerance, hypersensitivity, anaphylaxis, reaction, reversal, toxicity,
    poisoning, intoxication, withdrawal, induced, associated, related, resistant, refractory, dependent, naive, free,
    sparing, exposure, history, user, abuse, misuse, education, teaching, counseling, counselling, interaction,
    antidote, antagonist, contraindication, contraindications, eligibility, candidate, candidacy, checklist, consent,
    result, results, failure, deficiency, coated, bonded, risk, side effects, decision, discussion, site]
  # Takes the next word with it: "post-intubation", "non-heparin".
  prefix: [post, pre, non, peri]

  # What follows these is only mentioned.
  reason: [for, because, because of, due to, secondary to, 2/2, given, since, as, after, following, during, while, per,
    as per, according to, based on, r/o, rule out, to rule out, exclude, re, regarding, about, concern for,
    concerning for, suspected, suspect, query, reverse, reversal of, treat, despite, pending, awaiting, in view of,
    in light of, in setting of, in the setting of, in anticipation of, in preparation for, caution with, careful with,
    interacts with, interaction with, compatible with, incompatible with, flush with, prn for, as needed for,
    assess for, evaluate for, eval for, monitor for, watch for, observe for, look for, looking for, check for,
    prophylaxis for, apart from, separate from, like, such as, eg, wait for, waiting for, await]
  before: [before, prior to, ahead of]
  diluent: [in, into, diluted in, dilute in, diluted with, dilute with, mixed in, mix in, mixed with, mix with, added to,
    reconstituted with, reconstitute with, reconstituted in, reconstituted to, reconstitute to, diluted to, dilute to, made up to]
  means: [via, by, through, thru, under, on]
  to: [to]
  from: [from]
  instead: [instead of, rather than, in place of, in lieu of, as an alternative to, alternative to, as opposed to, replacing,
    to replace, in preference to]
  limit: [max, maximum, max dose, maximum dose, max of, up to, not to exceed, do not exceed, no more than,
    not more than, nte, cap at, capped at, limit, target, targeting, goal, aim, aim for, aiming for, titrate to,
    titrate by, titrated to, increase by, decrease by, to maintain, to keep, to achieve, dispense, disp, qty, quantity,
    mitte, discard, waste, at most,
    refills, weight, wt, weighs, weighing, hold parameters, hold parameter, parameters, tidal volume, urine output, uop,
    crcl, "#"]
  comparison: ["<", ">", less than, greater than, more than, below, above, exceeds, at least]
  note: [note, notes, nb, comment, comments, indication, indications, reason, rationale, instructions, instruction, dx, diagnosis,
    caution, warning, clinical question, question, allergies verified, allergy verified, allergies checked, allergies reviewed,
    allergy check, allergy checked]

  # Conditions. `when` and `until` make a standby only with an `outcome` or a comparison.
  if: [if, only if, in case, in case of, in the event of, in the event that, provided, provided that, as long as,
    should the, should patient, contingent on, conditional on, depending on, only on physician order, only when,
    should she, should he, should they, should it, should this, should there, should symptoms, should pain,
    should seizures, in the case of, assuming, providing, on condition that]
  until: [until, unless, till]
  when: [when, once, as soon as, upon, only after, only once]
  outcome: [unless, confirmed, confirms, negative, positive, excluded, excludes, ruled out, rules out, cleared,
    approved, approves, agrees, develops, occurs, recurs, fails, worsens, shows, normal, only]
  as_needed: [prn, prn for, as needed, as needed for, as required, if needed, if required, if necessary, when required, when needed,
    as necessary]

  # Timing and amounts
  frequency: [once, once daily, twice daily, twice a day, once a day, daily, nightly, weekly, hourly, bid, tid, qid, bd, tds, qds,
    qd, qhs, qam, qpm, nocte, mane, at bedtime, at night, twice, continuous, continuously, single dose, one time, one dose]
  every: [q, every, each]
  per: [per, a, an]
  weight: [kg, kgs, kilo, kilogram, kilograms]
  times: [x, "*", times]

  # What kind of thing a name is
  form: [drip, gtt, infusion, infusions, bolus, push, load, loading, loading dose, tablet, tablets, tab, tabs, capsule, capsules,
    injection, suspension, solution, syrup, elixir, liquid, cream, ointment, gel, patch, suppository, inhaler, spray, drops,
    transfusion, replacement, repletion, rider, sliding scale, autoinjector, auto-injector, odt, chewable, chewed, premix,
    as a drip, as an infusion]
  level: [level, levels, lvl, trough, serum, concentration, assay, activity, titer, titre]
  test: [test, tests, testing, panel, screen, pcr, naat, serology, culture, cultures, swab, count, antigen, smear,
    stain, culture and sensitivity, culture and sensitivities, c&s, profile, labs, lab, sensitivity, sensitivities]
  # Beside the name of a blood test, these make it another test.
  qualifier: [urine, urinary, csf, pleural, peritoneal, ascitic, synovial, pericardial, stool, fecal, sweat, salivary, saliva, hair,
    antibody, antibodies, ige, igg, igm, receptor, tolerance, gene, genotype, mutation, ratio, isoenzymes, binding, suppression,
    stimulation]
  # The tests listed after one of these are of the same fluid.
  specimen: [csf, synovial, joint]
  salt: [sodium, potassium, calcium, magnesium, hydrochloride, hcl, sulfate, succinate, tartrate, acetate, citrate, phosphate,
    maleate, mesylate, besylate, bromide, tromethamine, fumarate, lactate, hyclate, monohydrate, gluconate, carbonate, bitartrate,
    disodium, axetil, proxetil, etexilate, decanoate, sodium succinate, sodium phosphate, hydroxide, aspartate, glycinate]
  # Names that another word turns into a different drug.
  stem: [insulin, potassium, magnesium, mag, k, mg, sodium, calcium, iron]
  by_strength: [saline, sodium chloride, nacl, ns, normal saline, hypertonic saline, hts, dextrose, glucose]
  # Names that are also ordinary words. Those of one or two letters need no listing.
  short: [fast, cards, renal, trauma, surgery, pulmonary, vascular, dental, legal, security, nutrition, plasma, fluids,
    pacing, restraint, bands, iron, flu, ana, alt, pert, tox, cat, pals, dat, bac, rush, diet, pct, sane, ile, nac, cps,
    aps]
  # A test unless something shows that the medicine is meant.
  test_first: [potassium, k, magnesium, mg, mag, glucose, bicarbonate, bicarb, platelets, platelet, plts, albumin, rbc, b12,
    vitamin b12, folate, vitamin d, ethanol, fibrinogen]
  flush: [flush, flushes]

  # In an allergy or a home medicine
  tolerated: [tolerated, tolerates, tolerate, tolerating, can take, ok with, okay with, no reaction to, not allergic to,
    no allergy to, no longer, no longer taking, not taking, formerly, off, ran out, ran out of, delabeled, delabelled]
  # The drug after one of these treated the reaction, and didn't cause it.
  remedy: [carries, carry, carrying, needed, needing, required, requiring, relieved by, resolved with, settled with, responded to]
  reaction: [rash, hives, urticaria, anaphylaxis, angioedema, swelling, itching, allergy, allergic, allergic to, allergy to,
    reaction, reaction to, intolerance, not tolerated, did not tolerate, cannot tolerate, does not tolerate, bleeding, bleed,
    cough, nausea, vomiting, wheeze, bronchospasm, sjs, hit, thrombocytopenia, myalgia, dystonia, but]

  # May stand inside a name: "interrogate the pacemaker".
  article: [the]
  # Words that change nothing.
  filler: [a, an, the, of, at, "@", "=", over, within, please, pls, kindly, now, stat, asap, immediately, immediate,
    urgent, urgently, emergent, emergently, emergency, routine, priority, today, tonight, tomorrow, first, second,
    third, initial, initially, next, early, late, rapid, rapidly, slow, slowly, quickly, right away, right now,
    straight away, without delay, no delay, as soon as possible, at once, patient, patients, him, her, his, their, them,
    it, this, that, i, we, you, be, will, should, must, have, all, any, some, both of, only, just, too, again, instead,
    new, home, usual, regular dose, own, dose, doses, dosing, dosage, dosed, total, total of, divided, divided into,
    rate, rate of, volume, amount, route, frequency, duration, strength, drug, medication, medications, med, meds,
    therapy, treatment, course, regimen, protocol, nomogram, pathway, orders, empiric, empirical, empirically,
    prophylactic, prophylaxis, therapeutic, maintenance, standard, full, full dose, high dose, low dose, stress dose,
    renal dose, renally dosed, weight based, high intensity, low intensity, push dose, broad spectrum, extended release,
    immediate release, sustained release, er, xr dose, enteric coated, non enteric coated, ec, adult, pediatric, warm,
    warmed, cold, wide open, pressure bag, pump, bag, bags, syringe, undiluted, diluted, approximately, approx,
    about to, around, serial, baseline, follow up, followup, fasting, random, spot, set, sets, bottles, sample,
    specimen, bloods, blood work, bloodwork, workup, work up, study, studies, scan, scans, imaging, image, exam,
    examination, view, views, portable, upright, supine, erect, ap, pa, lateral, pa and lateral, ap and lateral,
    oblique, complete, limited, formal, series, bedside, placement, insertion, application, procedure, monitoring,
    checks, strict, team, service, on call, oncall, specialist, consultant, nurse, rn, md, doctor, physician, provider,
    side, sided, large bore, gauge, fr, french, biphasic, monophasic, high quality, sterile, ultrasound guided,
    us guided, ultrasound guidance, us guidance, ct guided, fluoroscopic guidance, am, pm, morning, evening, day, days,
    yes, "true", ok, okay, thanks, thank you, nkda, nka, no known allergies, no known drug allergies, no allergies,
    verified, indicated, is indicated, is needed, is required, needed, required, as directed, as ordered, as tolerated,
    as prescribed, to effect, with food, with meals, with water, under any circumstances, if not already given,
    if not already done, if not already present, if not already in place, if not already, if not given, if not done,
    if not yet given, if not yet done, if not previously given, if not already received, if not already taken,
    if not already started, if not already obtained, if not already on, if not contraindicated, if no contraindication,
    if no contraindications, if no allergy, if no allergies, if not allergic, if available, if possible, if able,
    if tolerated, if feasible, if not up to date, when available, when able, when possible, unless contraindicated,
    unless allergic, unless already given, to be drawn, to be done, to be taken, drawn, taken, access, peripheral,
    k negative, k neg, kell negative, antigen negative, antigen matched, phenotype matched, hbs negative, sickle negative,
    cmv negative, leukodepleted, washed,
    off label, uncrossmatched, crossmatched, irradiated, leukoreduced, already, still, currently, reg, registrar, spr,
    sho, fellow, resident, attending, senior, duty, wide bore, triple, paired, hourly, very, gently, carefully,
    professional, qualified, certified, trained, video, telephone, telephonic, in person, language, spanish, mandarin,
    cantonese, chinese, vietnamese, arabic, somali, portuguese, russian, ukrainian, polish, korean, tagalog, hmong, farsi,
    dari, pashto, urdu, hindi, punjabi, bengali, nepali, amharic, tigrinya, swahili, turkish, haitian creole,
    modified release, slow release, u-100, fixed rate, to follow, afterwards, back to back, all at once, apiece,
    entire vial, whole vial, good, proper, that is, which is, later]
