"""A handout of cards in a browser, answered as a student with no Python would answer it.

Answers on the real data are sums of the counts that the sample's card shows. The others are the
bank's, which its own tests work out independently.
"""

import csv
import re
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from confusionlab.classroom.assignment.bank_calls import OnCards, set_up_of
from confusionlab.classroom.assignment.cards import as_typed
from confusionlab.classroom.assignment.master import find_master
from confusionlab.questions.kinds.numeric.several import label
from tests.support.classroom import read_csv, write_csv

ARGUMENT = "The errors differ in kind: <b>misses</b> & false alarms.\nSo the rule is of use."


def cards(panel):
    return panel.locator(".cl-homework")


def give_id(panel, student):
    box = panel.get_by_label("Student id")
    box.fill(student)
    box.press("Enter")


def counts(sample, **menus):
    """The table as it is shown, totals included, once the menus say this."""
    for name, choice in menus.items():
        menu = sample.get_by_label(name.replace("_", " ").capitalize())
        if menu.input_value() != choice:
            before = sample.locator("table").inner_html()
            menu.select_option(choice)
            while sample.locator("table").inner_html() == before:
                sample.page.wait_for_timeout(50)
    rows = sample.locator("tr").all()[2:]
    return [
        [int(cell.replace(",", "")) for cell in r.locator("td").all_text_contents()] for r in rows
    ]


def _penguins(sample):
    adelie, chinstrap, _, (biscoe, dream, _, n) = counts(sample)
    found, false = adelie[3] - adelie[0], n - biscoe - (adelie[3] - adelie[0])
    cells = {"tp": found, "fp": false, "fn": adelie[0], "tn": f"{biscoe} - {adelie[0]}"}
    right = f"({chinstrap[1]} + {n} - {dream}) / {n}"
    return {
        "adelie-on-dream": adelie[1],
        "share-adelie": f"{100 * adelie[1] / dream:.1f}%",
        "adelie-cells": cells,
        "chinstrap-accuracy": {"rule": right, "never": f"{n - chinstrap[3]}/{n}"},
    }


def _heart_clinic(sample):
    (tp, _, ill), (fp, _, well), _ = counts(sample)
    positive = counts(sample, count_only="History: positive")
    negative = counts(sample, count_only="History: negative")
    (a, b, top), (c, d, bottom), (left, right, n) = counts(
        sample, count_only="all of them", rows="History"
    )
    chance = (top * left + bottom * right) / n**2
    assert a + b + c + d == n == 500
    return {
        "exercise-ratio": f"({tp}/{ill}) / ({fp}/{well})",
        "pair-ratio": f"({negative[0][1]}/{ill}) / ({negative[1][1]}/{well})",
        "sensitivities": {
            "positive": f"{positive[0][0]}/{positive[0][2]}",
            "negative": f"{negative[0][0]} out of {negative[0][2]}",
        },
        "signs-kappa": f"{((a + d) / n - chance) / (1 - chance):.3f}".replace(".", ","),
    }


def answer_as_a_student(panel, name, student):
    """Give the id, answer every card rightly, and return the download from the last card."""
    master = find_master(name)
    give_id(panel, student)
    sample = cards(panel).filter(has_text="spreadsheet")
    expect(sample.locator("table")).to_be_visible()
    worked = {"hw1": _penguins, "hw5": _heart_clinic}[name](sample)
    assigned, asked = set_up_of(master).assigned(student), OnCards.of(master).asked
    questions = cards(panel).filter(has_text=re.compile(r"Worth \d"))
    expect(questions).to_have_count(len(master.graded))
    for card, test in zip(questions.all(), master.tests, strict=False):
        answer = worked.get(test.name) or as_typed(assigned.question(asked[test.name].card))
        if card.locator(".cl-option").count():
            card.get_by_role("button", name=re.compile(rf"^{answer}\. ")).click()
            expect(card).to_contain_text(f"You chose {answer}")
            continue
        for box, text in answer.items() if isinstance(answer, dict) else [("answer", answer)]:
            card.get_by_label(label(box), exact=True).fill(str(text))
        expect(card).to_contain_text("Read as")
    last = cards(panel).last
    expect(last).to_contain_text("Still to do: 1 of")
    panel.get_by_label("Your answer").press_sequentially(ARGUMENT)
    expect(questions.last).to_contain_text("15 words")
    expect(last).to_contain_text("Every question has an answer")
    with panel.page.expect_download() as download:
        last.get_by_role("link").click()
    return download.value


def confusionlab(*words):
    """In a process of its own, since Playwright holds this one's event loop."""
    subprocess.run([sys.executable, "-m", "confusionlab", *words], check=True)


def grade_for_canvas(name, student, file, folder):
    """Grade it as Canvas gives it, mark the argument 3 of 4, and return the grade to upload."""
    sheet = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", f"{name} (71)"],
        ["    Points Possible", "", "", "", "", "18.00"],
        ["Lee, Ann", "9001", "", student, "A", ""],
    ]
    with zipfile.ZipFile(folder / "submissions.zip", "w") as archive:
        archive.write(file, f"leeann_9001_5501_{file.name}")
    with (folder / "class.csv").open("w", newline="") as roster:
        csv.writer(roster).writerows(sheet)
    out = folder / "results"
    grade = ["grade", name, folder / "submissions.zip", "--roster", folder / "class.csv"]
    confusionlab(*grade, "--out", out)
    marking = read_csv(out / "marking.csv")
    assert [row["answer"] for row in marking] == [ARGUMENT]
    write_csv(out / "marking.csv", [row | {"mark": "3"} for row in marking])
    confusionlab(*grade, "--out", out)
    return float(read_csv(out / "upload" / "grades.csv")[-1][f"{name} (71)"])
