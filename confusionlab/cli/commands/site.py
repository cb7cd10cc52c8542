"""`confusionlab site`: build the course as a folder for any static web host."""

import argparse

from . import Subparsers, user_path
from .course import add_course_option


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "site",
        help="build the course as a web site that needs no install",
        description="Write a folder for any static web host. Its readers take the lessons in a "
        "browser tab, with nothing installed. Building it needs confusionlab[site] and Node.js. "
        "A second build replaces only the files of the first.",
    )
    parser.add_argument(
        "folder", type=user_path, metavar="DIR", help="a new folder, or an earlier site"
    )
    parser.add_argument(
        "--add",
        type=user_path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="released homework or data to put beside the lessons; a master or key is refused. "
        "They stay through later builds",
    )
    parser.add_argument(
        "--remove",
        nargs="+",
        action="extend",
        default=[],
        metavar="NAME",
        help="files that an earlier build added, to take off the site",
    )
    add_course_option(parser)


def run(args: argparse.Namespace) -> int:
    from ...learner.outline.course_file import find_course
    from ..site.building import build_site

    folder = args.folder.resolve()
    build_site(folder, args.add, args.remove, course=args.course and find_course(args.course))
    print("The site is ready. Copy the folder to a host that serves https. To try it here, run")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')
    print("and open http://127.0.0.1:8000")
    return 0
