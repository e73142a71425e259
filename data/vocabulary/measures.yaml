# Routes, sides, delivery, numbers and spellings in orders. Model-written.
routes:
  po: [PO, oral, orally, by mouth, per os, per oral, chew, chewed, swallow, ODT]
  sl: [SL, sublingual, sublingually, under the tongue, buccal, buccally]
  iv: [IV, intravenous, intravenously, IVP, IVPB, IV push, IV piggyback, IVI, IV/IO, IV or IO, IVs]
  io: [IO, intraosseous, intraosseously]
  im: [IM, intramuscular, intramuscularly]
  sc: [SC, SQ, subq, sub-q, subcut, sub-cut, s/c, subcutaneous, subcutaneously]
  in: [IN, intranasal, intranasally, nasal, nasally, per nostril, each nostril]
  neb: [neb, nebs, nebulized, nebulised, nebulizer, nebuliser, nebulization, nebulize, nebulise]
  inh: [inh, inhaled, inhalation, inhaler, MDI, spacer, via spacer, with spacer]
  pr: [PR, rectal, rectally, per rectum, suppository]
  pv: [PV, vaginal, vaginally, per vagina, intravaginal]
  topical: [topical, topically]
  transdermal: [transdermal, patch]
  ophthalmic: [ophthalmic, eye drops, eye drop, eye ointment, drops both eyes, drops to both eyes, drops each eye,
    drops left eye, drops right eye, drops to left eye, drops to right eye]
  otic: [otic, ear drops]
  ng: [NG, nasogastric, OG, orogastric, per NG, enteral, via NG tube, via NGT, via OG tube, via nasogastric tube, per NG tube]
  ett: [endotracheal, via ETT, via endotracheal tube, down the ETT]
  local: [local, locally, infiltration, infiltrate, local infiltration, intradermal]

sides:
  left: [left, L, lt, left-sided, LLE, LUE]
  right: [right, R, rt side, right-sided, RLE, RUE]
  bilateral: [bilateral, bilaterally, bilat, b/l, both, both sides, left and right, right and left, BLE, BUE]

# These tell a dose from what a bag or a vial holds.
delivery:
  at_once: [push, IV push, IVP, bolus, boluses, load, load with, loading, loading dose, entire vial, whole vial, all at once]
  infused: [infusion, infusions, infuse, drip, gtt, IVI, continuous, continuously, PCA, protocol, nomogram, titrate, titrated,
    titrating, titration, titrate to, titrate by, titrated to, as a drip, as an infusion]
  over: [over]
  taken: [take, chew, swallow, draw up, draw off]
  diluted: [dilute, diluted, diluted in, dilute in, diluted with, dilute with, diluted to, dilute to, made up to,
    reconstituted to, reconstitute to]
  container: [vial, vials, multi-dose vial, single-dose vial, MDV, ampule, ampoule, kit, bottle, bag, bags, pen, syringe,
    tablet, tablets, tab, tabs, capsule, capsules]
  of: [of]
  each: [each, apiece]
  later: [second, third, next, subsequent, another, further, maintenance, remainder, then, followed by]
  sum: [total, total of, cumulative]
  now: [now, stat]

times:
  1 s: [s, sec, secs, seconds]
  1 min: [min, mins, minute, minutes]
  1 h: [h, hr, hrs, hour, hours, hourly]
  1 days: [d, day, days]
  7 days: [wk, wks, week, weeks]
  30 days: [month, months]

numbers: {half: 0.5, a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12,
  fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50}
multiples: {k: 1000, thousand: 1000, million: 1000000, mega: 1000000}

# Units that stand for an amount of another.
units:
  MU: 1000000 units
  MIU: 1000000 units
  megaunits: 1000000 units
  milliunits: 0.001 units
  international units: 1 units
  mg PE: 1 mg
  dL: 100 mL
  lpm: 1 L/min
  energy: 1 J
  pool: 1 units
  pack: 1 units
  apheresis unit: 1 units
  adult therapeutic dose: 1 units
  teaspoon: 5 mL
  tsp: 5 mL
# Case is ignored, so only its place tells oxytocin's mU/min from penicillin's MU.
units_in_rates:
  MU: 0.001 units
  MIU: 0.001 units

# Applied within words of five letters or more, in names and orders alike.
spellings: {haem: hem, aemi: emi, anaes: anes, paed: ped, oesoph: esoph, sulph: sulf, isation: ization, ised: ized,
  terise: terize, bilise: bilize, urinary: urine, gynae: gyne, β: beta, μ: u}
