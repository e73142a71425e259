# Antiarrhythmics, beta blockers and calcium channel blockers. Model-written, from memory, except for these, checked
# against excerpts of the pages named:
# - atropine in organophosphate poisoning, adult totals: Eddleston and others, 2004,
#   pmc.ncbi.nlm.nih.gov/articles/PMC1475556
classes:
  - {id: antiarrhythmic, name: antiarrhythmic}
  - {id: antihypertensive, name: antihypertensive}
  - {id: vasodilator, name: vasodilator}
  - {id: beta_blocker, name: beta blocker, classes: [av_nodal_blocker, antihypertensive], aliases: [beta blockers, beta-adrenergic blocker], duplicate: true}
  - {id: calcium_channel_blocker, name: calcium channel blocker, aliases: [calcium channel blockers, CCB, calcium antagonist]}
  - {id: nondihydropyridine, name: non-dihydropyridine calcium channel blocker, classes: [calcium_channel_blocker, av_nodal_blocker, antihypertensive], duplicate: true}
  - {id: dihydropyridine, name: dihydropyridine calcium channel blocker, classes: [calcium_channel_blocker, vasodilator, antihypertensive]}

items:
  - id: adenosine
    kind: drug
    name: adenosine
    aliases: [Adenocard, Adenocor]
    classes: [antiarrhythmic, av_nodal_blocker]
    routes: [iv]
    strength: 3 mg/mL
    doses:
      - {for: svt, route: iv, usual: 3-18 mg, note: "Rapid push and flush; 6 mg, then 12 mg. Use 3 mg through a central line."}
      - {for: svt, route: iv, age: child, usual: 0.1-0.3 mg/kg, max: 12 mg}
    about: Blocks the AV node for a few seconds, ending re-entrant supraventricular tachycardia.
    cautions: [Irregular wide-complex tachycardia or pre-excited atrial fibrillation, Severe asthma, Heart transplant]
  - id: amiodarone
    kind: drug
    name: amiodarone
    aliases: [amio, Cordarone, Pacerone, Nexterone]
    classes: [antiarrhythmic, av_nodal_blocker, qt_prolonging]
    routes: [iv, po]
    doses:
      - {for: cardiac_arrest, route: iv, usual: 150-300 mg, note: "300 mg after the third shock, then 150 mg"}
      - {for: cardiac_arrest, route: iv, age: any, usual: 5 mg/kg, max: 300 mg}
      - {for: ventricular_tachycardia, route: iv, usual: 150-300 mg, note: Over 10 to 60 minutes}
      - {for: ventricular_tachycardia, route: iv, usual: 5-7 mg/kg}
      - {for: ventricular_tachycardia, route: iv, usual: 0.5-1 mg/min}
      - {for: ventricular_tachycardia, route: iv, age: child, usual: 5 mg/kg, max: 300 mg}
      - {for: ventricular_tachycardia, route: iv, age: child, usual: 5-15 mcg/kg/min}
      - {for: atrial_fibrillation, route: iv, usual: 150-300 mg, note: Over 10 to 60 minutes}
      - {for: atrial_fibrillation, route: iv, usual: 5-7 mg/kg}
      - {for: atrial_fibrillation, route: iv, usual: 0.5-1 mg/min}
      - {for: atrial_fibrillation, route: iv, age: child, usual: 5 mg/kg, max: 300 mg}
      - {for: atrial_fibrillation, route: iv, age: child, usual: 5-15 mcg/kg/min}
      - {for: svt, route: iv, usual: 150-300 mg}
      - {for: svt, route: iv, age: child, usual: 5 mg/kg, max: 300 mg}
      - {for: maintenance, route: iv, usual: 360-900 mg, max: 1200 mg, note: The content of an infusion that runs over 6 to 24 hours}
      - {for: maintenance, route: po, usual: 100-400 mg, max: 800 mg}
    pregnancy: caution
    effects: {hr: -15, sbp: -8, onset: 10 min, lasts: 240 min}
    about: Multichannel antiarrhythmic for ventricular arrhythmias and atrial fibrillation.
    cautions: [Torsades de pointes or a long QT, Pre-excited atrial fibrillation, Hypotension with rapid infusion,
      Raises warfarin and digoxin levels]
  - id: procainamide
    kind: drug
    name: procainamide
    aliases: [Pronestyl, Procan]
    classes: [antiarrhythmic, qt_prolonging]
    routes: [iv]
    doses:
      - {for: ventricular_tachycardia, route: iv, usual: 10-17 mg/kg, note: Stop for hypotension or a QRS that widens by half}
      - {for: ventricular_tachycardia, route: iv, usual: 100-1500 mg}
      - {for: ventricular_tachycardia, route: iv, usual: 20-50 mg/min}
      - {for: ventricular_tachycardia, route: iv, age: child, usual: 10-15 mg/kg, max: 1500 mg}
      - {for: atrial_fibrillation, route: iv, usual: 10-17 mg/kg, note: Stop for hypotension or a QRS that widens by half}
      - {for: atrial_fibrillation, route: iv, usual: 100-1500 mg}
      - {for: atrial_fibrillation, route: iv, usual: 20-50 mg/min}
      - {for: atrial_fibrillation, route: iv, age: child, usual: 10-15 mg/kg, max: 1500 mg}
      - {for: svt, route: iv, usual: 10-17 mg/kg}
      - {for: svt, route: iv, age: child, usual: 10-15 mg/kg, max: 1500 mg}
      - {for: maintenance, route: iv, usual: 1-6 mg/min}
      - {for: maintenance, route: iv, age: child, usual: 20-80 mcg/kg/min}
    renal: {below: 50, advice: Reduce the maintenance rate.}
    effects: {hr: -10, sbp: -10, onset: 15 min, lasts: 180 min}
    about: Sodium channel blocker for stable wide-complex tachycardia and pre-excited atrial fibrillation.
    cautions: [Long QT, Heart failure, Sodium channel blocker poisoning, Myasthenia gravis]
  - id: flecainide
    kind: drug
    name: flecainide
    aliases: [Tambocor]
    classes: [antiarrhythmic]
    routes: [po, iv]
    doses:
      - {for: atrial_fibrillation, route: po, usual: 50-300 mg}
      - {for: atrial_fibrillation, route: iv, usual: 1-2 mg/kg, max: 150 mg}
    renal: {below: 35, advice: Halve the dose.}
    about: Class Ic antiarrhythmic. Toxicity widens the QRS and is treated with sodium bicarbonate.
    cautions: [Structural or ischaemic heart disease, Brugada syndrome]
  - id: propafenone
    kind: drug
    name: propafenone
    aliases: [Rythmol, Arythmol]
    classes: [antiarrhythmic]
    routes: [po]
    doses:
      - {for: atrial_fibrillation, route: po, usual: 150-600 mg}
    about: Class Ic antiarrhythmic with weak beta blockade.
    cautions: [Structural heart disease, Asthma]
  - id: ibutilide
    kind: drug
    name: ibutilide
    aliases: [Corvert]
    classes: [antiarrhythmic, qt_prolonging]
    routes: [iv]
    doses:
      - {for: atrial_fibrillation, route: iv, usual: 1 mg, note: Over 10 minutes; may be repeated once}
      - {for: atrial_fibrillation, route: iv, usual: 0.01 mg/kg, max: 1 mg}
    about: Converts atrial flutter and fibrillation. Monitor for four hours afterwards.
    cautions: [Long QT, Low potassium or magnesium, Low ejection fraction]
  - id: dofetilide
    kind: drug
    name: dofetilide
    aliases: [Tikosyn]
    classes: [antiarrhythmic, qt_prolonging]
    routes: [po]
    doses:
      - {for: atrial_fibrillation, route: po, usual: 125-500 mcg, every: 12 hours}
    renal: {below: 20, avoid: true, advice: Accumulates and causes torsades de pointes.}
    about: Class III antiarrhythmic that is started only in hospital.
    cautions: [Long QT, Many interactions]
  - id: dronedarone
    kind: drug
    name: dronedarone
    aliases: [Multaq]
    classes: [antiarrhythmic, qt_prolonging, av_nodal_blocker]
    routes: [po]
    doses:
      - {for: atrial_fibrillation, route: po, usual: 400 mg, every: 12 hours}
    pregnancy: avoid
    about: Maintains sinus rhythm in paroxysmal atrial fibrillation.
    cautions: [Decompensated heart failure, Permanent atrial fibrillation]
  - id: sotalol
    kind: drug
    name: sotalol
    aliases: [Betapace, Sotacor]
    classes: [antiarrhythmic, beta_blocker, qt_prolonging]
    routes: [po, iv]
    doses:
      - {for: atrial_fibrillation, route: po, usual: 40-160 mg, max: 320 mg, every: 12 hours}
      - {for: ventricular_tachycardia, route: iv, usual: 75-150 mg}
      - {for: ventricular_tachycardia, route: iv, usual: 1-1.5 mg/kg}
    renal: {below: 40, avoid: true, advice: Accumulates and causes torsades de pointes.}
    about: Non-selective beta blocker that also prolongs repolarisation.
    cautions: [Long QT, Asthma, Bradycardia]
  - id: mexiletine
    kind: drug
    name: mexiletine
    aliases: [Mexitil]
    classes: [antiarrhythmic]
    routes: [po]
    doses:
      - {for: ventricular_tachycardia, route: po, usual: 150-400 mg, every: 8 hours}
    about: Oral relative of lidocaine for ventricular arrhythmias.
    cautions: [Heart block]
  - id: quinidine
    kind: drug
    name: quinidine
    aliases: [quinidine sulfate, quinidine gluconate]
    classes: [antiarrhythmic, qt_prolonging]
    routes: [po]
    doses:
      - {for: ventricular_tachycardia, route: po, usual: 200-648 mg}
    about: Class Ia antiarrhythmic, now used mostly in Brugada syndrome.
    cautions: [Long QT]
  - id: digoxin
    kind: drug
    name: digoxin
    aliases: [Lanoxin, Digitek]
    classes: [antiarrhythmic, av_nodal_blocker]
    routes: [iv, po]
    doses:
      - {for: atrial_fibrillation, route: [iv, po], usual: 125-1000 mcg, note: "Load in divided doses, to at most 1.5 mg in a day"}
      - {for: atrial_fibrillation, route: [iv, po], usual: 8-12 mcg/kg, max: 1000 mcg}
      - {for: heart_failure, route: po, usual: 62.5-250 mcg, every: 24 hours}
      - {for: heart_failure, route: po, age: child, usual: 2.5-10 mcg/kg, max: 250 mcg}
    renal: {below: 50, advice: Reduce the dose and follow levels.}
    effects: {hr: -12, onset: 45 min, lasts: 720 min}
    about: Slows AV conduction without lowering blood pressure. Digoxin immune Fab reverses it.
    cautions: [Pre-excited atrial fibrillation, Low potassium, Heart block]
  - id: atropine
    kind: drug
    name: atropine
    aliases: [atropine sulfate, atropine sulphate, AtroPen]
    classes: [anticholinergic, antidote]
    routes: [iv, im, ett, ophthalmic]
    doses:
      - {for: bradycardia, route: [iv, im], usual: 0.4-1 mg, max: 3 mg, every: 3 to 5 minutes, note: To a total of 3 mg}
      - {for: bradycardia, route: [iv, im], age: child, usual: 0.02 mg/kg, max: 1 mg}
      - {for: organophosphate_poisoning, route: [iv, im], usual: 1-6 mg, max: 100 mg, every: 3 to 5 minutes, note: Double each dose until the chest is dry}
      - {for: organophosphate_poisoning, route: [iv, im], age: child, usual: 0.02-0.1 mg/kg, max: [1.6 mg/kg, 20 mg]}
      - {for: organophosphate_poisoning, route: iv, usual: 0.4-20 mg/h, max: 100 mg/h, note: 10 to 20% of the loading total each hour}
      - {for: organophosphate_poisoning, route: iv, age: child, usual: 0.02-0.08 mg/kg/h, max: 2 mg/kg/h}
      - {for: premedication, route: [iv, im], usual: 0.4-1.2 mg}
      - {for: premedication, route: [iv, im], age: child, usual: 0.01-0.02 mg/kg, max: 0.6 mg}
      - {for: bradycardia, route: ett, usual: 1-2.5 mg}
      - {for: bradycardia, route: ett, age: child, usual: 0.04-0.06 mg/kg, max: 2.5 mg}
      - {for: cycloplegia, route: ophthalmic, age: any, usual: 1-2 drops}
    effects: {hr: 15, onset: 1 min, lasts: 45 min}
    about: Muscarinic blocker for symptomatic bradycardia and cholinergic poisoning.
    cautions: [Often fails in infranodal block and after heart transplant]
  - id: ivabradine
    kind: drug
    name: ivabradine
    aliases: [Corlanor, Procoralan]
    routes: [po]
    doses:
      - {for: heart_failure, route: po, usual: 2.5-7.5 mg, every: 12 hours}
    pregnancy: avoid
    about: Slows the sinus node.
    cautions: [Bradycardia, Decompensated heart failure]
  - id: metoprolol
    kind: drug
    name: metoprolol
    aliases: [Lopressor, Toprol, Toprol XL, metoprolol tartrate, metoprolol succinate, Betaloc]
    classes: [beta_blocker]
    routes: [iv, po]
    doses:
      - {for: atrial_fibrillation, route: iv, usual: 2.5-5 mg, max: 15 mg, every: 5 minutes}
      - {for: svt, route: iv, usual: 2.5-5 mg, max: 15 mg, every: 5 minutes}
      - {for: acs, route: iv, usual: 2.5-5 mg, max: 15 mg, every: 5 minutes}
      - {for: aortic_dissection, route: iv, usual: 2.5-5 mg, max: 15 mg, every: 5 minutes}
      - {for: atrial_fibrillation, route: po, usual: 12.5-100 mg}
      - {for: acs, route: po, usual: 12.5-100 mg}
      - {for: hypertension, route: po, usual: 12.5-200 mg, max: 400 mg}
      - {for: hypertension, route: po, age: child, usual: 0.5-2 mg/kg, max: 200 mg}
    effects: {hr: -15, sbp: -10, dbp: -5, onset: 5 min, lasts: 240 min}
    about: Beta-1 selective blocker for rate control and ischaemia.
    cautions: [Shock or decompensated heart failure, Heart block, Active wheeze, Pre-excited atrial fibrillation]
  - id: esmolol
    kind: drug
    name: esmolol
    aliases: [Brevibloc]
    classes: [beta_blocker]
    routes: [iv]
    titrated: true
    doses:
      - {for: aortic_dissection, route: iv, usual: 250-1000 mcg/kg}
      - {for: aortic_dissection, route: iv, usual: 25-300 mcg/kg/min}
      - {for: atrial_fibrillation, route: iv, usual: 250-1000 mcg/kg}
      - {for: atrial_fibrillation, route: iv, usual: 25-300 mcg/kg/min}
      - {for: hypertensive_emergency, route: iv, usual: 250-1000 mcg/kg}
      - {for: hypertensive_emergency, route: iv, usual: 25-300 mcg/kg/min}
      - {for: thyroid_storm, route: iv, usual: 250-1000 mcg/kg}
      - {for: thyroid_storm, route: iv, usual: 25-300 mcg/kg/min}
      - {for: svt, route: iv, age: any, usual: 100-500 mcg/kg}
      - {for: svt, route: iv, usual: 25-300 mcg/kg/min}
      - {for: svt, route: iv, age: child, usual: 25-500 mcg/kg/min, max: 1000 mcg/kg/min}
      - {for: cardiac_arrest, route: iv, usual: 500 mcg/kg, note: Refractory ventricular fibrillation}
      - {for: cardiac_arrest, route: iv, usual: 50-100 mcg/kg/min}
    effects: {hr: -20, sbp: -15, dbp: -8, onset: 2 min, lasts: 30 min}
    about: Beta-1 blocker whose effect ends within minutes of stopping it.
    cautions: [Shock or decompensated heart failure, Heart block, Severe aortic regurgitation]
  - id: labetalol
    kind: drug
    name: labetalol
    aliases: [Trandate, Normodyne]
    classes: [beta_blocker]
    routes: [iv, po]
    doses:
      - {for: hypertensive_emergency, route: iv, usual: 5-80 mg, every: 10 minutes, note: To a total of 300 mg}
      - {for: hypertensive_emergency, route: iv, usual: 0.5-10 mg/min}
      - {for: hypertensive_emergency, route: iv, age: child, usual: 0.2-1 mg/kg, max: 40 mg}
      - {for: hypertensive_emergency, route: iv, age: child, usual: 0.25-3 mg/kg/h}
      - {for: aortic_dissection, route: iv, usual: 10-80 mg}
      - {for: aortic_dissection, route: iv, usual: 0.5-10 mg/min}
      - {for: preeclampsia, route: iv, usual: 10-80 mg}
      - {for: preeclampsia, route: iv, usual: 0.5-10 mg/min}
      - {for: stroke, route: iv, usual: 10-80 mg}
      - {for: stroke, route: iv, usual: 0.5-10 mg/min}
      - {for: hypertension, route: po, usual: 100-400 mg, max: 1200 mg}
      - {for: preeclampsia, route: po, usual: 100-400 mg, max: 1200 mg}
    effects: {hr: -10, sbp: -20, dbp: -10, onset: 5 min, lasts: 180 min}
    about: Alpha and beta blocker for hypertensive emergencies, including in pregnancy.
    cautions: [Asthma, Heart block, Decompensated heart failure, Phaeochromocytoma before alpha blockade]
  - id: propranolol
    kind: drug
    name: propranolol
    aliases: [Inderal, Inderal LA]
    classes: [beta_blocker]
    routes: [po, iv]
    doses:
      - {for: thyroid_storm, route: po, usual: 20-80 mg, max: 120 mg, every: 4 to 6 hours}
      - {for: thyroid_storm, route: po, age: child, usual: 0.25-1 mg/kg, max: 80 mg}
      - {for: thyroid_storm, route: iv, usual: 0.5-3 mg}
      - {for: thyroid_storm, route: iv, age: child, usual: 0.01-0.15 mg/kg, max: 3 mg}
      - {for: hypertension, route: po, usual: 10-160 mg, max: 320 mg}
      - {for: tet_spell, route: iv, age: child, usual: 0.01-0.25 mg/kg, max: 3 mg}
    effects: {hr: -18, sbp: -10, onset: 10 min, lasts: 240 min}
    about: Non-selective beta blocker. In overdose it also widens the QRS and causes seizures.
    cautions: [Asthma, Low-output heart failure, Heart block]
  - id: atenolol
    kind: drug
    name: atenolol
    aliases: [Tenormin]
    classes: [beta_blocker]
    routes: [po]
    doses:
      - {for: hypertension, route: po, usual: 12.5-100 mg, every: 24 hours}
    renal: {below: 35, advice: Reduce the dose.}
    pregnancy: caution
    about: Beta-1 blocker cleared by the kidney.
    cautions: [Bradycardia]
  - id: bisoprolol
    kind: drug
    name: bisoprolol
    aliases: [Zebeta, Cardicor]
    classes: [beta_blocker]
    routes: [po]
    doses:
      - {for: hypertension, route: po, usual: 1.25-10 mg, max: 20 mg, every: 24 hours}
      - {for: atrial_fibrillation, route: po, usual: 1.25-10 mg, max: 20 mg, every: 24 hours}
    about: Beta-1 blocker for heart failure, rate control and hypertension.
    cautions: [Bradycardia]
  - id: carvedilol
    kind: drug
    name: carvedilol
    aliases: [Coreg]
    classes: [beta_blocker]
    routes: [po]
    doses:
      - {for: heart_failure, route: po, usual: 3.125-50 mg, max: 80 mg, every: 12 hours}
    about: Alpha and beta blocker for chronic heart failure.
    cautions: [Asthma, Decompensated heart failure]
  - id: nadolol
    kind: drug
    name: nadolol
    aliases: [Corgard]
    classes: [beta_blocker]
    routes: [po]
    doses:
      - {for: hypertension, route: po, usual: 20-160 mg, max: 320 mg, every: 24 hours}
    renal: {below: 50, advice: Lengthen the interval.}
    about: Long-acting non-selective beta blocker, also used for varices and long QT syndrome.
    cautions: [Asthma]
  - id: nebivolol
    kind: drug
    name: nebivolol
    aliases: [Bystolic, Nebilet]
    classes: [beta_blocker]
    routes: [po]
    doses:
      - {for: hypertension, route: po, usual: 2.5-40 mg, every: 24 hours}
    about: Beta-1 blocker that also dilates vessels.
    cautions: [Bradycardia]
  - id: diltiazem
    kind: drug
    name: diltiazem
    aliases: [Cardizem, dilt, Tiazac, Cartia XT, Tildiem, Adizem]
    classes: [nondihydropyridine]
    routes: [iv, po]
    doses:
      - {for: atrial_fibrillation, route: iv, usual: 0.1-0.35 mg/kg, note: "0.25 mg/kg, then 0.35 mg/kg after 15 minutes"}
      - {for: atrial_fibrillation, route: iv, usual: 5-35 mg}
      - {for: atrial_fibrillation, route: iv, usual: 2.5-15 mg/h, max: 20 mg/h}
      - {for: svt, route: iv, usual: 0.1-0.35 mg/kg, note: "0.25 mg/kg, then 0.35 mg/kg after 15 minutes"}
      - {for: svt, route: iv, usual: 5-35 mg}
      - {for: svt, route: iv, usual: 2.5-15 mg/h, max: 20 mg/h}
      - {for: aortic_dissection, route: iv, usual: 0.25-0.35 mg/kg}
      - {for: aortic_dissection, route: iv, usual: 5-15 mg/h}
      - {for: atrial_fibrillation, route: po, usual: 30-360 mg, max: 540 mg}
      - {for: hypertension, route: po, usual: 30-360 mg, max: 540 mg}
    min_age: 12 months
    effects: {hr: -25, sbp: -12, dbp: -6, onset: 4 min, lasts: 150 min}
    about: Slows the AV node to control the rate in atrial fibrillation and flutter.
    cautions: [Reduced ejection fraction, Pre-excited atrial fibrillation, Wide-complex tachycardia, Hypotension]
  - id: verapamil
    kind: drug
    name: verapamil
    aliases: [Calan, Isoptin, Verelan, Securon]
    classes: [nondihydropyridine]
    routes: [iv, po]
    doses:
      - {for: svt, route: iv, usual: 2.5-10 mg}
      - {for: svt, route: iv, usual: 0.075-0.15 mg/kg}
      - {for: svt, route: iv, age: child, usual: 0.1-0.3 mg/kg, max: 10 mg}
      - {for: atrial_fibrillation, route: iv, usual: 2.5-10 mg}
      - {for: atrial_fibrillation, route: iv, usual: 0.075-0.15 mg/kg}
      - {for: atrial_fibrillation, route: iv, age: child, usual: 0.1-0.3 mg/kg, max: 10 mg}
      - {for: hypertension, route: po, usual: 40-480 mg}
    min_age: 12 months
    effects: {hr: -25, sbp: -15, dbp: -8, onset: 4 min, lasts: 150 min}
    about: AV nodal blocker with a marked negative inotropic effect.
    cautions: [Infants, Reduced ejection fraction, Wide-complex tachycardia, Use with a beta blocker]
  - id: nicardipine
    kind: drug
    name: nicardipine
    aliases: [Cardene]
    classes: [dihydropyridine]
    routes: [iv]
    titrated: true
    doses:
      - {for: hypertensive_emergency, route: iv, usual: 2.5-15 mg/h}
      - {for: stroke, route: iv, usual: 2.5-15 mg/h}
      - {for: aortic_dissection, route: iv, usual: 2.5-15 mg/h}
      - {for: preeclampsia, route: iv, usual: 2.5-15 mg/h}
      - {for: hypertensive_emergency, route: iv, age: child, usual: 0.5-4 mcg/kg/min}
    effects: {sbp: -25, dbp: -12, hr: 5, onset: 10 min, lasts: 60 min}
    about: Titratable arterial dilator.
    cautions: [Severe aortic stenosis, "In aortic dissection, control the heart rate first"]
  - id: clevidipine
    kind: drug
    name: clevidipine
    aliases: [Cleviprex]
    classes: [dihydropyridine]
    routes: [iv]
    titrated: true
    doses:
      - {for: hypertensive_emergency, route: iv, usual: 1-21 mg/h, max: 32 mg/h}
      - {for: stroke, route: iv, usual: 1-21 mg/h, max: 32 mg/h}
      - {for: aortic_dissection, route: iv, usual: 1-21 mg/h, max: 32 mg/h}
    effects: {sbp: -25, dbp: -12, hr: 5, onset: 3 min, lasts: 15 min}
    about: Very short-acting arterial dilator in a lipid emulsion.
    cautions: [Soy or egg allergy, Severe aortic stenosis]
  - id: amlodipine
    kind: drug
    name: amlodipine
    aliases: [Norvasc, Istin, amlodipine besylate]
    classes: [dihydropyridine]
    routes: [po]
    doses:
      - {for: hypertension, route: po, usual: 2.5-10 mg, every: 24 hours}
      - {for: hypertension, route: po, age: child, usual: 0.05-0.3 mg/kg, max: 10 mg}
    about: Long-acting antihypertensive. Overdose causes prolonged vasodilatory shock.
  - id: nifedipine
    kind: drug
    name: nifedipine
    aliases: [Procardia, Procardia XL, Adalat]
    classes: [dihydropyridine]
    routes: [po]
    doses:
      - {for: preeclampsia, route: po, usual: 10-30 mg, every: 20 to 30 minutes}
      - {for: tocolysis, route: po, usual: 10-30 mg, every: 20 to 30 minutes}
      - {for: hypertension, route: po, usual: 20-90 mg, max: 120 mg, note: Extended release}
      - {for: altitude_illness, route: po, usual: 20-90 mg, max: 120 mg, note: Extended release}
    effects: {sbp: -18, dbp: -10, hr: 6, onset: 20 min, lasts: 300 min}
    about: Arterial dilator for severe hypertension in pregnancy, preterm labour and altitude pulmonary oedema.
    cautions: ["Outside pregnancy, avoid the immediate-release form for hypertension"]
  - id: felodipine
    kind: drug
    name: felodipine
    aliases: [Plendil]
    classes: [dihydropyridine]
    routes: [po]
    doses:
      - {for: hypertension, route: po, usual: 2.5-10 mg, max: 20 mg, every: 24 hours}
    about: Long-acting antihypertensive.
  - id: nimodipine
    kind: drug
    name: nimodipine
    aliases: [Nimotop, Nymalize]
    classes: [calcium_channel_blocker]
    routes: [po]
    doses:
      - {for: subarachnoid_hemorrhage, route: po, usual: 30-60 mg, every: 4 hours}
    about: Improves neurological outcome after aneurysmal subarachnoid haemorrhage.
    cautions: [Never inject the oral form, Hypotension]
