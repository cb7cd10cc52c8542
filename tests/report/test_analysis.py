"""What a report says, on files small enough to work out by hand."""

import json

import pytest

from confusionlab.pictures.topics.class_groups import classes_by_group
from confusionlab.reading import read_table
from confusionlab.report import Choices, analyse, as_html, as_json, as_text, said
from tests.support.pictures import layout_faults


def report(header, *groups, **choices):
    text = header + "\n" + "".join(f"{row}\n" * times for row, times in groups)
    return analyse(read_table("results.csv", content=text.encode()), Choices(**choices))


def test_sizes_and_the_baseline_count_actual_classes():
    found = report("actual,predicted", ("g2,g10", 5), ("g10,g10", 3), ("g1,g1", 1))
    result = json.loads("".join(as_json(found)))
    sizes = [(each["label"], each["n"]) for each in result["per_class"]]
    assert sizes == [("g1", 1), ("g2", 5), ("g10", 3)]
    assert result["baseline"] == {"label": "g2", "accuracy": 5 / 9}
    assert result["most_confused"] == [{"actual": "g2", "predicted": "g10", "n": 5}]
    assert "g10 3 37.5%" in " ".join(as_text(found).split())


def test_of_many_classes_the_worst_are_listed():
    found = report("actual,predicted", *((f"c{i},c{i}", 3) for i in range(31)), ("c30,c0", 9))
    assert as_text(found).split("lowest F1, of 31\n")[1].splitlines()[1].startswith("c0 ")


def test_each_group_has_its_own_auc():
    rows = ["1,0.9,a", "0,0.1,a", "1,0.2,b", "0,0.8,b"]
    found = report("actual,score,site", *((row, 1) for row in rows), by="site", threshold=2)
    assert [group.metrics["auc"].value for group in found.groups.values()] == [1, 0]
    assert found.cases.notes == ["The threshold is outside the scores, which run from 0.1 to 0.9."]


def test_a_difference_within_chance_is_not_called_one():
    rows = [("1,1,a", 6), ("1,0,a", 1), ("1,1,b", 5), ("0,0,b", 2), ("1,0,b", 0), ("0,0,a", 1)]
    words = " ".join(said(report("actual,predicted,site", *rows, by="site")))
    assert "the baseline is inside its 95% interval" in words and "is higher in" not in words


def test_too_many_groups_are_refused():
    with pytest.raises(ValueError, match="--by compares at most 200 groups"):
        report("actual,predicted,site", *((f"1,0,s{i}", 1) for i in range(201)), by="site")


def test_the_page_has_every_part_and_labels_stay_text():
    page = as_html(report("actual,predicted", ("<b>,<B>", 2), ("<b>,x", 1), ("x,y", 1)))
    for title in ("Remarks", "Notes", "Metrics", "Most confused pairs"):
        assert f"<strong>{title}</strong>" in page
    assert "&lt;B&gt;" in page and "<b>" not in page.lower()


def test_long_names_that_differ_at_the_end_are_told_apart():
    ward = "University Hospital of the North and its department of internal medicine: ward "
    found = report("actual,predicted,site", (f"1,1,{ward}1", 40), (f"1,0,{ward}2", 40), by="site")
    assert "ward 1 40" in " ".join(as_text(found).split())
    assert any("ward 1'" in each and "ward 2'" in each for each in said(found))


def test_the_picture_of_many_classes_by_group():
    rows = [("a,a,x", 3), ("a,b,x", 1), ("b,b,x", 1), ("c,c,y", 2), ("a,c,y", 2)]
    groups = report("actual,predicted,site", *rows, by="site").group_matrices
    recall, precision = (classes_by_group(groups, key) for key in ("recall", "precision"))
    assert "x: a 75.0%; b 100%; c undefined; Accuracy 80.0%." in recall.alt
    assert "y: a undefined; b undefined; c 50.0%" in precision.alt
    assert layout_faults(recall) == []
