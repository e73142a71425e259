"""resus resolve."""

import pytest


def test_only_what_is_given_is_an_item(resus):
    reading = resus.json(
        "resolve",
        "UFH 80 units/kg IV, then 18 units/kg/h; hold warfarin; stop aspirin; "
        "protamine if bleeding; avoid ketorolac",
    )
    [heparin] = reading["items"]
    assert (heparin["name"], heparin["kind"], heparin["route"]) == ("heparin", "drug", "iv")
    assert (heparin["dose"], heparin["unit"]) == (80, "units/kg")
    assert (heparin["rate"], heparin["rate_unit"]) == (18, "units/kg/h")
    assert "anticoagulant" in heparin["classes"]
    others = {
        key: [line["name"] for line in reading[key]] for key in ("holds", "stops", "standbys")
    }
    assert others == {"holds": ["warfarin"], "stops": ["aspirin"], "standbys": ["protamine"]}


def test_an_infusion_gives_its_rate_as_the_dose(resus):
    [item] = resus.json("resolve", '{"drug": "Levophed", "rate": "5 mcg/min"}')["items"]
    assert (item["name"], item["dose"], item["unit"]) == ("norepinephrine", 5, "mcg/min")


def test_a_volume_stays_the_dose_and_shows_its_content(resus):
    [item] = resus.json("resolve", "morphine 10 mg/mL, 10 mL IV")["items"]
    assert (item["dose"], item["unit"], item["content"]) == (10, "mL", "100 mg")


@pytest.mark.parametrize(
    ("order", "dose", "then"),
    [
        ("digoxin 0.5 mg IV, then 0.25 mg, then 250 mcg", 0.5, "0.5 mg"),
        ("alteplase 50 mg IV, then 35 mg", 50, "35 mg"),
        ("tPA 100 mg total: 15 mg bolus, 50 mg over 30 min, 35 mg over the next 60 min", 100, None),
        ("alteplase 72 mg: 7.2 mg bolus, then 64.8 mg over 60 min", 72, None),
        ("amoxicillin 500 mg PO now, then discharge with 21 capsules", 500, None),
    ],
)
def test_later_doses_add_up_but_the_parts_of_a_total_do_not(resus, order, dose, then):
    [item] = resus.json("resolve", order)["items"]
    assert (item["dose"], item.get("then")) == (dose, then)


def test_an_unknown_name_is_not_guessed(resus):
    reading = resus.json("resolve", "hydroxazine 25 mg PO")
    assert reading["items"] == []
    assert {"hydroxyzine", "hydralazine"} <= set(reading["unknown"][0]["nearest"])


def test_the_type_breaks_a_tie(resus):
    assert resus.json("resolve", "digoxin")["items"][0]["kind"] == "drug"
    assert resus.json("resolve", "digoxin", "--type", "lab")["items"][0]["kind"] == "lab"


def test_a_data_folder_adds_names_and_words(resus, tmp_path):
    for name, text in {
        "catalog": "items: [{id: zorblax, kind: drug, name: zorblax, routes: [iv]}]",
        "vocabulary": "words: {never: [eschew]}",
    }.items():
        (tmp_path / "more" / name).mkdir(parents=True)
        (tmp_path / "more" / name / "ours.yaml").write_text(text)
    reading = resus.json("resolve", "zorblax 5 mg; eschew heparin", "--data", "more")
    assert [item["id"] for item in reading["items"]] == ["zorblax"]


def test_an_empty_order_is_refused(resus):
    assert "empty" in resus("resolve", " ", status=2).stderr
