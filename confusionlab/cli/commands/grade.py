"""`confusionlab grade`: mark a class's notebooks."""

import argparse
import os
import sys
from dataclasses import fields

from . import Subparsers, user_path
from .release import add_master_arguments

MOST_JOBS = 8  # by default: each may use 2 GB


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "grade",
        help="grade a folder or zip of homework notebooks",
        description="Mark each student's cards, or run their cells and the master's tests, then "
        "write gradebook.csv, marking.csv, summary.html and a feedback page for each student. Run "
        "it again to resume, to add a folder of late work, or to merge the marks that you entered "
        "in marking.csv.",
        epilog="Grading cards runs no code. Notebooks answered in Python are run confined, which "
        "needs Linux and bubblewrap.",
    )
    add_master_arguments(parser)
    parser.add_argument(
        "submissions", type=user_path, metavar="FOLDER_OR_ZIP", help="is never changed"
    )
    parser.add_argument(
        "--out", type=user_path, required=True, metavar="DIR", help="for the results"
    )
    parser.add_argument(
        "--roster",
        type=user_path,
        metavar="CSV",
        help="Canvas's gradebook, Moodle's grading worksheet, or a table with a column called "
        "student. With a site's sheet, DIR/upload gets the grades and feedback for that site",
    )
    parser.add_argument(
        "--column", default="", metavar="TITLE", help="the assignment's title or number in Canvas"
    )
    parser.add_argument(
        "--leave-out",
        action="append",
        default=[],
        metavar="NAME",
        help="a file, folder or zip that is not to count; may be repeated",
    )
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="the code page of a roster or marking sheet that is not UTF-8, such as cp1250",
    )
    parser.add_argument(
        "--unconfined",
        action="store_true",
        help="run students' code with your own rights, where it cannot be confined. It can then "
        "read and change your files, and use the network",
    )
    parser.add_argument(
        "--timeout",
        type=float,
        default=30,
        metavar="SECONDS",
        help="the limit for one cell; a notebook gets ten times this (default: %(default)s)",
    )
    parser.add_argument(
        "--jobs",
        type=int,
        default=min(os.cpu_count() or 1, MOST_JOBS),
        metavar="N",
        help="how many notebooks run at once (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    from ...classroom.assignment.master import find_master
    from ...classroom.grading import Options, grade
    from ...classroom.results.summary import common_mistakes, headline
    from ...core.showing.display import plural

    if not args.timeout > 0 or args.jobs < 1:
        raise ValueError("--timeout and --jobs must be more than 0.")
    master, out = find_master(args.assignment), args.out
    options = Options(**{option.name: getattr(args, option.name) for option in fields(Options)})
    try:
        results = grade(master, args.submissions, out, options)
    except KeyboardInterrupt:
        print("Stopped. Run the same command again to carry on.", file=sys.stderr)
        raise
    students = results.students
    print(headline(master, students))
    ran, reused = results.automatic.ran, results.automatic.reused
    if ran or reused:
        print(f"Notebooks run: {ran}. Unchanged since an earlier run: {reused}.")
    for mistake in common_mistakes(master, students)[:3]:
        print(f"Common mistake: {mistake.title} ({plural(mistake.students, 'student')}).")
    see = f"See {out / 'gradebook.csv'} and {out / 'summary.html'}."
    print(*results.notices, *results.to_do, see, sep="\n")
    return 0
