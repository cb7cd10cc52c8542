"""`confusionlab report`: the course's analysis of a user's own file."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from . import Subparsers, user_path

if TYPE_CHECKING:
    from ...report import AnyReport, Undecided

_FIGURE_KINDS = (".png", ".svg", ".pdf")


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "report",
        help="analyse a file of your own: cases, counts or a ready-made matrix",
        description="Print the confusion matrix of a file, and every metric with its interval; or "
        "the cross-table of any two columns, with its test. The file may have a row for each case, "
        "have a column of counts, or be a ready-made matrix. Columns with usual names, such as "
        "actual and predicted or y_true and y_pred, need no flag. If only some rows have a true "
        "label, it also estimates the true rate among the rest.",
    )
    # argparse takes a value such as -1e-3 or -ve for a flag, and has no public setting for that.
    parser._negative_number_matcher = re.compile("-[^-]")
    add = parser.add_argument
    add("file", metavar="FILE", help="CSV or other text, .xlsx, JSON Lines or a printed matrix")
    add(
        "second", metavar="PREDICTIONS", nargs="?", help="a second file, if FILE has only the truth"
    )
    add("--on", metavar="COL", help="the id that joins two files; or A=B, or order")
    add("--actual", metavar="COL", help="the column of true classes, by name or number")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--predicted", metavar="COL", help="the column of predicted classes")
    either("--score", metavar="COL", help="the column of scores; higher means more likely positive")
    add(
        "--threshold",
        metavar="T",
        type=number,
        help="a score of T or more is a positive prediction (default for probabilities: 0.5)",
    )
    add("--positive", metavar="LABEL", help="the class that you are looking for; or A,B")
    add("--by", metavar="COL", help="compare the subgroups in this column")
    add("--compare", metavar="COL", help="a second model's scores, or its predicted classes")
    add("--count", metavar="COL", help="the column that says how many cases a row is, or none")
    add(
        "--cluster", metavar="COL", help="rows that share this id, such as a patient's, go together"
    )
    add("--background", metavar="LABEL", help="a detector's label for nothing there; or blank")
    add("--labels-split", metavar="CHAR", help="a case has several labels, with CHAR between them")
    add(
        "--matrix",
        choices=("actual", "predicted", "cross", "no"),
        help="for a ready-made matrix, which classes its rows are; cross for any other ready-made "
        "table of counts; no if the file only looks like one",
    )
    add("--rows", metavar="COL", help="with --columns: cross-tabulate any two columns")
    add("--columns", metavar="COL", help="see --rows")
    add("--log-intervals", action="store_true", help="use the log method for intervals of ratios")
    add("--sheet", metavar="NAME", help="which sheet of a workbook to read")
    add("--exact-labels", action="store_true", help="keep 'Yes', 'yes ' and 'YES' apart")
    add("--json", action="store_true", help="print JSON; notes go to standard error")
    add("--figure", metavar="OUT", type=user_path, help="also save a picture: .png, .svg or .pdf")
    add("--calibration", metavar="OUT", type=user_path, help="the same, for the calibration plot")

    add = parser.add_argument_group("if the report stops to ask").add_argument
    add("--pair", metavar="A=B,...", help="the prediction A means the actual class B; or none")
    add("--totals", choices=("drop", "keep"), help="for totals that could be classes")
    add("--only", metavar="NAME", help="which row of TP, FP, FN and TN to report on; or all")
    add("--missing", metavar="X,...", help="values that stand for a missing one; or none")
    add(
        "--score-for",
        choices=("positive", "negative", "predicted"),
        help="the class in which the score is the confidence",
    )
    add("--as-counts", action="store_true", help="the cells are counts, though they add up to 100")

    add = parser.add_argument_group("if the layout of the file is misjudged").add_argument
    add("--separator", metavar="CHAR", help="a character, or comma, semicolon, tab, bar or space")
    add("--encoding", metavar="NAME", help="such as utf-8 or cp1250")
    add("--decimal", metavar="MARK", help="the decimal mark: . or ,")
    add("--header-line", metavar="N", type=int, help="the line of column names, or 0 for none")


def number(text: str) -> float:
    from ...core.typed import Unreadable, read_value

    try:
        return read_value(text)
    except Unreadable as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def run(args: argparse.Namespace) -> int:
    from ...reading import read_files
    from ...report import Choices, Undecided, analyse, as_json, as_text, said

    paths = [args.file, *filter(None, [args.second])]
    figures = {view: out for view in ("figure", "calibration") if (out := getattr(args, view))}
    for (view, out), path in product(figures.items(), paths):
        _check_figure(f"--{view}", out, Path(path))
    choices = Choices.of(vars(args))
    options = replace(choices, expected=tuple(choices.named.values()))
    try:
        with _progress_bar() as progress:
            table = read_files([(path, None) for path in paths], options, progress)
            report = analyse(table, choices)
    except Undecided as doubt:
        raise ValueError(_with_a_way_on(doubt, args)) from None
    if args.json:
        for note in report.cases.notes + said(report):
            print(note, file=sys.stderr)
        sys.stdout.writelines(as_json(report))
    else:
        print(as_text(report))
    for view, out in figures.items():
        _save_figure(report, out, view)
    return 0


def _with_a_way_on(doubt: Undecided, args: argparse.Namespace) -> str:
    """The message, the columns to choose from, and a whole command to copy."""
    from ...reading.messages import Option, for_shell

    parts = [str(doubt), doubt.candidates.text()]
    if doubt.guess:
        flags = {str(option): getattr(args, option.keyword) for option in Option}
        flags |= {"--json": args.json, "--figure": args.figure, "--calibration": args.calibration}
        flags |= {flag: value for flag, value in doubt.guess.items() if flags[flag] is None}
        words = ["confusionlab", "report", args.file, *filter(None, [args.second])]
        for flag, value in flags.items():
            if value is not None and value is not False:
                words += [flag] if value is True else [flag, str(value)]
        parts.append(f"This is a guess. Check it, and run:\n  {' '.join(map(for_shell, words))}")
    return "\n\n".join(parts)


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], object]]:
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from tqdm import tqdm

    layout = "Reading {percentage:3.0f}% {bar} {remaining} left"
    with tqdm(total=1, bar_format=layout, delay=0.5, leave=False) as bar:
        yield lambda share: bar.update(share - bar.n)


def _check_figure(flag: str, figure: Path, source: Path) -> None:
    """Before the reading, which may be long."""
    if figure.exists() and source.exists() and figure.samefile(source):
        raise ValueError(f"{flag} would overwrite {source}, the file being read.")
    if figure.suffix.lower() not in _FIGURE_KINDS:
        raise ValueError(f"{flag} must end in {', '.join(_FIGURE_KINDS)}, unlike {figure.name}.")
    if not figure.parent.is_dir():
        raise ValueError(f"There is no folder {figure.parent} for {flag} to save in.")


def _save_figure(report: AnyReport, path: Path, view: str) -> None:
    from ...pictures.drawing.mpl import to_bytes
    from ...pictures.topics.class_groups import classes_by_group
    from ...pictures.views import plots
    from ...report import CrossReport, LabelsReport, Report

    if view == "calibration":
        if not (isinstance(report, Report) and report.scores and report.calibration):
            raise ValueError("--calibration needs scores from 0 to 1. Choose them with --score.")
        if report.calibration.in_clusters:
            raise ValueError("--calibration draws intervals that do not allow for --cluster.")
        picture = plots.find(report.scores, view)(report.scores)
    elif isinstance(report, CrossReport):
        picture = plots.find(report.matrix, "mosaic")(report.matrix)
    elif isinstance(report, LabelsReport):
        picture = plots.find(report.matrix, None)(report.matrix)
    elif groups := report.group_matrices:
        draw = plots.find(groups, "groups") if report.is_binary else classes_by_group
        picture = draw(groups)
    else:
        subject = report.scores or report.matrix
        picture = plots.find(subject, None)(subject)
    path.write_bytes(to_bytes(picture, path.suffix[1:].lower()))
