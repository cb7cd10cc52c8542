"""`confusionlab quiz`: export a quiz file for Moodle, Canvas, paper or notebooks."""

import argparse
from importlib import import_module
from pathlib import Path

from . import Subparsers, user_path

USUAL_VARIANTS = {"moodle": 20, "canvas": 20, "paper": 4, "notebook": 1}
MOST_VARIANTS = 500


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "quiz",
        help="export a quiz for Moodle, Canvas, paper or notebooks",
        description="Export a quiz, with new numbers in each variant and the mistake behind each "
        "likely wrong answer. Without --to, check the file and list its questions. The first "
        "export chooses a private seed, which later ones in that folder keep. A file that has "
        "been edited is never overwritten.",
    )
    parser.add_argument("quiz", metavar="FILE.toml", help="a quiz file, or a ready one: lecture-1")
    parser.add_argument("--to", type=str.lower, choices=USUAL_VARIANTS, help="what to export for")
    parser.add_argument(
        "--variants",
        type=int,
        metavar="N",
        help="how many of each question (20), or versions on paper (4)",
    )
    parser.add_argument("--seed", metavar="WORD", help="a seed of your own: any word")
    parser.add_argument(
        "--out", type=user_path, default=Path(), metavar="DIR", help="where to write (this folder)"
    )


def run(args: argparse.Namespace) -> int:
    from ...classroom.exports.folder import earlier_origins, write_unless_edited
    from ...classroom.quiz.origin import origin_of, quiz_to_export
    from ...core.showing.formatting import points_text
    from ...questions.quiz.file import PRIVATE, find_quiz

    if args.variants is not None and not 1 <= args.variants <= MOST_VARIANTS:
        raise ValueError(f"--variants must be from 1 to {MOST_VARIANTS}, not {args.variants}.")
    path, origins = find_quiz(args.quiz), earlier_origins(args.out)
    quiz = quiz_to_export(path, args.seed, args.to, origins)
    outline = [f"{quiz.title}: {points_text(quiz.points)}, from {quiz.path}"]
    for number, slot in enumerate(quiz.slots, 1):
        among = f": {' or '.join(source.name for source in slot.sources)}" * slot.is_pick
        outline.append(f"{number:3}. {slot.label} ({points_text(slot.points)}){among}")
    if not args.to:
        print(*outline, f"To export it, add --to and one of {', '.join(USUAL_VARIANTS)}.", sep="\n")
        return 0
    target = import_module(f"confusionlab.classroom.quiz.{args.to}")
    files = target.export(quiz, variants := args.variants or USUAL_VARIANTS[args.to])
    paths = write_unless_edited(args.out, files, origin := origin_of(quiz))
    print(*outline, f"Wrote {' and '.join(map(str, paths))}.", sep="\n")
    print(target.ADVICE.format(variants=variants))
    if quiz.seed.startswith(PRIVATE):
        print(
            "Its numbers are private, and exporting to this folder again gives the same ones. "
            f"In any other, add --seed {quiz.seed}"
        )
    elif not quiz.seed:
        print("It has no seed, so whoever has the quiz file can export its key: give --seed WORD.")
    before = origins.get(paths[0].name) or origin
    if was := [f"{key} {before[key]!r}" for key in ("title", "seed") if before[key] != origin[key]]:
        print(
            f"This replaces an export with the {' and '.join(was)}, and may have other numbers. "
            "If that one was handed out, export it again as it was: you need it for marking."
        )
    if args.to == "notebook" and args.variants:
        print("--variants was not needed: each student's id gives them their own numbers.")
    if args.to == "canvas" and any("guide" in slot.table for slot in quiz.slots):
        print("Canvas would show a marking guide to students, so it is only in the paper key.")
    return 0
