# Anticoagulants, antiplatelets and thrombolytics. Model-written, from memory, except for these, checked against
# excerpts of the pages named:
# - tenecteplase in myocardial infarction, full dose: drugs.com/dosage/tnkase.html
classes:
  - {id: antithrombotic, name: antithrombotic, aliases: [blood thinner, blood thinners]}
  - {id: anticoagulant, name: anticoagulant, classes: [antithrombotic], aliases: [anticoagulation, anticoagulants]}
  - {id: parenteral_anticoagulant, name: parenteral anticoagulant, classes: [anticoagulant], duplicate: true}
  - {id: oral_anticoagulant, name: oral anticoagulant, classes: [anticoagulant], duplicate: true}
  - {id: heparins, name: heparins, classes: [parenteral_anticoagulant], aliases: [heparin products], duplicate: true}
  - {id: lmwh, name: low-molecular-weight heparin, classes: [heparins]}
  - {id: doac, name: direct oral anticoagulant, classes: [oral_anticoagulant], aliases: [NOAC, DOACs]}
  - {id: factor_xa_inhibitor, name: oral factor Xa inhibitor, classes: [doac]}
  - {id: antiplatelet, name: antiplatelet, classes: [antithrombotic], aliases: [antiplatelets]}
  - {id: p2y12_inhibitor, name: P2Y12 inhibitor, classes: [antiplatelet], duplicate: true}
  - {id: glycoprotein_inhibitor, name: glycoprotein IIb/IIIa inhibitor, classes: [antiplatelet], duplicate: true}
  - {id: thrombolytic, name: thrombolytic, classes: [antithrombotic], aliases: [fibrinolytic, thrombolytics, thrombolysis, lytics], duplicate: true}
  - {id: salicylate, name: salicylate, aliases: [salicylates]}

items:
  - id: heparin
    kind: drug
    name: heparin
    aliases: [unfractionated heparin, UFH, heparin sodium]
    classes: [heparins]
    routes: [iv, sc]
    doses:
      - {for: acs, route: iv, usual: 50-70 units/kg, max: 5000 units, note: "Usually 60 units/kg to at most 4000 units, then 12 units/kg/h to at most 1000 units/h"}
      - {for: acs, route: iv, usual: 4000-5000 units}
      - {for: acs, route: iv, usual: 12-15 units/kg/h}
      - {for: acs, route: iv, usual: 800-1000 units/h}
      - {for: pci, route: iv, usual: 50-100 units/kg, max: 12000 units}
      - {for: vte, route: iv, usual: 70-100 units/kg, max: 10000 units, note: "Usually 80 units/kg, then 18 units/kg/h"}
      - {for: vte, route: iv, usual: 5000-10000 units}
      - {for: vte, route: iv, usual: 15-18 units/kg/h, max: 25 units/kg/h}
      - {for: vte, route: iv, usual: 1000-2000 units/h, max: 2500 units/h}
      - {for: limb_ischemia, route: iv, usual: 70-100 units/kg, max: 10000 units, note: "Usually 80 units/kg, then 18 units/kg/h"}
      - {for: limb_ischemia, route: iv, usual: 5000-10000 units}
      - {for: limb_ischemia, route: iv, usual: 15-18 units/kg/h, max: 25 units/kg/h}
      - {for: limb_ischemia, route: iv, usual: 1000-2000 units/h, max: 2500 units/h}
      - {for: vte, route: iv, age: child, usual: 50-100 units/kg, max: 10000 units}
      - {for: vte, route: iv, age: child, usual: 18-28 units/kg/h}
      - {for: atrial_fibrillation, route: iv, usual: 60-80 units/kg, max: 10000 units}
      - {for: atrial_fibrillation, route: iv, usual: 12-18 units/kg/h}
      - {for: vte, route: sc, usual: 250-333 units/kg}
      - {for: prophylaxis, route: sc, usual: 5000-7500 units, every: 8 to 12 hours}
    about: Potentiates antithrombin. Protamine reverses it.
    cautions: [Active bleeding, Past heparin-induced thrombocytopenia, Suspected aortic dissection]
  - id: enoxaparin
    kind: drug
    name: enoxaparin
    aliases: [Lovenox, Clexane, Inhixa, enoxaparin sodium]
    classes: [lmwh]
    routes: [sc, iv]
    doses:
      - {for: vte, route: sc, usual: 1-1.5 mg/kg, note: 1 mg/kg every 12 hours or 1.5 mg/kg daily}
      - {for: vte, route: sc, age: child, usual: 1-1.7 mg/kg}
      - {for: acs, route: sc, usual: 0.75-1 mg/kg, every: 12 hours}
      - {for: acs, route: iv, usual: 30 mg}
      - {for: acs, route: iv, usual: 0.3-0.75 mg/kg}
      - {for: atrial_fibrillation, route: sc, usual: 1-1.5 mg/kg}
      - {for: prophylaxis, route: sc, usual: 20-60 mg}
      - {for: prophylaxis, route: sc, age: child, usual: 0.5-0.75 mg/kg, max: 40 mg}
    renal: {below: 30, advice: "Give the treatment dose once a day, or use unfractionated heparin."}
    about: Low-molecular-weight heparin, safe in pregnancy. Protamine partly reverses it.
    cautions: [Active bleeding, Past heparin-induced thrombocytopenia, Spinal puncture]
  - id: dalteparin
    kind: drug
    name: dalteparin
    aliases: [Fragmin]
    classes: [lmwh]
    routes: [sc]
    doses:
      - {for: vte, route: sc, usual: 100-200 units/kg, max: 25000 units}
      - {for: vte, route: sc, age: child, usual: 100-150 units/kg}
      - {for: acs, route: sc, usual: 120 units/kg, max: 10000 units, every: 12 hours}
      - {for: prophylaxis, route: sc, usual: 2500-7500 units}
    renal: {below: 30, advice: Accumulates; consider unfractionated heparin.}
    about: Low-molecular-weight heparin.
    cautions: [Active bleeding, Past heparin-induced thrombocytopenia]
  - id: tinzaparin
    kind: drug
    name: tinzaparin
    aliases: [Innohep]
    classes: [lmwh]
    routes: [sc]
    doses:
      - {for: vte, route: sc, usual: 175 units/kg, every: 24 hours}
      - {for: prophylaxis, route: sc, usual: 3500-4500 units}
    renal: {below: 20, advice: Accumulates; consider unfractionated heparin.}
    about: Low-molecular-weight heparin.
    cautions: [Active bleeding, Past heparin-induced thrombocytopenia]
  - id: fondaparinux
    kind: drug
    name: fondaparinux
    aliases: [Arixtra]
    classes: [parenteral_anticoagulant]
    routes: [sc, iv]
    doses:
      - {for: acs, route: [sc, iv], usual: 2.5 mg, every: 24 hours}
      - {for: prophylaxis, route: [sc, iv], usual: 2.5 mg, every: 24 hours}
      - {for: vte, route: sc, usual: 5-10 mg, every: 24 hours}
      - {for: hit, route: sc, usual: 5-10 mg, every: 24 hours}
    renal: {below: 30, avoid: true, advice: Accumulates and has no antidote.}
    about: Synthetic factor Xa inhibitor that can be used after heparin-induced thrombocytopenia.
    cautions: [Active bleeding]
  - id: bivalirudin
    kind: drug
    name: bivalirudin
    aliases: [Angiomax, Angiox]
    classes: [parenteral_anticoagulant]
    routes: [iv]
    titrated: true
    doses:
      - {for: acs, route: iv, usual: 0.1-0.75 mg/kg}
      - {for: acs, route: iv, usual: 0.25-1.75 mg/kg/h}
      - {for: pci, route: iv, usual: 0.75 mg/kg}
      - {for: pci, route: iv, usual: 1-1.75 mg/kg/h}
      - {for: hit, route: iv, usual: 0.04-0.25 mg/kg/h}
      - {for: vte, route: iv, usual: 0.04-0.25 mg/kg/h}
    renal: {below: 30, advice: Reduce the rate.}
    about: Short-acting direct thrombin inhibitor.
    cautions: [Active bleeding]
  - id: argatroban
    kind: drug
    name: argatroban
    aliases: [Acova, Exembol]
    classes: [parenteral_anticoagulant]
    routes: [iv]
    titrated: true
    doses:
      - {for: hit, route: iv, usual: 0.2-2 mcg/kg/min, max: 10 mcg/kg/min}
      - {for: vte, route: iv, usual: 0.2-2 mcg/kg/min, max: 10 mcg/kg/min}
      - {for: pci, route: iv, usual: 350 mcg/kg}
      - {for: pci, route: iv, usual: 15-40 mcg/kg/min}
      - {for: acs, route: iv, usual: 350 mcg/kg}
      - {for: acs, route: iv, usual: 15-40 mcg/kg/min}
    about: Direct thrombin inhibitor for heparin-induced thrombocytopenia.
    cautions: [Liver failure, Raises the INR]
  - id: warfarin
    kind: drug
    name: warfarin
    aliases: [Coumadin, Jantoven, warfarin sodium, Marevan]
    classes: [oral_anticoagulant]
    routes: [po]
    doses:
      - {for: vte, route: po, usual: 0.5-10 mg, max: 20 mg, every: 24 hours}
      - {for: vte, route: po, age: child, usual: 0.05-0.2 mg/kg, max: 10 mg}
      - {for: atrial_fibrillation, route: po, usual: 0.5-10 mg, max: 20 mg, every: 24 hours}
      - {for: atrial_fibrillation, route: po, age: child, usual: 0.05-0.2 mg/kg, max: 10 mg}
    pregnancy: avoid
    about: Vitamin K antagonist. Prothrombin complex concentrate with vitamin K reverses it.
    cautions: [Active bleeding, "Many interactions, above all with antimicrobials"]
  - id: apixaban
    kind: drug
    name: apixaban
    aliases: [Eliquis]
    classes: [factor_xa_inhibitor]
    routes: [po]
    doses:
      - {for: vte, route: po, usual: 5-10 mg, every: 12 hours, note: 10 mg for the first seven days}
      - {for: atrial_fibrillation, route: po, usual: 2.5-5 mg, every: 12 hours}
      - {for: prophylaxis, route: po, usual: 2.5 mg, every: 12 hours}
    pregnancy: avoid
    about: Oral factor Xa inhibitor. A normal INR does not exclude its effect.
    cautions: [Active bleeding, Mechanical valve, Antiphospholipid syndrome]
  - id: rivaroxaban
    kind: drug
    name: rivaroxaban
    aliases: [Xarelto]
    classes: [factor_xa_inhibitor]
    routes: [po]
    doses:
      - {for: vte, route: po, usual: 15-20 mg, note: "15 mg twice a day for 21 days, then 20 mg daily, with food"}
      - {for: atrial_fibrillation, route: po, usual: 15-20 mg, every: 24 hours}
      - {for: prophylaxis, route: po, usual: 2.5-10 mg}
    renal: {below: 15, avoid: true, advice: Accumulates.}
    pregnancy: avoid
    about: Oral factor Xa inhibitor. A normal INR does not exclude its effect.
    cautions: [Active bleeding, Mechanical valve, Antiphospholipid syndrome]
  - id: edoxaban
    kind: drug
    name: edoxaban
    aliases: [Savaysa, Lixiana]
    classes: [factor_xa_inhibitor]
    routes: [po]
    doses:
      - {for: vte, route: po, usual: 30-60 mg, every: 24 hours}
      - {for: atrial_fibrillation, route: po, usual: 30-60 mg, every: 24 hours}
    renal: {below: 50, advice: Give 30 mg; avoid under 15 mL/min.}
    pregnancy: avoid
    about: Oral factor Xa inhibitor. A normal INR does not exclude its effect.
    cautions: [Active bleeding, Mechanical valve, Antiphospholipid syndrome]
  - id: dabigatran
    kind: drug
    name: dabigatran
    aliases: [Pradaxa, dabigatran etexilate]
    classes: [doac]
    routes: [po]
    doses:
      - {for: vte, route: po, usual: 75-150 mg, every: 12 hours}
      - {for: atrial_fibrillation, route: po, usual: 75-150 mg, every: 12 hours}
      - {for: prophylaxis, route: po, usual: 110-220 mg}
    renal: {below: 30, advice: Accumulates; reduce the dose or choose another drug.}
    pregnancy: avoid
    about: Oral thrombin inhibitor. Idarucizumab reverses it and dialysis removes it.
    cautions: [Active bleeding, Mechanical valve]
  - id: aspirin
    kind: drug
    name: aspirin
    aliases: [ASA, acetylsalicylic acid, Ecotrin, baby aspirin, Bayer aspirin, Disprin]
    classes: [antiplatelet, salicylate]
    routes: [po, pr, iv]
    doses:
      - {for: acs, route: [po, pr], usual: 150-325 mg, note: Chewed}
      - {for: acs, route: iv, usual: 75-500 mg}
      - {for: stroke, route: [po, pr], usual: 75-325 mg}
      - {for: prevention, route: po, usual: 75-325 mg, every: 24 hours}
      - {for: pain, route: [po, pr], usual: 300-1000 mg, every: 4 to 8 hours}
      - {for: pericarditis, route: [po, pr], usual: 300-1000 mg, every: 4 to 8 hours}
      - {for: kawasaki, route: po, age: child, usual: 3-25 mg/kg, max: 1000 mg}
    about: Irreversible platelet inhibitor. A child has it only for a specific reason, such as Kawasaki disease.
    cautions: [Active bleeding, Stroke before imaging, Aspirin-sensitive asthma, Reye syndrome in children]
  - id: clopidogrel
    kind: drug
    name: clopidogrel
    aliases: [Plavix]
    classes: [p2y12_inhibitor]
    routes: [po]
    doses:
      - {for: acs, route: po, usual: 75-600 mg, note: "Load with 300 to 600 mg; with fibrinolysis, 300 mg, or 75 mg over the age of 75"}
      - {for: stroke, route: po, usual: 75-600 mg, note: "Load with 300 to 600 mg; with fibrinolysis, 300 mg, or 75 mg over the age of 75"}
      - {for: prevention, route: po, usual: 75 mg, every: 24 hours}
    about: P2Y12 inhibitor; the one that is given with fibrinolysis.
    cautions: [Active bleeding]
  - id: ticagrelor
    kind: drug
    name: ticagrelor
    aliases: [Brilinta, Brilique]
    classes: [p2y12_inhibitor]
    routes: [po]
    doses:
      - {for: acs, route: po, usual: 180 mg}
      - {for: stroke, route: po, usual: 180 mg}
      - {for: prevention, route: po, usual: 60-90 mg, every: 12 hours}
    about: Reversible P2Y12 inhibitor.
    cautions: [Past intracranial haemorrhage, Causes dyspnoea and pauses]
  - id: prasugrel
    kind: drug
    name: prasugrel
    aliases: [Effient, Efient]
    classes: [p2y12_inhibitor]
    routes: [po]
    doses:
      - {for: acs, route: po, usual: 60 mg}
      - {for: prevention, route: po, usual: 5-10 mg, every: 24 hours}
    about: Potent P2Y12 inhibitor for coronary intervention.
    cautions: [Past stroke or TIA, Age 75 or over, Weight under 60 kg]
  - id: cangrelor
    kind: drug
    name: cangrelor
    aliases: [Kengreal]
    classes: [p2y12_inhibitor]
    routes: [iv]
    doses:
      - {for: acs, route: iv, usual: 30 mcg/kg}
      - {for: acs, route: iv, usual: 0.75-4 mcg/kg/min}
      - {for: pci, route: iv, usual: 30 mcg/kg}
      - {for: pci, route: iv, usual: 0.75-4 mcg/kg/min}
    about: Intravenous P2Y12 inhibitor that wears off within an hour.
    cautions: [Active bleeding]
  - id: eptifibatide
    kind: drug
    name: eptifibatide
    aliases: [Integrilin]
    classes: [glycoprotein_inhibitor]
    routes: [iv]
    doses:
      - {for: acs, route: iv, usual: 180 mcg/kg, max: 22.6 mg}
      - {for: acs, route: iv, usual: 1-2 mcg/kg/min}
      - {for: pci, route: iv, usual: 180 mcg/kg, max: 22.6 mg}
      - {for: pci, route: iv, usual: 1-2 mcg/kg/min}
    renal: {below: 50, advice: Halve the rate; avoid on dialysis.}
    about: Blocks platelet aggregation during coronary intervention.
    cautions: [Active bleeding, Thrombocytopenia]
  - id: tirofiban
    kind: drug
    name: tirofiban
    aliases: [Aggrastat]
    classes: [glycoprotein_inhibitor]
    routes: [iv]
    doses:
      - {for: acs, route: iv, usual: 25 mcg/kg}
      - {for: acs, route: iv, usual: 0.075-0.4 mcg/kg/min}
      - {for: pci, route: iv, usual: 25 mcg/kg}
      - {for: pci, route: iv, usual: 0.075-0.4 mcg/kg/min}
    renal: {below: 60, advice: Halve the rate.}
    about: Blocks platelet aggregation during coronary intervention.
    cautions: [Active bleeding, Thrombocytopenia]
  - id: dipyridamole
    kind: drug
    name: dipyridamole
    aliases: [Persantine, Persantin]
    classes: [antiplatelet]
    routes: [po]
    doses:
      - {for: prevention, route: po, usual: 50-200 mg}
    about: Antiplatelet and vasodilator.
    cautions: [Greatly strengthens adenosine]
  - id: cilostazol
    kind: drug
    name: cilostazol
    aliases: [Pletal]
    classes: [antiplatelet]
    routes: [po]
    doses:
      - {for: claudication, route: po, usual: 50-100 mg, every: 12 hours}
    about: Improves walking distance in claudication.
    cautions: [Heart failure]
  - id: alteplase
    kind: drug
    name: alteplase
    aliases: [tPA, t-PA, rtPA, rt-PA, Activase, Actilyse, tissue plasminogen activator]
    classes: [thrombolytic]
    routes: [iv]
    doses:
      - {for: stroke, route: iv, age: any, usual: 0.9 mg/kg, max: 90 mg, note: The total; a tenth as a bolus and the rest over an hour}
      - {for: stroke, route: iv, age: any, usual: 0.81 mg/kg, max: 81 mg, note: "The infusion, when ordered apart from the bolus"}
      - {for: stroke, route: iv, age: any, usual: 0.81 mg/kg/h, max: 81 mg/h}
      - {for: stroke_bolus, route: iv, age: any, usual: 0.09 mg/kg, max: 9 mg}
      - {for: pulmonary_embolism, route: iv, usual: 10-100 mg, note: "100 mg over two hours, or half of that"}
      - {for: pulmonary_embolism, route: iv, usual: 25-50 mg/h}
      - {for: pulmonary_embolism, route: iv, age: child, usual: 0.1-0.6 mg/kg/h, max: 50 mg/h}
      - {for: vte, route: iv, usual: 10-100 mg, note: "100 mg over two hours, or half of that"}
      - {for: vte, route: iv, usual: 25-50 mg/h}
      - {for: vte, route: iv, age: child, usual: 0.1-0.6 mg/kg/h, max: 50 mg/h}
      - {for: cardiac_arrest, route: iv, usual: 50-100 mg}
      - {for: cardiac_arrest, route: iv, age: child, usual: 0.5-1 mg/kg, max: 50 mg}
      - {for: acs, route: iv, usual: 15-100 mg, note: "15 mg, then 0.75 mg/kg over 30 minutes, then 0.5 mg/kg over an hour"}
      - {for: catheter_directed, route: iv, usual: 0.5-2 mg/h}
      - {for: catheter_occlusion, route: iv, age: any, usual: 0.5-2 mg}
    pregnancy: caution
    about: Dissolves clot by activating plasminogen.
    cautions: [Any past intracranial haemorrhage, Active bleeding or suspected aortic dissection,
      "Recent stroke, head injury or major surgery", Anticoagulation or uncontrolled hypertension]
  - id: tenecteplase
    kind: drug
    name: tenecteplase
    aliases: [TNK, TNKase, Metalyse, TNK-tPA]
    classes: [thrombolytic]
    routes: [iv]
    doses:
      - {for: stroke, route: iv, usual: 0.25 mg/kg, max: 25 mg, note: One bolus; about half the cardiac dose}
      - {for: acs, route: iv, usual: 15-50 mg, note: 30 to 50 mg by weight; half at 75 years or over}
      - {for: pulmonary_embolism, route: iv, usual: 30-50 mg}
      - {for: pulmonary_embolism, route: iv, usual: 0.5-0.6 mg/kg, max: 50 mg}
      - {for: vte, route: iv, usual: 30-50 mg}
      - {for: vte, route: iv, usual: 0.5-0.6 mg/kg, max: 50 mg}
      - {for: cardiac_arrest, route: iv, usual: 30-50 mg}
      - {for: cardiac_arrest, route: iv, usual: 0.5-0.6 mg/kg, max: 50 mg}
    pregnancy: caution
    about: Dissolves clot by activating plasminogen.
    cautions: [Any past intracranial haemorrhage, Active bleeding or suspected aortic dissection,
      "Recent stroke, head injury or major surgery", Anticoagulation or uncontrolled hypertension]
  - id: reteplase
    kind: drug
    name: reteplase
    aliases: [Retavase, Rapilysin]
    classes: [thrombolytic]
    routes: [iv]
    doses:
      - {for: acs, route: iv, usual: 10 units, note: "Two boluses, 30 minutes apart"}
      - {for: pulmonary_embolism, route: iv, usual: 10 units, note: "Two boluses, 30 minutes apart"}
    pregnancy: caution
    about: Dissolves clot by activating plasminogen.
    cautions: [Any past intracranial haemorrhage, Active bleeding or suspected aortic dissection,
      "Recent stroke, head injury or major surgery", Anticoagulation or uncontrolled hypertension]
  - id: streptokinase
    kind: drug
    name: streptokinase
    aliases: [Streptase]
    classes: [thrombolytic]
    routes: [iv]
    doses:
      - {for: acs, route: iv, usual: 1500000 units}
      - {for: pulmonary_embolism, route: iv, usual: 250000-1500000 units}
      - {for: pulmonary_embolism, route: iv, usual: 100000 units/h}
    pregnancy: caution
    about: Dissolves clot by activating plasminogen.
    cautions: [Any past intracranial haemorrhage, Active bleeding or suspected aortic dissection,
      "Recent stroke, head injury or major surgery", Anticoagulation or uncontrolled hypertension]
