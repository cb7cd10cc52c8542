"""`confusionlab progress`: what a class has done, from the records that it hands in."""

import argparse

from . import Subparsers, user_path


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "progress",
        help="see what a class has done, and its commonest mistakes",
        description="Read the records that learners download from a progress card and hand in. "
        "A damaged record is listed, and the rest still count.",
    )
    parser.add_argument(
        "records", type=user_path, metavar="FOLDER_OR_ZIP", help="what was handed in"
    )
    parser.add_argument(
        "--out",
        type=user_path,
        metavar="DIR",
        help="also write progress.html and progress.csv there",
    )


def run(args: argparse.Namespace) -> int:
    from ...classroom.exports.folder import write_unless_edited
    from ...classroom.progress import overview
    from ...classroom.progress.records import read_class

    source, out = args.records, args.out
    learners, notes = read_class(source, skip=out)
    if not learners:
        why = "".join(f"\n  {path} {problem}." for path, problem in notes[:10])
        raise ValueError(
            f"{source} holds no record of progress that can be read. "
            f"Learners download theirs from a progress card.{why}"
        )
    print(overview.text(learners, notes))
    if out:
        paths = write_unless_edited(out, overview.files(learners, notes))
        print(f"\nWrote {' and '.join(map(str, paths))}.")
    else:
        print("\nAdd --out DIR for a page and a spreadsheet.")
    return 0
