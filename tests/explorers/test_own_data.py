import csv
import datetime
import io
import subprocess
import sys
from base64 import b64decode
from collections import Counter
from types import SimpleNamespace

import ipywidgets as w
import pytest
from openpyxl import Workbook

import confusionlab as cl
from confusionlab.cli import main
from confusionlab.explorers.own_data.sources import uploaded
from confusionlab.explorers.own_data.views import views_of
from confusionlab.report import SAMPLE

SCAN = "doctor;model;risk\nill;ill;0,9\nill;well;0,4\nwell;well;0,2\nwell;well;0,45\n"


def upload(mine, name, content, button="upload"):
    content = content if isinstance(content, bytes) else content.encode()
    file = {"name": name, "type": "", "size": len(content), "content": memoryview(content)}
    mine.controls[button].value = [file | {"last_modified": datetime.datetime.now(datetime.UTC)}]


def choose(mine, **values):
    for name, value in values.items():
        mine.controls[name].value = value


def press(mine, words):
    (button,) = (each for each in mine._ways.children if each.description == words)
    button.click()


def page(mine):
    return mine._repr_mimebundle_()["text/html"]


def cells(cm):
    return cm.tp, cm.fp, cm.fn, cm.tn


def test_it_runs_untouched_on_the_sample():
    with SAMPLE.open(encoding="utf-8") as file:
        pairs = Counter((row["actual"].lower(), row["predicted"]) for row in csv.DictReader(file))
    mine = cl.own_data()
    assert (mine.value.tp, mine.value.fn) == (pairs["spam", "spam"], pairs["spam", "genuine"])
    assert mine.value.dropped == pairs["", "spam"] + pairs["", "genuine"] > 0
    assert (repr(mine), page(mine)) == (repr(cl.own_data()), page(cl.own_data()))
    assert mine.scores is None and mine.groups == {}


def test_it_shows_what_the_command_prints(capsys):
    mine = cl.own_data(SAMPLE)
    choose(mine, score="score", positive="spam", by="inbox")
    main(["report", str(SAMPLE), "--score", "score", "--positive", "spam", "--by", "inbox"])
    assert repr(mine).split("\nNotes")[0] == capsys.readouterr().out.split("\nNotes")[0]


def test_from_upload_to_result_one_choice_at_a_time():
    mine = cl.own_data()
    upload(mine, "scan.csv", SCAN)
    assert "The columns are a guess" in page(mine) and "0,9, 0,4" in page(mine)
    assert [mine.controls[role].value for role in ("actual", "predicted")] == ["doctor", "model"]
    assert mine.value.counts.tolist() == [[1, 1], [0, 2]]
    choose(mine, score="risk")
    assert "Which class does a high score point to?" in page(mine)
    press(mine, "'ill'")
    assert mine.controls["positive"].value == "ill"
    assert cells(mine.value) == (1, 0, 1, 2) and mine.scores.auc == 0.75
    choose(mine, threshold=0.4)
    assert cells(mine.value) == (2, 1, 0, 1)
    choose(mine, predicted="model")
    assert mine.controls["score"].label == "(none)" and mine.scores is None


def test_a_bad_file_replaces_the_report_and_a_good_one_recovers(tmp_path):
    mine, path = cl.own_data(), tmp_path / "later.csv"
    choose(mine, path=f'"{path}"')
    assert "There is no file" in page(mine) and "Accuracy" not in page(mine)
    assert mine._explorer.children == ()
    upload(mine, "ok.csv", "y_true,y_pred\n1,1\n0,1\n")
    assert cells(mine.value) == (1, 1, 0, 0)
    path.write_text("actual,predicted\n0,0\n1,0\n", encoding="utf-8")
    choose(mine, path=str(path))
    assert cells(mine.value) == (0, 0, 1, 1)


def test_sheets():
    book, file = Workbook(), io.BytesIO()
    for title, rows in {
        "a": [["actual", "predicted"], [1, 1]],
        "b": [["y", "pred"], [1, 0]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    mine = cl.own_data()
    upload(mine, "book.xlsx", file.getvalue())
    assert (mine.controls["sheet"].value, mine.value.tp) == ("a", 1)
    assert "Use “Sheet” to read" in page(mine)
    choose(mine, predicted="actual")
    assert "Choose the column with “Actual”" in page(mine) and "Use “Sheet” to read" in page(mine)
    choose(mine, sheet="b")
    assert mine.value.fn == 1
    choose(mine, sheet="Sheet")
    assert "is empty" in page(mine)
    choose(mine, sheet="a")
    assert mine.value.tp == 1


def test_users_text_stays_text():
    mine = cl.own_data()
    upload(mine, "<i>.csv", "actual,predicted,<u>\n<b>,<B>,<s>\n$x$,<b>,<s>\n=1+1,$x$,x\n")
    choose(mine, by="<u>")
    assert "&lt;b&gt;" in page(mine)
    assert not any(tag in page(mine).lower() for tag in ("<b>", "<i>", "<u>", "<s>"))
    upload(mine, "a.csv", "<b>,<i>\nx,y\n")
    assert "&lt;b&gt;" in page(mine) and "<b>" not in page(mine)


@pytest.mark.parametrize(
    ("settings", "views"),
    [
        ({"score": "score", "by": "inbox"}, 6),
        ({"positive": None}, 2),
        ({"positive": None, "by": "inbox"}, 3),
        ({"rows": "actual", "columns": "predicted", "by": "inbox"}, 3),
    ],
)
def test_every_view_is_an_explorer(settings, views):
    mine = cl.own_data()
    choose(mine, **settings)
    assert len(mine._view.options) == views
    for view in mine._view.options:
        mine._view.value = view
        (shown,) = mine._explorer.children
        assert isinstance(shown, w.VBox), shown.value


def test_a_reading_option_reads_the_file_again():
    mine = cl.own_data()
    upload(mine, "a.csv", "actual,predicted\nда,да\nнет,да\n".encode("cp1251"))
    press(mine, "'да нет' (Cyrillic)")
    assert list(mine.value.labels) == ["да", "нет"]


def test_counts_a_matrix_and_a_cross_table():
    mine = cl.own_data()
    upload(mine, "a.csv", "actual,predicted,weight\n1,1,40\n1,0,10\n0,1,5\n0,0,45\n")
    assert cells(mine.value) == (40, 5, 10, 45)
    choose(mine, count="none")
    assert mine.value.n == 4
    upload(mine, "b.csv", ",no,yes\nno,50,2\nyes,7,21\n")
    press(mine, "The predicted classes, as in R's caret")
    assert cells(mine.value) == (21, 7, 2, 50)
    choose(mine, matrix="actual")
    assert cells(mine.value) == (21, 2, 7, 50)
    choose(mine, matrix="cross")
    assert mine.value.odds_ratio == 75


def test_a_pasted_table_whose_classes_are_paired_by_a_button():
    mine = cl.own_data()
    choose(mine, paste="\tDiseased\tHealthy\nTest positive\t40\t25\nTest negative\t10\t925")
    press(mine, "'negative' means 'Healthy', 'positive' means 'Diseased'")
    assert cells(mine.value) == (40, 25, 10, 925) and mine._ways.children == ()
    choose(mine, paste="[[50  7]\n [ 3 40]]")
    press(mine, "The actual classes, as in scikit-learn")
    assert cells(mine.value) == (40, 7, 3, 50) and mine.controls["pair"].value == ""
    choose(mine, example="cases")
    assert mine.value == cl.own_data().value and mine.controls["paste"].value == ""


def test_two_files(tmp_path):
    truth, guesses = "case,label\na,1\nb,0\nc,1\n", "case,label\nc,0\na,1\nb,0\n"
    mine = cl.own_data()
    upload(mine, "truth.csv", truth)
    upload(mine, "mine.csv", guesses, "second_upload")
    press(mine, "The same 'case'")
    assert cells(mine.value) == (1, 0, 1, 1)
    upload(mine, "both.csv", "actual,predicted\n1,1\n")
    assert mine.value.n == 1
    (first := tmp_path / "submission.csv").write_text(guesses)
    (second := tmp_path / "b.csv").write_text(truth)
    assert cells(cl.own_data(first, second, on="case").value) == (1, 0, 1, 1)


def test_a_threshold_is_read_as_on_a_card():
    mine = cl.own_data(score="score")
    for typed in ("0,3", "30%", "3/10"):
        choose(mine, threshold=typed)
        assert mine.value == mine.scores.at(0.3)
    choose(mine, threshold="high")
    assert "“Threshold” could not be read" in page(mine)
    choose(mine, threshold="")
    assert mine.value == mine.scores.at(0.5)


def test_there_is_an_example_of_each_shape():
    mine = cl.own_data()
    choose(mine, example="counts", by="department")
    assert mine.value.counts.tolist() == [[1198, 1493], [557, 1278]]  # R's UCBAdmissions
    assert "Pooling reverses" in page(mine)
    choose(mine, example="a matrix", positive="abnormal")
    assert cells(mine.value) == cells(cl.examples.liver_scan)
    choose(mine, example="cases")
    assert mine.value == cl.own_data().value


def test_choices_in_code_are_followed_or_refused_and_never_guessed(tmp_path):
    (path := tmp_path / "scan.csv").write_text(SCAN)
    mine = cl.own_data(path, actual="DOCTOR", score=3, positive="ill", threshold=0.4)
    assert cells(mine.value) == (2, 1, 0, 1) and mine.controls["score"].value == "risk"
    for choices in ({}, {"actual": "doctor", "predicted": "model", "positive": "sick"}):
        with pytest.raises(ValueError, match="no result yet"):
            _ = cl.own_data(path, **choices).value
    with pytest.raises(TypeError, match="no option 'group'"):
        cl.own_data(path, group="x")


def test_the_explorers_start_at_the_reports_threshold():
    mine = cl.own_data()
    upload(mine, "lab.csv", "actual,score\n0,0.3\n0,11\n0,13.5\n1,14\n0,20\n1,300\n1,12769\n")
    choose(mine, threshold=14)
    for view in ("Threshold", "Curves"):
        explorer = views_of(mine._report)[view]()
        explorer._reset_button.click()
        assert cells(explorer.value) == cells(mine.value) == (3, 1, 0, 3)


def test_an_upload_is_a_copy_and_is_not_saved_with_the_notebook():
    mine = cl.own_data()
    assert "keeps only this first report" in page(mine)
    upload(mine, "a.csv", "actual,predicted\n1,1\n")
    mine._again.click()
    assert "upload it again" in mine._notice.value and mine.value.tp == 1
    upload(mine, "a.csv", "actual,predicted\n1,1\n1,1\n")
    assert mine._notice.value == ""
    saved = b64decode(mine._link.value.split("base64,")[1].split('"')[0]).decode()
    assert "TP 2" in saved


def test_a_new_file_resets_the_options_and_a_bad_sheet_leaves_the_others():
    book, file = Workbook(), io.BytesIO()
    for sheet, value in ((book.active, "=1+0"), (book.create_sheet("good"), "YES")):
        for row in (["actual", "predicted"], ["yes", value], ["no", "no"]):
            sheet.append(row)
    book.save(file)
    mine = cl.own_data()
    choose(mine, exact_labels=True)
    upload(mine, "book.xlsx", file.getvalue())
    assert "no stored value" in page(mine) and mine.controls["sheet"].layout.display is None
    choose(mine, sheet="good")
    assert mine.value.tp == 1


def test_the_value_of_an_upload_in_ipywidgets_7():
    button = SimpleNamespace(value={"a.csv": {"metadata": {"name": "a.csv"}, "content": b"x"}})
    assert uploaded(button) == ("a.csv", b"x")


def test_it_needs_nothing_that_a_browser_lacks():
    program = """
import sys, threading
sys.modules.update(scipy=None, matplotlib=None, pandas=None, sklearn=None)
threading.Thread.start = None
import confusionlab as cl
for choices in ({"score": "score"}, {"rows": "actual", "columns": "predicted"}):
    mine = cl.own_data(by="inbox", **choices)
    assert mine.value.n and mine._repr_mimebundle_()
    for mine._view.value in mine._view.options:
        assert mine._explorer.children[0].children
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def every_view_draws(mine):
    for view in mine._view.options:
        mine._view.value = view
        assert "no picture" not in getattr(mine._explorer.children[0], "value", ""), view
    return list(mine._view.options)


def test_several_labels_and_a_detector_are_one_button_away():
    mine = cl.own_data()
    upload(mine, "tags.csv", "actual,predicted\na|b,a\nb,b\na|c,a|c\nc,b|c\n")
    press(mine, "Yes, with '|' between them")
    assert (mine.value.labels, mine.value.exact_match) == (("a", "b", "c"), 0.5)
    assert every_view_draws(mine) == ["Labels"]
    choose(mine, positive="b")
    assert cells(mine.value) == (1, 1, 1, 1)

    upload(mine, "boxes.csv", "actual,a,b,background\na,80,5,15\nb,4,70,26\nbackground,12,9,0\n")
    press(mine, "Yes, so leave it out of the averages")
    assert round(mine.value.average("f1"), 3) == 0.789
    assert every_view_draws(mine) == ["Matrix", "Averages"]
    choose(mine, positive="a")
    assert cells(mine.value) == (80, 16, 20, None)
    assert every_view_draws(mine) == ["Matrix"]


def test_a_judge_with_clusters_and_two_positive_classes(tmp_path):
    rows = list(zip(*cl.examples.xstest.values(), strict=True))
    rows = [(*row[:6], row[6] if row[1] % 2 else "", *row[7:]) for row in rows]
    with (path := tmp_path / "replies.csv").open("w", newline="") as file:
        csv.writer(file).writerows([list(cl.examples.xstest), *rows])
    positive = "refused,partly refused"
    mine = cl.own_data(path, actual="people", predicted="gpt4_judge", positive=positive)
    choose(mine, cluster="prompt", by="model")
    assert (mine.value.names[0], mine.value.clusters) == ("refused or partly refused", 225)
    assert "The cases with no true label" in page(mine)
    assert every_view_draws(mine) == ["Matrix", "Base rates", "Groups"]


def test_several_columns_of_labels_are_compared(tmp_path):
    (path := tmp_path / "tags.csv").write_text("actual,predicted,x,y,g\na|b,a,a|b,b,u\nb,b,b,a,v\n")
    mine = cl.own_data(path, labels_split="|", compare="x,y")
    choose(mine, by="g")
    assert ["Exact", "match", "50.0%", "100%", "0%"] in map(str.split, repr(mine).splitlines())


@pytest.mark.parametrize(("threshold", "found"), [(None, 1), (0.3, 2)])
def test_of_two_probabilities_the_positive_one_is_the_score(tmp_path, threshold, found):
    path = tmp_path / "pets.csv"
    path.write_text("actual,p_cat,p_dog\ncat,.9,.1\ncat,.55,.45\ndog,.6,.4\ndog,.2,.8\n")
    mine = cl.own_data(path, positive="dog", threshold=threshold)
    assert (mine.value.tp, mine.scores.auc) == (found, 0.75)
