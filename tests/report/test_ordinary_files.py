"""Files as people keep them: printed, in JSON, in two parts, or worded differently on each side."""

import io
import json

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook
from sklearn import metrics as sk
from statsmodels.stats.contingency_tables import mcnemar

from confusionlab.reading import json_cases


def text(rows):
    return rows.replace(" / ", "\n") + "\n"


def cells(result):
    return [result[cell] for cell in ("tp", "fp", "fn", "tn")]


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


CARET = """Confusion Matrix and Statistics

          Reference
Prediction  no yes
       no   50   3
       yes   7  40

               Accuracy : 0.9
                 95% CI : (0.8238, 0.951)
       'Positive' Class : {}
"""
WEKA = """Correctly Classified Instances          90               90      %

=== Confusion Matrix ===

  a  b   <-- classified as
 50  7 |  a = no
  3 40 |  b = yes
"""
SAYS_ITS_AXIS = {
    "empty corner": "n=100,Predicted: NO,Predicted: YES, / Actual: NO,50,7,57 / "
    "Actual: YES,3,40,43 / ,53,47,",
    "named margins": ",Predicted no,Predicted yes,Total actual / Actual no,50,7,57 / "
    "Actual yes,3,40,43 / Total predicted,53,47,100",
    "stacked": "True positive,40 / False positive,7 / False negative,3 / True negative,50",
    "stacked, with more": "metric,value / TP,40 / FP,7 / FN,3 / TN,50 / Accuracy,0.9",
    "stacked, with shares": ",n,% / TP,40,40% / FP,7,7% / FN,3,3% / TN,50,50%",
    "in a sentence": "We found TP = 40, FP = 7, FN = 3 and TN = 50.",
    "one object": '{"tp": 40, "fp": 7, "fn": 3, "tn": 50, "auc": 0.9}',
    "caret": CARET.format("yes"),
    "caret in knitr": "".join(f"## {line}\n" for line in CARET.splitlines()[:7]),
    "Weka": WEKA,
    "Markdown": "Results, in full / | | Pred no | Pred yes | / |:--|--:|--:| / "
    "| **Actual no** | 50 | 7 | / | **Actual yes** | 3 | 40 |",
    "Markdown, unboxed": "actual | no | yes / --- | --- | --- / no | 50 | 7 / yes | 3 | 40",
    "ruled": "+--------+----+-----+ / | actual | no | yes | / +========+====+=====+ / "
    "| no | 50 | 7 | / +--------+----+-----+ / | yes | 3 | 40 | / +--------+----+-----+",
    "boxed": "┌────────┬────┬─────┐ / │ actual │ no │ yes │ / ├────────┼────┼─────┤ / "
    "│ no │ 50 │ 7 │ / │ yes │ 3 │ 40 │ / └────────┴────┴─────┘",
    "lined up": "            Predicted no  Predicted yes / ----------  ------------  ------- / "
    "Actual no             50              7 / Actual yes             3             40",
    "LaTeX": r"\begin{tabular}{lrr} / \hline / actual & no & yes \\ \hline / no & 50 & 7 \\ / "
    r"yes & 3 & \textbf{40} \\ / \end{tabular}",
    "initials": ",P_no,P_yes, / A_no,50,7, / A_yes,3,40,",
    "predicted as": ",predicted.as.no,predicted.as.yes / no,50,7 / yes,3,40",
    "said in a title": "Rows = Actual, Columns = Predicted / [[50  7] /  [ 3 40]]",
    "among other output": "Run 3, of 5 / True \\ Pred /      no yes / no  50  7 / yes 3 40 / Done.",
    "pandas' index": ",actual,no,yes / 0,no,50,7 / 1,yes,3,40",
    "with shares": "actual,no,yes / no,50 (88%),7 (12%) / yes,3 (7%),40 (93%)",
    "right and wrong": "actual,no,yes,Correct,Errors / no,50,7,50,7 / yes,3,40,40,3",
    "remarks": "actual,no,yes,Remarks / no,50,7,checked / yes,3,40,",
    "recall": ",no,yes,Recall / no,50,7,0.877 / yes,3,40,0.930",
    "support": ",no,yes,Support / no,50,7,57 / yes,3,40,43",
    "rates all round": "actual,no,yes,Precision,Recall,F1,Support / no,50,7,94%,88%,.91,57 / "
    "yes,3,40,85%,93%,.89,43 / Accuracy,0.9,,,,,",
    "recall below": ",no,yes / no,50,3 / yes,7,40 / Recall,0.877,0.930",
}


@pytest.mark.parametrize("shape", SAYS_ITS_AXIS)
def test_a_matrix_that_says_its_axis(report, shape):
    assert cells(report(text(SAYS_ITS_AXIS[shape]))) == [40, 7, 3, 50]


def test_carets_own_positive_class(report):
    assert cells(report(CARET.format("no"))) == [50, 3, 7, 40]


@pytest.mark.parametrize(
    "content",
    [
        "[[50  7]\n [ 3 40]]\n",
        "array([[50,  7],\n       [ 3, 40]], dtype=int64)",
        "tensor([[50.,  7.],\n        [ 3., 40.]])",
        "[\n  [50, 7],\n  [3, 40]\n]\n",
        "Accuracy: 0.9\nConfusion matrix:\n [[50  7]\n [ 3 40]]\n\n   precision  recall\n",
        '{"accuracy": 0.9, "labels": [0, 1], "confusion_matrix": [[50, 7], [3, 40]]}',
        ",Prediksi no,Prediksi yes\nAktual no,50,7\nAktual yes,3,40\n",
        "| | no | yes |\n|---|---|---|\n| no | 50 | 7 |\n| yes | 3 | 40 |\n",
    ],
)
def test_a_printed_matrix_that_does_not(report, ways, content):
    actual, predicted, _ = (report(content, *way) for way in ways(content))
    assert (cells(actual), cells(predicted)) == ([40, 7, 3, 50], [40, 3, 7, 50])


def test_numpy_wraps_a_wide_matrix_and_cuts_a_larger_one_short(report, refusal):
    matrix = np.random.default_rng(0).integers(1000, size=(30, 30))
    assert report(str(matrix), "--matrix", "actual")["counts"] == matrix.tolist()
    assert "'...'" in refusal(str(np.ones((40, 40), dtype=int)))
    assert "holds 2 matrices" in refusal("[[1 2]\n [3 4]]\n[[5 6]\n [7 8]]\n")


def test_totals_that_are_formulas(report, refusal):
    rows = [
        ["actual", "no", "yes", "Total"],
        ["no", 50, 7, "=SUM(B2:C2)"],
        ["yes", 3, 40, "=B3+C3"],
    ]
    last = ["Total", "=SUM(B2:B3)", "=SUM($C$2:$C$3)", "=SUM(D2:D3)"]
    assert cells(report(workbook(*rows, last))) == [40, 7, 3, 50]
    assert "D4 is a formula" in refusal(workbook(*rows, [*last[:3], "=SUM(D2:D4)"]))


def test_numbered_classes_find_their_names(report):
    result = report(text(",Predicted_0,Predicted_1 / Class_0_dry,50,7 / Class_1_wet,3,40"))
    assert (result["positive"], cells(result)) == ("Class_1_wet", [40, 7, 3, 50])


def test_classes_can_be_paired(report, ways, refusal):
    table = text(",Diseased,Healthy / Test positive,40,25 / Test negative,10,925")
    right, turned, cross = (report(table, *way) for way in ways(table))
    assert (right["positive"], cells(right)) == ("Diseased", [40, 25, 10, 925])
    assert turned["metrics"]["accuracy"] == 0.035 and "test" in cross
    mail = text("actual,predicted / spam,1 / spam,1 / spam,0 / ham,0 / ham,0")
    for flags in (ways(mail)[0], ["--pair", "spam=1"], ["--pair", "1=spam, 0=ham"]):
        assert cells(report(mail, *flags)) == [2, 0, 1, 2]
    assert "The predictions are '0' and '1'" in refusal(mail, "--pair", "2=spam")


CASES = pd.DataFrame(
    {"id": range(1200), "actual": [1, 1, 0] * 400, "score": np.arange(1200) / 2000}
)


@pytest.mark.parametrize(
    "content",
    [
        CASES.to_json(orient="records", lines=True),
        CASES.to_json(orient="records", lines=True).replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        *(
            CASES.to_json(orient=x, indent=1)
            for x in ("records", "columns", "index", "split", "table")
        ),
        json.dumps(CASES.to_dict("list")),
        f"```json\n// run 2\n{CASES.to_json(orient='records', lines=True)}```\n",
    ],
    ids=lambda content: repr(content[:20]),
)
def test_json_gives_what_csv_gives(report, content):
    result, expected = report(content), report(CASES.to_csv(index=False))
    assert (result["counts"], result["metrics"]) == (expected["counts"], expected["metrics"])


def test_keys_that_are_absent_nested_or_late(report):
    cases = [{"gold": {"label": True}, "pred": [1]}] * 600
    cases += [{"gold": {"label": False}, "pred": 1, "site": "b"}, {"gold": None, "pred": 0}]
    content = "\n".join(map(json.dumps, cases))
    assert (cells(result := report(content)), result["dropped"]) == ([600, 1, 0, 0], 1)
    assert report(content, "--by", "site")["n"] == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"actual": 1}\n{"actual": 0}\n{"actual": \n', "line 3, is not valid JSON"),
        ('{"actual": 1}\n[1]\n', "line 2: each case must be an object"),
        ('{"a":' * 25 + "1" + "}" * 25, "more than 20 deep"),
        ('{"a":' + "[" * 100_000, "more than 20 deep"),
        ("".join(f'{{"k{i}": 1}}\n' for i in range(1001)), "more than 1,000 different keys"),
        ('{"actual": ["a", "b"], "predicted": ["a"]}\n' * 2, "several labels"),
    ],
    ids=lambda content: repr(content[:20]),
)
def test_json_that_cannot_be_read(refusal, content, message):
    assert message in refusal(content)


def test_a_large_document_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(json_cases, "MOST_BYTES", 1000)
    assert "Save it as JSON Lines" in refusal(CASES.to_json(orient="records"))


@pytest.fixture
def second(tmp_path):
    def save(rows, name="second.csv"):
        (tmp_path / name).write_text(text(rows))
        return tmp_path / name

    return save


TRUTH = text("id,label / a,1 / b,1 / c,0 / d,0 / e,1")


@pytest.mark.parametrize("name", ["predicted", "label"])
@pytest.mark.parametrize("flags", [[], ["--on", "ID"]])
def test_two_files_are_joined_on_the_id(report, second, name, flags):
    path = second(f"id,{name} / e,0 / d,0 / c,0 / b,1 / a,0")
    assert cells(report(TRUTH, path, *flags)) == [1, 0, 2, 2]


def test_two_files_with_no_id_in_common(report, ways, second):
    path = second("case_id,score / e,.9 / d,.1 / c,.2 / b,.7 / a,.8")
    by_id, by_order = (cells(report(TRUTH, path, *way)) for way in ways(TRUTH, path))
    assert (by_id, by_order) == ([3, 0, 0, 2], [2, 1, 1, 1])


@pytest.mark.parametrize(
    ("ids", "message"),
    [
        ("abcdd", "the id 'd' twice, at line 5 and line 6"),
        ("abcd", "1 id with no partner in second.csv, first 'e' at line 6"),
        ("abcdefg", "second.csv has 2 ids with no partner"),
        ("abcd ", "no id at line 6"),
    ],
)
def test_ids_that_repeat_or_have_no_partner(refusal, second, ids, message):
    path = second("id,predicted" + "".join(f" / {each},1" for each in ids))
    assert message in refusal(TRUTH, path, "--on", "id")


@pytest.mark.parametrize("name", ["p_{}", "prob {}", "P({})", "logit_{}", "{}"])
def test_the_likeliest_class_is_the_prediction(report, name):
    rng, classes = np.random.default_rng(0), np.array(["cat", "dog", "fox"])
    chances, actual = rng.dirichlet([1, 1, 1], 50), rng.choice(classes[:2], 50)
    frame = pd.DataFrame(chances, columns=[name.format(each) for each in classes])
    expected = sk.confusion_matrix(actual, classes[chances.argmax(axis=1)])
    assert report(frame.assign(actual=actual).to_csv(index=False))["counts"] == expected.tolist()


def test_one_case_of_each_class_is_no_matrix(report):
    rows = "actual,p_cat,p_dog,p_fox / cat,.7,.2,.1 / dog,.1,.8,.1 / fox,.5,.2,.3"
    assert report(text(rows))["counts"] == [[1, 0, 0], [0, 1, 0], [1, 0, 0]]


@pytest.mark.parametrize("title", ["# TP: 1, FP: 1, FN: 0, TN: 1", "Matrix [[1 1] [0 1]]"])
def test_a_summary_above_the_cases_is_a_title(report, title):
    assert report(text(f"{title} / actual,score / 1,.9 / 0,.6 / 0,.1"))["metrics"]["auc"] == 1


def test_a_classification_report_has_no_counts(refusal):
    assert "confusion_matrix(" in refusal(sk.classification_report([0, 1, 1], [0, 1, 0]))


def test_of_two_probabilities_the_positive_classs_is_the_score(report):
    rows = text(
        "label,prob_{0},prob_{1} / {0},.8,.2 / {0},.7,.3 / {0},.4,.6 / {1},.1,.9 / {1},.45,.55"
    )
    for result in (report(rows.format(0, 1)), report(rows.format("a", "b"), "--positive", "b")):
        assert (cells(result), result["metrics"]["auc"]) == ([2, 1, 0, 2], pytest.approx(5 / 6))
    assert report(rows.format("a", "b"))["counts"] == [[2, 1], [0, 2]]


def test_an_infinite_score(report):
    content = text("actual,score / 1,inf / 1,2.5 / 1,0.4 / 0,0.5 / 0,0.1 / 0,-1")
    assert report(content)["metrics"]["auc"] == pytest.approx(8 / 9)
    assert report(content, "--threshold", 1000)["tp"] == 1


@pytest.mark.parametrize("words", [("1", "0"), ("yes", "no")])
def test_a_second_column_of_classes_gets_mcnemars_test(report, run, words):
    rows = ["1,1,{0}"] * 30 + ["1,1,{1}"] * 12 + ["0,1,{1}"] * 3 + ["0,1,{0}"] * 5
    content = "\n".join(["actual,predicted,old", *rows]).format(*words)
    test = report(content, "--compare", "old")["comparison"]
    assert (test["counts"], test["accuracies"]) == ([[30, 12], [3, 5]], [42 / 50, 33 / 50])
    assert test["pvalue"] == pytest.approx(mcnemar([[30, 12], [3, 5]]).pvalue)
    assert "McNemar's exact test" in run(content, "--compare", "old").out


@pytest.mark.parametrize(
    "rows",
    [
        "patient_id,pred,score / 1,1,.9 / 1,0,.2 / 0,0,.1 / 0,1,.7",
        ",Unnamed: 0,pred / 0,0,1 / 1,1,0 / 0,0,0 / 1,1,1",
        "id,pred_a,pred_b / 1,1,1 / 2,0,1 / 3,0,0 / 4,1,1",
    ],
)
def test_neither_an_id_nor_a_prediction_is_offered_as_the_truth(refusal, rows):
    message = refusal(text(rows))
    assert "This is a guess" not in message and "another file" in message


def test_a_class_by_its_index_may_be_offered_as_the_truth(refusal):
    message = refusal(text("churn_idx,pred_label,count / 1,0,82 / 1,1,44 / 0,0,474 / 0,1,90"))
    assert "--actual churn_idx --predicted pred_label" in message


def test_the_picture_of_calibration(run, refusal, tmp_path):
    run(CASES.to_csv(), "--calibration", tmp_path / "out.svg")
    assert "Brier" in (tmp_path / "out.svg").read_text(encoding="utf-8")
    assert "from 0 to 1" in refusal("actual,score\n1,9\n0,4\n", "--calibration", tmp_path / "a.png")


def test_a_printed_matrix_keeps_a_last_class_that_is_never_predicted(report):
    found = report("   a  b\na 10  2\nb  3 40\nc  5  6\n", "--matrix", "actual")
    assert found["counts"] == [[10, 2, 0], [3, 40, 0], [5, 6, 0]]


@pytest.mark.parametrize(("title", "corner"), [("", ""), ("    Reference", "Prediction")])
def test_a_matrix_that_r_printed_in_two_parts_is_not_cut_to_its_corner(refusal, title, corner):
    first = f"{title}\n{corner}   a  b\na 10  2\nb  3 40\nc  5  6\nd  1  1\n"
    second = f"{title}\n{corner}   c  d\na  1  2\nb  3  4\nc 50  6\nd  1 60\n"
    assert "printed in several parts" in refusal(first + second, "--matrix", "actual")


def test_rs_own_table_among_other_output(report):
    table = "      predicted\nactual no yes\n   no  50   7\n   yes  3  40\n"
    assert cells(report(f"> table(a, b)\n{table}> mean(x)\n[1] 0.9\n")) == [40, 7, 3, 50]


THREE = "actual,0,1,2 / 0,.7,.2,.1 / 1,.2,.5,.3 / 2,.1,.2,.7 / 2,.1,.5,.4 / 0,.7,.2,.1"


def test_the_scores_of_class_0_are_not_suspected_of_being_counts(report):
    assert "--count" not in " ".join(report(text(THREE))["notes"])


def test_one_class_among_several_points_to_its_own_scores(report):
    assert "choose '2' with --score" in " ".join(report(text(THREE), "--positive", 2)["notes"])


def test_each_class_is_offered_as_the_one_that_scores_point_to(report, ways):
    content = text("actual,score / ill,.9 / ill,.4 / well,.5 / well,.1")
    assert [report(content, *way)["metrics"]["auc"] for way in ways(content)] == [0.75, 0.25]


def test_predicted_classes_compared_as_scores_are_remarked_on(report):
    content = text("actual,score,other / 1,.9,1 / 1,.4,0 / 0,.5,0 / 0,.1,0")
    found = report(content, "--score", "score", "--compare", "other")
    assert found["comparison"]["aucs"][1] == sk.balanced_accuracy_score([1, 1, 0, 0], [1, 0, 0, 0])
    assert "'other' has only two values" in " ".join(found["remarks"])


def test_an_empty_row_that_is_a_case_is_not_said_to_be_skipped(report):
    found = report(text("actual,predicted / a|b,a / , / b,b"), "--labels-split", "|")
    assert (found["n"], found["notes"]) == (3, ["Counted 1 empty row: no label is given."])
