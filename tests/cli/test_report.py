import io
import json
import random
import sys

import pytest
import tqdm
from sklearn import metrics as sk
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.stats.proportion import proportion_confint

from confusionlab.cli import main
from confusionlab.report import SAMPLE


def rows(header, *groups):
    """A CSV file's text from (row, how many times) pairs."""
    return header + "\n" + "".join(f"{row}\n" * times for row, times in groups)


LIVER = rows("actual,predicted", ("1,1", 231), ("0,1", 32), ("1,0", 27), ("0,0", 54))
PETS = rows("truth,prediction", ("cat,cat", 5), ("cat,dog", 2), ("dog,dog", 4), ("fox,dog", 1))


@pytest.fixture
def run(tmp_path, capsys):
    def report(content, *flags, status=0):
        path = tmp_path / "results.csv"
        path.write_text(content, encoding="utf-8")
        assert main(["report", str(path), *map(str, flags)]) == status
        return capsys.readouterr()

    return report


@pytest.fixture
def as_json(run):
    return lambda *args: json.loads(run(*args, "--json").out, parse_constant=pytest.fail)


@pytest.fixture
def as_text(run):
    return lambda *args: " ".join(run(*args).out.split())


def test_the_liver_scan(as_json, as_text):
    result = as_json(LIVER)
    assert [result[key] for key in ("n", "dropped", "positive")] == [344, 0, 1]
    assert [result[cell] for cell in ("tp", "fp", "fn", "tn")] == [231, 32, 27, 54]
    assert (result["labels"], result["counts"]) == ([1, 0], [[231, 27], [32, 54]])
    assert result["metrics"]["recall"] == result["metrics"]["sensitivity"] == 231 / 258
    wilson = proportion_confint(231, 258, method="wilson")
    assert result["intervals"]["sensitivity"] == pytest.approx(wilson)
    text = as_text(LIVER)
    assert f"Sensitivity (recall) 89.5% {wilson[0]:.1%} to {wilson[1]:.1%}" in text
    assert "always guessing '1' has accuracy 75.0%" in text
    assert "Remarks" not in text


@pytest.mark.parametrize(
    "header",
    ["y_true,y_pred", "Truth,Prediction", "TRUE LABEL,Predicted label", "label,pred", "y,y_hat"],
)
def test_usual_names_need_no_flag(as_json, header):
    assert as_json(rows(header, ("1,0", 2), ("0,0", 1)))["fn"] == 2


def test_two_usual_names_are_not_chosen_between(run):
    message = run("actual,pred,prediction\n1,0,1\n", status=1).err
    assert "'pred' and 'prediction' could each" in message


def test_columns_by_name_in_any_case_or_by_number(as_json):
    content = rows("Study,one\nDoctor,Model", ("1,0", 2), ("0,0", 1))
    assert as_json(content, "--actual", "doctor", "--predicted", "MODEL")["fn"] == 2
    assert as_json("1,0\n1,0\n0,0\n", "--actual", 2, "--predicted", 1)["fp"] == 2


def test_undefined_is_null_and_explained(as_json, as_text):
    content = rows("actual,predicted", ("1,0", 2), ("0,0", 3))
    metrics = as_json(content)["metrics"]
    assert [metrics[key] for key in ("precision", "mcc", "recall", "f1")] == [None, None, 0, 0]
    text = as_text(content)
    assert "undefined, because no case is predicted positive" in text
    assert "no better than the baseline" in text
    assert "very few cases" in text


@pytest.mark.parametrize("word", ["0", "no", "FALSE"])
def test_one_class_is_still_two_by_two(as_json, word):
    assert as_json(rows("actual,predicted", (f"{word},{word}", 7)))["counts"] == [[0, 0], [0, 7]]


def test_a_metric_on_few_cases_is_named(as_text):
    text = as_text(rows("actual,predicted", ("1,1", 12), ("0,1", 40), ("0,0", 900)))
    assert "Sensitivity rests on very few cases: 12 actual positives" in text
    assert "Precision rests" not in text


def test_only_used_columns_drop_rows(run):
    content = "actual,predicted,note\n1,1,\nNA,maybe,x\n0,#N/A,x\n0,0,NA\n,1,x\n"
    output = run(content, "--json")
    result = json.loads(output.out)
    assert (result["n"], result["dropped"], result["tp"], result["tn"]) == (2, 3, 1, 1)
    assert "Left out 3 rows of 5" in output.err


def test_a_column_called_true_that_holds_true(as_json):
    assert as_json("true,pred\ntrue,true\nfalse,true\n")["counts"] == [[1, 0], [1, 0]]


def test_ratios_have_finite_intervals_and_the_log_method_is_an_option(as_json):
    content = "actual,predicted,n\n1,1,126\n1,0,6\n0,1,3\n0,0,82\n"
    usual, log = (as_json(content, *flags)["intervals"] for flags in ([], ["--log-intervals"]))
    assert usual["odds_ratio"] == pytest.approx([124, 3299], rel=0.005)  # R's, to three figures
    assert usual["lr_positive"] == pytest.approx([9.7, 79], rel=0.01)
    assert log["odds_ratio"] == pytest.approx(Table2x2([[126, 6], [3, 82]]).oddsratio_confint())


def test_probabilities_get_calibration_and_other_scores_do_not(as_json, as_text):
    actual, scores = [1, 0, 0, 0] * 20, [0.95, 0.95, 0.65, 0.25] * 20
    content = rows("actual,score", *((f"{a},{s}", 1) for a, s in zip(actual, scores, strict=True)))
    result = as_json(content)
    assert result["metrics"]["brier"] == pytest.approx(sk.brier_score_loss(actual, scores))
    assert result["metrics"]["log_loss"] == pytest.approx(sk.log_loss(actual, scores))
    bins = [(each["n"], each["observed"]) for each in result["calibration"]]
    assert bins == [(20, 0), (20, 0), (40, 0.5)]
    assert "the scores run high: they average 70.0%, but 25.0%" in as_text(content)
    assert "calibration" not in as_json("actual,score\n1,14\n0,3\n")


def test_groups_show_the_finding_about_compas(as_text):
    """ProPublica's two tables (Larson and others, 2016), and a small invented group."""
    tables = {"Black": (1369, 805, 532, 990), "White": (505, 349, 461, 1139), "z": (9, 2, 40, 90)}
    lines = [
        f"{race},{pair},{n}"
        for race, counts in tables.items()
        for pair, n in zip(["1,1", "0,1", "1,0", "0,0"], counts, strict=True)
    ]
    text = as_text("\n".join(["race,actual,predicted,n", *lines]), "--by", "race")
    assert "False positive rate is higher in 'Black' (44.8%) than in 'White' (23.5%)" in text
    assert "False negative rate is higher in 'White' (47.7%) than in 'Black' (28.0%)" in text


def test_spellings(as_json):
    content = "actual,predicted\nYes,yes \nYES,Yes\nNo,no.\nＹｅｓ,No\n"
    assert as_json(content)["counts"] == [[2, 1], [0, 1]]
    assert len(as_json(content, "--exact-labels")["labels"]) == 6


def test_many_classes_agree_with_scikit_learn(as_json):
    draw = random.Random(0)
    actual = draw.choices(["None", "Mild", "Severe"], [5, 3, 1], k=300)
    predicted = [label if draw.random() < 0.6 else draw.choice(actual) for label in actual]
    result = as_json(
        "actual,predicted\n" + "".join(f"{a},{p}\n" for a, p in zip(actual, predicted, strict=True))
    )
    assert result["counts"] == sk.confusion_matrix(actual, predicted).tolist()
    assert "tp" not in result
    for how in ("macro", "weighted"):
        expected = sk.precision_recall_fscore_support(actual, predicted, average=how)[:3]
        found = [result["metrics"][f"{how}_{key}"] for key in ("precision", "recall", "f1")]
        assert found == pytest.approx(expected)
    each = [entry["metrics"]["f1"] for entry in result["per_class"]]
    assert each == pytest.approx(sk.f1_score(actual, predicted, average=None))


def test_a_class_never_predicted_is_named(as_json, as_text):
    assert as_json(PETS)["metrics"]["macro_precision"] is None
    assert "Never predicted" in as_text(PETS)


def test_positive_picks_one_class_of_many(as_json):
    result = as_json(PETS, "--positive", "DOG")
    assert (result["labels"], result["counts"]) == (["dog", "not dog"], [[4, 0], [3, 5]])


def test_two_classes_with_no_obvious_positive(as_json, as_text):
    content = rows("actual,predicted", ("ill,ill", 3), ("well,ill", 1), ("well,well", 2))
    assert "positive" not in as_json(content)
    assert "Macro F1" in as_text(content) and "--positive" in as_text(content)
    assert as_json(content, "--positive", "well")["fn"] == 1


@pytest.mark.parametrize("name", ["score", "probability", "y_pred"])
def test_scores(as_json, name):
    actual, scores = [1, 0, 1, 0, 1, 0], [0.8, 0.5, 0.5, 0.1, 0.3, 0.35]
    lines = [f"{a};{s}\n".replace(".", ",") for a, s in zip(actual, scores, strict=True)]
    content = f"actual;{name}\n" + "".join(lines)
    result = as_json(content)
    assert (result["threshold"], result["tp"], result["fp"]) == (0.5, 2, 1)
    assert result["metrics"]["auc"] == pytest.approx(sk.roc_auc_score(actual, scores))
    precision = sk.average_precision_score(actual, scores)
    assert result["metrics"]["average_precision"] == pytest.approx(precision)
    assert as_json(content, "--threshold", "0,3")["counts"] == [[3, 0], [2, 1]]


def test_backward_scores_and_scores_that_are_not_probabilities(as_json, as_text):
    content = "actual,score\n1,10\n1,20\n0,30\n0,40\n0,50\n"
    assert as_json(content)["metrics"]["auc"] == 0
    assert as_json(content)["threshold"] == 40
    assert "run backwards" in as_text(content) and "not probabilities" in as_text(content)


def test_subgroups(as_json, as_text):
    content = rows("site,actual,predicted", ("b,1,1", 50), ("a,1,0", 45), ("A,1,1", 5), (",1,1", 2))
    result = as_json(content, "--by", "site")
    assert result["dropped"] == 2
    found = {group["group"]: group["metrics"]["sensitivity"] for group in result["groups"]}
    assert found == {"a": 0.1, "b": 1}
    assert "in 'a' (90.0%) than in 'b' (0%), so sensitivity is lower" in as_text(
        content, "--by", "site"
    )


def hundred_classes():
    pairs = [(f"c{i},c{i}", 3) for i in range(100)]
    return rows("actual,predicted", *pairs, ("c17,c71", 9), ("c5,c6", 2))


def test_a_hundred_classes_stay_readable(run):
    text = run(hundred_classes()).out
    assert "Most confused pairs Actual Predicted Cases c17 c71 9 c5 c6 2" in " ".join(text.split())
    assert max(map(len, text.splitlines())) <= 100 and text.count("\n") < 100


def numbered(count, row):
    return "actual,predicted\n" + "".join(row.format(i, i % 2) + "\n" for i in range(count))


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        (LIVER, ["--actual", "actaul"], "Did you mean 'actual'?"),
        (LIVER, ["--actual", "actual", "--predicted", "actual"], "chosen twice"),
        (LIVER, ["--threshold", 0.5], "--threshold applies to scores"),
        (PETS, ["--positive", "cow"], "the classes are 'cat', 'dog' and 'fox'"),
        ("actual,predicted\n", [], "no rows"),
        ("actual,predicted\n1,\n0,NA\n", [], "Every row"),
        ("actual,p\n1,0.9\n0,0.2\n", ["--predicted", "p"], "looks like scores"),
        ("actual,score\n1,0.9\n0,high\n", [], "line 3 has 'high'"),
        ("actual;score\n1;1,234\n0;987\n", [], "--decimal"),
        (LIVER, ["--on", "id"], "joins two files"),
        (numbered(300, "{0},{1}"), [], "'actual' has 300 different values"),
        (numbered(300, "{1},id{0}"), [], "'predicted' has 300 different values"),
        (numbered(30_000, "{1},id{0}"), [], "above 5,000"),
        (LIVER, ["--decimal", "x"], "--decimal must be"),
        (LIVER, ["--figure", "picture.doc"], "must end in"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_gives_one_line(run, content, flags, message):
    output = run(content, *flags, status=1)
    assert output.out == ""
    assert message in output.err and output.err.count("\n") == 1


@pytest.mark.parametrize("flags", [[], ["--score", "score"], ["--by", "inbox"]])
def test_figure(run, tmp_path, flags):
    content = SAMPLE.read_text(encoding="utf-8")
    run(content, "--positive", "spam", "--figure", tmp_path / "out.png", *flags)
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")


def test_figure_of_many_classes_in_groups(run, tmp_path):
    content = rows("actual,predicted,site", ("a,a,x", 2), ("b,c,y", 2), ("c,c,x", 2))
    assert "Macro F1" in run(content, "--by", "site", "--figure", tmp_path / "out.pdf").out
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


def test_figure_never_replaces_the_input(run, tmp_path):
    run(LIVER)
    (tmp_path / "link.png").hardlink_to(tmp_path / "results.csv")
    for name in ("results.csv", "link.png"):
        assert "would overwrite" in run(LIVER, "--figure", tmp_path / name, status=1).err
    assert (tmp_path / "results.csv").read_text(encoding="utf-8") == LIVER


def test_odd_labels_stay_text(run, tmp_path):
    labels = ["<b>", "$x^$", "=1+1", "\x1b[2J"]
    content = rows("actual,predicted", *((f"{label},{label}", 2) for label in labels))
    text = run(content, "--encoding", "utf-8", "--figure", tmp_path / "out.svg").out
    assert all(label in text for label in labels[:3]) and "\x1b" not in text
    assert "<b>" not in (tmp_path / "out.svg").read_text(encoding="utf-8")


def test_progress_shows_only_on_a_terminal(run, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    real = tqdm.tqdm
    monkeypatch.setattr(
        tqdm, "tqdm", lambda **options: real(**options | {"delay": 0, "mininterval": 0})
    )
    assert run(LIVER).err == ""
    monkeypatch.setattr(sys, "stderr", Terminal())
    run(LIVER)
    assert "Reading 100%" in sys.stderr.getvalue()


@pytest.mark.parametrize(
    ("pairs", "counts"),
    [
        (["Yes,0", "No,0"], [[0, 2], [0, 3]]),
        (["1,yes", "0,yes"], [[2, 0], [3, 0]]),
        (["1,yes", "1,no"], [[2, 3], [0, 0]]),
        (["1,1", "-1,1"], [[2, 0], [3, 0]]),
    ],
)
def test_a_column_with_one_answer_may_use_other_words(as_json, pairs, counts):
    assert as_json(rows("actual,predicted", (pairs[0], 2), (pairs[1], 3)))["counts"] == counts


def test_rows_pasted_into_one_column_are_named_as_the_cause(run):
    assert "Text to Columns" in run('"actual,predicted"\n"1,1"\n"0,1"\n', status=1).err


def test_the_flags_for_layout_reach_the_reader(as_json):
    content = "a:b\nactual:score\n1:1,500\n0:987\n"
    flags = "--separator", ":", "--header-line", 2, "--threshold", 1000, "--decimal"
    assert [as_json(content, *flags, mark)["tp"] for mark in ".,"] == [1, 0]
