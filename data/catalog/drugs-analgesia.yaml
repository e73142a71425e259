# Analgesics and muscle relaxants.
# Model-written from memory and not reviewed by a clinician. Only these figures were checked:
# - children's doses of oral acetaminophen, ibuprofen and morphine, and nasal fentanyl: PMC8900682, table 2
classes:
  - {id: analgesic, name: analgesic, aliases: [analgesics, painkillers]}
  - {id: antipyretic, name: antipyretic}
  - {id: opioid, name: opioid, aliases: [opioids, opiate, opiates, narcotic, narcotics], classes: [analgesic, cns_depressant]}
  - {id: phenanthrene_opioid, name: opioid related to morphine, classes: [opioid]}
  - {id: phenylpiperidine_opioid, name: opioid related to fentanyl, classes: [opioid]}
  - {id: nsaid, name: NSAID, aliases: [NSAIDs, nonsteroidal anti-inflammatory drugs, non-steroidal anti-inflammatory, anti-inflammatories], classes: [analgesic, nephrotoxic], duplicate: true}
  - {id: nonselective_nsaid, name: non-selective NSAID, classes: [nsaid, antipyretic]}
  - {id: muscle_relaxant, name: muscle relaxant, aliases: [muscle relaxants], classes: [cns_depressant], duplicate: true}

items:
  - id: acetaminophen
    kind: drug
    name: acetaminophen
    aliases: [paracetamol, APAP, Tylenol, Ofirmev, Panadol, Calpol, Perfalgan, FeverAll]
    classes: [analgesic, antipyretic]
    routes: [po, iv, pr]
    doses:
      - {for: pain, route: [po, iv, pr], usual: 325-1000 mg, max: 1300 mg, every: 4 to 6 hours, note: At most 4 g a day}
      - {for: fever, route: [po, iv, pr], usual: 325-1000 mg, max: 1300 mg, every: 4 to 6 hours, note: At most 4 g a day}
      - {for: pain, route: [po, iv], usual: 12.5-15 mg/kg, max: 1000 mg, every: 6 hours}
      - {for: fever, route: [po, iv], usual: 12.5-15 mg/kg, max: 1000 mg, every: 6 hours}
      - {for: pain, route: [po, iv], age: child, usual: 7.5-15 mg/kg, max: 1000 mg, every: 4 to 6 hours, note: At most 75 mg/kg a day}
      - {for: fever, route: [po, iv], age: child, usual: 7.5-15 mg/kg, max: 1000 mg, every: 4 to 6 hours, note: At most 75 mg/kg a day}
      - {for: loading_dose, route: po, age: child, usual: 20-30 mg/kg, max: 1000 mg, note: Single dose}
      - {for: pain, route: pr, age: child, usual: 10-40 mg/kg, max: 1000 mg, note: Over 20 mg/kg only as a first dose}
      - {for: fever, route: pr, age: child, usual: 10-40 mg/kg, max: 1000 mg, note: Over 20 mg/kg only as a first dose}
    effects: {pain: -2, temp: -0.8, onset: 30 min, lasts: 240 min}
    about: First choice for mild pain and fever.
    cautions: [Liver failure, Count what is in combination products, Use 15 mg/kg under 50 kg]
  - id: ibuprofen
    kind: drug
    name: ibuprofen
    aliases: [Advil, Motrin, Nurofen, Brufen, Caldolor]
    classes: [nonselective_nsaid]
    routes: [po, iv, topical]
    doses:
      - {for: pain, route: [po, iv], usual: 200-800 mg, every: 6 to 8 hours}
      - {for: fever, route: [po, iv], usual: 200-800 mg, every: 6 to 8 hours}
      - {for: pericarditis, route: [po, iv], usual: 200-800 mg, every: 6 to 8 hours}
      - {for: pain, route: [po, iv], age: child, usual: 5-10 mg/kg, max: 800 mg, every: 6 to 8 hours}
      - {for: fever, route: [po, iv], age: child, usual: 5-10 mg/kg, max: 800 mg, every: 6 to 8 hours}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    pregnancy: avoid
    min_age: 3 months
    effects: {pain: -2, temp: -0.8, onset: 30 min, lasts: 360 min}
    about: "NSAID for pain, fever and inflammation. US labelling starts at 6 months."
    cautions: [Peptic ulcer or bleeding, Kidney injury, Heart failure, Pregnancy from 20 weeks]
  - id: ketorolac
    kind: drug
    name: ketorolac
    aliases: [Toradol, ketorolac tromethamine, Sprix, Acular]
    classes: [nonselective_nsaid]
    routes: [iv, im, po, in, ophthalmic]
    doses:
      - {for: pain, route: iv, usual: 10-30 mg, every: 6 hours}
      - {for: pain, route: im, usual: 10-60 mg, every: 6 hours}
      - {for: pain, route: po, usual: 10-20 mg, every: 4 to 6 hours}
      - {for: pain, route: [iv, im], age: child, usual: 0.5-1 mg/kg, max: 30 mg, every: 6 hours}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    pregnancy: avoid
    effects: {pain: -3, onset: 15 min, lasts: 300 min}
    about: Injectable NSAID. More than 10 to 15 mg adds little relief.
    cautions: [Bleeding or planned surgery, Kidney injury, At most 5 days]
  - id: naproxen
    kind: drug
    name: naproxen
    aliases: [Aleve, Naprosyn, Anaprox, naproxen sodium]
    classes: [nonselective_nsaid]
    routes: [po]
    doses:
      - {for: pain, route: po, usual: 220-825 mg, max: 1000 mg, every: 12 hours}
      - {for: gout, route: po, usual: 220-825 mg, max: 1000 mg, every: 12 hours}
      - {for: pain, route: po, age: child, usual: 5-10 mg/kg, max: 500 mg, every: 12 hours}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    pregnancy: avoid
    effects: {pain: -2, onset: 45 min, lasts: 600 min}
    about: Long-acting NSAID.
    cautions: [Peptic ulcer or bleeding, Kidney injury, Heart failure]
  - id: diclofenac
    kind: drug
    name: diclofenac
    aliases: [Voltaren, Voltarol, Cataflam, diclofenac sodium, diclofenac potassium]
    classes: [nonselective_nsaid]
    routes: [po, pr, im, iv, topical]
    doses:
      - {for: pain, route: [po, pr], usual: 25-100 mg, every: 8 to 12 hours}
      - {for: pain, route: [im, iv], usual: 37.5-75 mg}
      - {for: pain, route: topical, usual: 2-4 g, every: 6 hours, note: Weight of 1% gel}
      - {for: pain, route: [po, pr], age: child, usual: 0.3-1 mg/kg, max: 50 mg, every: 8 hours}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    pregnancy: avoid
    about: "NSAID, often given rectally for renal colic in the UK."
    cautions: [Vascular disease, Peptic ulcer, Kidney injury]
  - id: indomethacin
    kind: drug
    name: indomethacin
    aliases: [indometacin, Indocin]
    classes: [nonselective_nsaid]
    routes: [po, pr]
    doses:
      - {for: pain, route: [po, pr], usual: 25-75 mg, max: 100 mg, every: 8 hours}
      - {for: gout, route: [po, pr], usual: 25-75 mg, max: 100 mg, every: 8 hours}
      - {for: pericarditis, route: [po, pr], usual: 25-75 mg, max: 100 mg, every: 8 hours}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    pregnancy: avoid
    about: Potent NSAID for gout and pericarditis.
    cautions: [Peptic ulcer, Confusion in older people]
  - id: meloxicam
    kind: drug
    name: meloxicam
    aliases: [Mobic]
    classes: [nonselective_nsaid]
    routes: [po, iv]
    doses:
      - {for: pain, route: po, usual: 5-15 mg, every: 24 hours}
      - {for: pain, route: iv, usual: 30 mg, every: 24 hours}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    pregnancy: avoid
    about: Once-daily NSAID.
    cautions: [Peptic ulcer, Kidney injury]
  - id: celecoxib
    kind: drug
    name: celecoxib
    aliases: [Celebrex]
    classes: [nsaid, nonantibiotic_sulfonamide]
    routes: [po]
    doses:
      - {for: pain, route: po, usual: 100-400 mg, every: 12 hours}
    renal: {below: 30, avoid: true, advice: Choose another drug.}
    pregnancy: avoid
    about: COX-2 inhibitor with less risk to the stomach.
    cautions: [Vascular disease, Kidney injury]
  - id: morphine
    kind: drug
    name: morphine
    aliases: [morphine sulfate, morphine sulphate, MS Contin, Oramorph, Roxanol, Sevredol, Zomorph]
    classes: [phenanthrene_opioid]
    routes: [iv, im, sc, po]
    doses:
      - {for: pain, route: [iv, im, sc], usual: 1-10 mg, max: 15 mg, every: 2 to 4 hours}
      - {for: pain, route: [iv, im, sc], usual: 0.05-0.15 mg/kg, max: 15 mg}
      - {for: pain, route: po, usual: 5-30 mg, max: 100 mg, every: 4 hours, note: More only with opioid tolerance}
      - {for: pain, route: iv, usual: 1-10 mg/h, max: 30 mg/h}
      - {for: pain, route: [iv, im, sc], age: child, usual: 0.025-0.2 mg/kg, max: 10 mg, every: 2 to 4 hours}
      - {for: pain, route: po, age: child, usual: 0.1-0.5 mg/kg, max: 20 mg, every: 4 hours}
      - {for: pain, route: iv, age: child, usual: 0.01-0.06 mg/kg/h}
    renal: {below: 30, advice: An active metabolite accumulates. Prefer fentanyl.}
    effects: {pain: -4, sbp: -6, rr: -2, onset: 5 min, lasts: 180 min}
    about: Standard opioid for severe pain. Naloxone reverses it.
    cautions: [Respiratory depression, Hypotension]
  - id: hydromorphone
    kind: drug
    name: hydromorphone
    aliases: [Dilaudid, Palladone, hydromorphone hydrochloride]
    classes: [phenanthrene_opioid]
    routes: [iv, im, sc, po]
    doses:
      - {for: pain, route: [iv, im, sc], usual: 0.2-2 mg, max: 4 mg, every: 2 to 4 hours}
      - {for: pain, route: [iv, sc], age: any, usual: 0.01-0.02 mg/kg, max: 2 mg, every: 3 to 4 hours}
      - {for: pain, route: po, usual: 1-8 mg, every: 4 hours}
      - {for: pain, route: iv, usual: 0.2-3 mg/h}
      - {for: pain, route: po, age: child, usual: 0.03-0.08 mg/kg, max: 4 mg, every: 4 hours}
    effects: {pain: -4, sbp: -4, rr: -2, onset: 5 min, lasts: 180 min}
    about: About seven times as potent as morphine by vein.
    cautions: [Respiratory depression, Easily confused with morphine]
  - id: fentanyl
    kind: drug
    name: fentanyl
    aliases: [Sublimaze, fentanyl citrate, Duragesic, Durogesic]
    classes: [phenylpiperidine_opioid]
    routes: [iv, im, in, sc, transdermal]
    doses:
      - {for: pain, route: [iv, im, in, sc], usual: 12.5-100 mcg, max: 200 mcg, every: 30 to 60 minutes}
      - {for: sedation, route: [iv, im, in, sc], usual: 12.5-100 mcg, max: 200 mcg, every: 30 to 60 minutes}
      - {for: pain, route: [iv, im], age: any, usual: 0.35-2 mcg/kg, max: 200 mcg}
      - {for: sedation, route: [iv, im], age: any, usual: 0.35-2 mcg/kg, max: 200 mcg}
      - {for: pain, route: in, age: any, usual: 1-2 mcg/kg, max: 200 mcg}
      - {for: rsi, route: iv, age: any, usual: 1-5 mcg/kg}
      - {for: sedation, route: iv, usual: 25-300 mcg/h, note: Ventilated patients}
      - {for: sedation, route: iv, age: any, usual: 0.5-5 mcg/kg/h, max: 10 mcg/kg/h}
      - {for: chronic_pain, route: transdermal, usual: 12-100 mcg/h, every: 72 hours}
    strength: 50 mcg/mL
    effects: {pain: -4, sbp: -3, rr: -2, onset: 2 min, lasts: 45 min}
    about: "Fast, short opioid with little effect on blood pressure."
    cautions: [Respiratory depression, Rigid chest after a large fast dose, Patches only with opioid tolerance]
  - id: remifentanil
    kind: drug
    name: remifentanil
    aliases: [Ultiva]
    classes: [phenylpiperidine_opioid]
    routes: [iv]
    titrated: true
    doses:
      - {for: sedation, route: iv, age: any, usual: 0.025-0.5 mcg/kg/min, max: 2 mcg/kg/min}
      - {for: rsi, route: iv, age: any, usual: 0.5-4 mcg/kg}
    about: Ultra-short opioid for ventilated patients.
    cautions: [Apnoea, Bradycardia]
  - id: alfentanil
    kind: drug
    name: alfentanil
    aliases: [Alfenta, Rapifen]
    classes: [phenylpiperidine_opioid]
    routes: [iv, sc]
    doses:
      - {for: rsi, route: iv, age: any, usual: 10-50 mcg/kg}
      - {for: pain, route: [iv, sc], usual: 100-1000 mcg}
      - {for: sedation, route: iv, usual: 0.5-5 mg/h}
    about: Fast opioid used at intubation.
    cautions: [Apnoea]
  - id: diamorphine
    kind: drug
    name: diamorphine
    aliases: [diamorphine hydrochloride]
    classes: [phenanthrene_opioid]
    routes: [iv, im, sc, in]
    doses:
      - {for: pain, route: [iv, im, sc], usual: 1-10 mg, every: 4 hours}
      - {for: pain, route: [in, iv], age: child, usual: 0.025-0.1 mg/kg, max: 5 mg}
    about: "UK opioid, given nasally to injured children."
    cautions: [Respiratory depression]
  - id: oxycodone
    kind: drug
    name: oxycodone
    aliases: [OxyContin, Roxicodone, OxyNorm, Oxy IR, Xtampza]
    classes: [phenanthrene_opioid]
    routes: [po, iv, sc]
    doses:
      - {for: pain, route: po, usual: 2.5-20 mg, max: 80 mg, every: 4 to 6 hours, note: More only with opioid tolerance}
      - {for: pain, route: [iv, sc], usual: 1-10 mg, every: 4 hours}
      - {for: pain, route: po, age: child, usual: 0.05-0.2 mg/kg, max: 10 mg, every: 4 to 6 hours}
    effects: {pain: -3, rr: -1, onset: 30 min, lasts: 240 min}
    about: "Oral opioid, about one and a half times as potent as morphine."
    cautions: [Respiratory depression, Dependence]
  - id: hydrocodone
    kind: drug
    name: hydrocodone
    aliases: [Hysingla, Zohydro, hydrocodone bitartrate]
    classes: [phenanthrene_opioid]
    routes: [po]
    doses:
      - {for: pain, route: po, usual: 2.5-20 mg, max: 60 mg}
      - {for: pain, route: po, age: child, usual: 0.1-0.2 mg/kg, max: 10 mg, every: 4 to 6 hours}
    about: "Oral opioid, usually combined with acetaminophen."
    cautions: [Respiratory depression, Dependence]
  - id: codeine
    kind: drug
    name: codeine
    aliases: [codeine phosphate, codeine sulfate]
    classes: [phenanthrene_opioid]
    routes: [po, im]
    doses:
      - {for: pain, route: [po, im], age: any, usual: 15-60 mg, every: 4 to 6 hours}
    min_age: 12 years
    renal: {below: 30, advice: Prefer another opioid.}
    about: Prodrug of morphine whose conversion varies widely.
    cautions: [Children, Breastfeeding]
  - id: dihydrocodeine
    kind: drug
    name: dihydrocodeine
    aliases: [DF118, DHC Continus]
    classes: [phenanthrene_opioid]
    routes: [po]
    doses:
      - {for: pain, route: po, usual: 30-60 mg, max: 120 mg, every: 4 to 6 hours}
    about: Weak UK opioid.
    cautions: [Respiratory depression]
  - id: oxycodone_acetaminophen
    kind: drug
    name: oxycodone-acetaminophen
    aliases: [Percocet, Endocet, Roxicet, oxycodone-APAP, acetaminophen-oxycodone, oxycodone with acetaminophen]
    classes: [phenanthrene_opioid]
    routes: [po]
    doses:
      - {for: pain, route: po, usual: 1-2 tablets, every: 4 to 6 hours, note: Usually 5 mg with 325 mg}
      - {for: pain, route: po, usual: 2.5-20 mg, every: 4 to 6 hours, note: As oxycodone}
    includes: [oxycodone, acetaminophen]
    about: Oral opioid combination.
    cautions: [Counts towards the day's acetaminophen]
  - id: hydrocodone_acetaminophen
    kind: drug
    name: hydrocodone-acetaminophen
    aliases: [Norco, Vicodin, Lortab, Hycet, hydrocodone-APAP, acetaminophen-hydrocodone, hydrocodone with acetaminophen]
    classes: [phenanthrene_opioid]
    routes: [po]
    doses:
      - {for: pain, route: po, usual: 1-2 tablets, every: 4 to 6 hours, note: Usually 5 mg with 325 mg}
      - {for: pain, route: po, usual: 2.5-20 mg, every: 4 to 6 hours, note: As hydrocodone}
      - {for: pain, route: po, age: child, usual: 0.1-0.2 mg/kg, max: 10 mg, every: 4 to 6 hours, note: As hydrocodone}
    includes: [hydrocodone, acetaminophen]
    about: Oral opioid combination.
    cautions: [Counts towards the day's acetaminophen]
  - id: acetaminophen_codeine
    kind: drug
    name: acetaminophen-codeine
    aliases: [co-codamol, Tylenol with codeine, Tylenol No 3, acetaminophen with codeine, Solpadol, codeine-acetaminophen,
      "Tylenol #3"]
    classes: [phenanthrene_opioid]
    routes: [po]
    doses:
      - {for: pain, route: po, age: any, usual: 1-2 tablets, every: 4 to 6 hours}
      - {for: pain, route: po, age: any, usual: 8-60 mg, every: 4 to 6 hours, note: As codeine}
      - {for: pain, route: po, age: any, usual: 300-1000 mg, every: 4 to 6 hours, note: As acetaminophen}
    includes: [codeine, acetaminophen]
    min_age: 12 years
    about: Weak opioid combination.
    cautions: [Counts towards the day's acetaminophen, Breastfeeding]
  - id: tramadol
    kind: drug
    name: tramadol
    aliases: [Ultram, Zydol, ConZip]
    classes: [opioid, serotonergic]
    routes: [po, iv, im]
    doses:
      - {for: pain, route: [po, iv, im], age: any, usual: 25-100 mg, max: 300 mg, every: 4 to 6 hours, note: Over 100 mg only as modified release}
    min_age: 12 years
    renal: {below: 30, advice: "Give the usual first dose, then reduce the dose or lengthen the interval."}
    about: Weak opioid that also blocks serotonin reuptake.
    cautions: [Seizures, Serotonin toxicity]
  - id: tapentadol
    kind: drug
    name: tapentadol
    aliases: [Nucynta, Palexia]
    classes: [opioid, serotonergic]
    routes: [po]
    doses:
      - {for: pain, route: po, usual: 50-100 mg, max: 250 mg, every: 4 to 6 hours}
    about: Opioid that also blocks noradrenaline reuptake.
    cautions: [Seizures]
  - id: meperidine
    kind: drug
    name: meperidine
    aliases: [pethidine, Demerol]
    classes: [phenylpiperidine_opioid, serotonergic]
    routes: [iv, im, sc, po]
    doses:
      - {for: pain, route: [iv, im, sc, po], usual: 25-150 mg, every: 3 to 4 hours}
      - {for: shivering, route: iv, usual: 12.5-50 mg}
    renal: {below: 30, avoid: true, advice: A metabolite accumulates and causes seizures.}
    about: Seldom-used opioid.
    cautions: [Can be fatal with a monoamine oxidase inhibitor, Seizures]
  - id: nalbuphine
    kind: drug
    name: nalbuphine
    aliases: [Nubain]
    classes: [phenanthrene_opioid]
    routes: [iv, im, sc]
    doses:
      - {for: pain, route: [iv, im, sc], usual: 2.5-20 mg, every: 3 to 6 hours}
      - {for: pain, route: [iv, im], age: child, usual: 0.1-0.2 mg/kg, max: 20 mg}
    about: Mixed opioid agonist and antagonist.
    cautions: [Precipitates withdrawal]
  - id: butalbital_acetaminophen_caffeine
    kind: drug
    name: butalbital-acetaminophen-caffeine
    aliases: [Fioricet, Esgic, butalbital]
    classes: [barbiturate, analgesic]
    routes: [po]
    doses:
      - {for: headache, route: po, usual: 1-2 tablets, every: 4 hours}
    includes: [acetaminophen]
    about: Barbiturate headache remedy.
    cautions: [Rebound headache, Withdrawal seizures]
  - id: cyclobenzaprine
    kind: drug
    name: cyclobenzaprine
    aliases: [Flexeril, Amrix]
    classes: [muscle_relaxant, anticholinergic, serotonergic]
    routes: [po]
    doses:
      - {for: muscle_spasm, route: po, usual: 5-10 mg, max: 30 mg, every: 8 hours}
    about: Muscle relaxant related to the tricyclics.
    cautions: [Drowsiness, Older people]
  - id: methocarbamol
    kind: drug
    name: methocarbamol
    aliases: [Robaxin]
    classes: [muscle_relaxant]
    routes: [po, iv, im]
    doses:
      - {for: muscle_spasm, route: [po, iv, im], usual: 500-1500 mg, max: 2000 mg, every: 6 to 8 hours}
    about: Central muscle relaxant.
    cautions: [Drowsiness]
  - id: baclofen
    kind: drug
    name: baclofen
    aliases: [Lioresal]
    classes: [muscle_relaxant]
    routes: [po]
    doses:
      - {for: spasticity, route: po, usual: 5-20 mg, max: 40 mg, every: 8 hours}
    renal: {below: 30, avoid: true, advice: Accumulates and causes coma.}
    about: GABA-B agonist for spasticity.
    cautions: ["Sudden withdrawal causes fever, rigidity and seizures"]
  - id: tizanidine
    kind: drug
    name: tizanidine
    aliases: [Zanaflex]
    classes: [muscle_relaxant]
    routes: [po]
    doses:
      - {for: spasticity, route: po, usual: 2-8 mg, max: 16 mg, every: 6 to 8 hours}
    about: Alpha-2 agonist for spasticity.
    cautions: [Hypotension, Ciprofloxacin]
