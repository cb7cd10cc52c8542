"""What the placement and the final test found, as pages."""

from html import escape
from pathlib import Path

from ...explorers.plumbing import download_link
from ...questions.blocks import Block, as_html
from ...questions.entries import find_entry
from ...questions.kinds.numeric.several import label
from ...questions.skills import SKILLS, Skill, skill_of
from ..memory.events import Event
from ..memory.history import History
from ..outline import all_lessons, lessons
from ..tutor.syllabus import before_and_after, found, lesson_of, parts_left, placement, route
from .links import lesson_link, teaching_link
from .markup import heading, markup, section

_STATIC = Path(__file__).parents[1] / "static" / "printed"


def placement_page(history: History) -> str:
    taken, way = placement(history), route(history)
    left = map(lesson_of, parts_left(history, way[0]) if way else [])
    skips = [escape(str(x)) for x in lessons() if x.number in found(taken, "skip")]
    if start := next(filter(None, left), None):
        link = lesson_link(start.number, f"Open lesson {start.number:02}", classes="cl-go")
        title, go = f"Start at lesson {start}", f"<p>{link}</p>"
    else:
        title, go = "You seem to know every lesson", "<p>The final test will check each skill.</p>"
    caution = "A few questions cannot be sure of that, so the review will ask about them too."
    mistakes = dict.fromkeys(event.mistake for event in taken if event.mistake)
    lines = [f"{escape(mistake.title)}. See {teaching_link(mistake)}." for mistake in mistakes]
    answers = "".join(_answer(event, "p") for event in taken if event.kind == "answer")
    return markup(
        heading(title)
        + go
        + section("Lessons that you can skip", skips)
        + f"<p>{caution if skips else 'There is no lesson to skip.'}</p>"
        + section("Misconceptions that your answers suggest", lines)
        + ("" if lines or not answers else "<p>No answer showed a known misconception.</p>")
        + (answers and f"<details><summary>Your answers, worked</summary>{answers}</details>")
    )


def final_page(history: History) -> str:
    before, after = before_and_after(history)
    right = {name for name in found(after, "right") if name in SKILLS}
    skills = [s for s in SKILLS.values() if s.name in right or s.name in found(after, "wrong")]
    title = f"Final test: {len(right)} of {len(skills)} skills right"
    day = after[-1].day
    about = f"Taken on {day.day} {day:%B %Y}."
    if before:
        known = sum(skill.name in found(before, "known") for skill in skills)
        about += (
            f" The placement put you at {known} of these {len(skills)}. "
            "That was an estimate, since it asked about only some."
        )
    summary = f"<p>{about}</p>{_table(skills, before, right)}"
    asked = {skill.name: e for e in reversed(after) if (skill := skill_of(e.name))}
    answers = "".join(_answer(asked[skill.name], "h2") for skill in skills if skill.name in asked)
    style = (_STATIC / "page.css").read_text(encoding="utf-8")
    document = (
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"<title>{title}</title><style>{style}</style><h1>{title}</h1>{summary}{answers}</html>"
    )
    save = download_link("Save it as a page", document.encode(), "text/html", "my-final-test.html")
    script = escape((_STATIC / "print.js").read_text(encoding="utf-8"))
    print_it = f'<button class="cl-go" onclick="{script}">Print</button>'
    folded = answers.replace("<h2 ", "<p ").replace("</h2>", "</p>")
    return markup(
        heading(title)
        + f'<p class="cl-actions">{print_it} {save}</p>'
        + summary
        + (answers and f"<details><summary>Your answers, worked</summary>{folded}</details>")
    )


def _table(skills: list[Skill], before: list[Event], right: set[str]) -> str:
    titles = {lesson.number: escape(str(lesson)) for lesson in all_lessons()}
    columns, known = ["Skill", *["Placement"] * bool(before), "Final"], found(before, "known")
    rows = ["".join(f'<th scope="col">{name}</th>' for name in columns)]
    for place, skill in enumerate(skills):
        if not place or skills[place - 1].lesson != skill.lesson:
            rows.append(f'<th colspan="{len(columns)}">{titles.get(skill.lesson, "")}</th>')
        then = ["known" if skill.name in known else "not shown"] * bool(before)
        cells = [escape(skill.title), *then, "✓ right" if skill.name in right else "✗ not yet"]
        rows.append("".join(f"<td>{cell}</td>" for cell in cells))
    return f'<table class="cl-skills">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'


def _answer(event: Event, tag: str) -> str:
    """A question as it was put, the learner's answer, and the working."""
    skill = skill_of(event.name)
    if skill is None or event.seed is None:
        return ""
    question, given = find_entry(event.name).question(event.seed), event.answer
    if isinstance(given, dict):
        given = ", ".join(f"{label(name)} = {value}" for name, value in given.items())
    told: list[Block] = []
    if event.kind == "answer":
        verdict = "✓ Right" if event.right else "✗ Not right"
        said = f"<p><b>{verdict}.</b> You answered {escape(str(given))}.</p>"
        feedback = question.check(event.answer)
        told = feedback.final if feedback.named_mistake else []
    else:
        said = "<p><b>Not answered.</b></p>"
    return (
        f'<div class="cl-answer"><{tag} class="cl-title">{escape(skill.title)}</{tag}>'
        f"{as_html(question.shown())}{said}{as_html(told)}"
        f'<div class="cl-working">{as_html(question.worked())}</div></div>'
    )
