// Show a notebook one slide at a time, in step with the presenter's window.
import {actionFor} from "./clicker.js";

const startsSlide = cell => ["slide", "subslide"].includes(cell.dataset.slideType);

// Returns false for a notebook with no slides, which stays a page to scroll.
export function showSlides(cells, trouble) {
  if (!cells.some(startsSlide)) return false;

  // A step is what one key press shows: a new slide, or one more fragment of this one.
  const steps = [], places = new Map();
  let slides = 0, now = 0;
  for (const cell of cells) {
    const isNew = startsSlide(cell) || slides === 0;
    if (isNew) slides += 1;
    if (isNew || cell.dataset.slideType === "fragment") steps.push(slides);
    places.set(cell, {slide: slides, step: steps.length - 1});
  }

  const remote = Object.assign(document.createElement("nav"), {className: "cl-remote"});
  remote.innerHTML = '<button class="cl-open-notes" title="Open the presenter’s window">Notes</button>'
    + '<button aria-label="Back">‹</button><span></span><button aria-label="Forward">›</button>';
  const [notes, back, counter, forward] = remote.children;
  const notesAddress = document.getElementById("cl-notes").href;
  let presenter;  // its window asks every second, so a reload of this one loses nothing
  const page = document.body.classList;
  const answers = (state = "") =>
    [...document.querySelectorAll(`[data-slide-type]:not(.cl-elsewhere, .cl-to-come) details${state}`)];

  function report() {
    const slide = steps[now], isAnswered = answers()[0]?.open ?? null;
    const toCome = steps.lastIndexOf(slide) - now + answers(":not([open])").length;
    const isBlank = page.contains("cl-blank");
    const state = {slide, slides, step: now, toCome, isAnswered, isBlank, trouble: trouble.textContent};
    presenter?.postMessage({state}, location.origin);
  }

  function show(step) {
    now = Math.max(0, Math.min(step, steps.length - 1));
    for (const [cell, place] of places) {
      cell.classList.toggle("cl-elsewhere", place.slide !== steps[now]);
      cell.classList.toggle("cl-to-come", place.step > now);
    }
    counter.textContent = `${steps[now]} / ${slides}`;
    history.replaceState(null, "", `#${steps[now]}`); // so that a reload comes back here
    document.activeElement.blur();
    page.remove("cl-blank");
  }

  // One press does one thing: it ends a black screen, or opens or closes an answer, or moves.
  function move(by, answer) {
    if (page.contains("cl-blank")) page.remove("cl-blank");
    else if (answer) answer.open = by > 0;
    else show(now + by);
  }

  const isNewest = answer => places.get(answer.closest("[data-slide-type]")).step === now;
  const actions = {
    forward: () => move(1, answers(":not([open])")[0]),
    back: () => move(-1, answers("[open]").findLast(isNewest)),
    first: () => show(0),
    last: () => show(steps.length - 1),
    address: () => show(steps.indexOf(Number(location.hash.slice(1)))),
    answer: () => answers().forEach(answer => answer.open = !answer.open),
    blank: () => page.toggle("cl-blank") && document.activeElement.blur(),
    "full screen": () => document.documentElement.requestFullscreen().catch(() => {}),
  };

  function act(action) {
    actions[action]?.();
    report();
  }

  page.add("cl-slides");
  document.body.append(remote);
  notes.onclick = () => open(notesAddress, "confusionlab-notes", "popup,width=1100,height=680");
  back.onclick = () => act("back");
  forward.onclick = () => act("forward");
  addEventListener("message", ({data, origin, source}) => {
    if (!data?.action || origin !== location.origin) return;
    presenter = source;
    act(data.action);
  });
  addEventListener("toggle", report, {capture: true});
  addEventListener("hashchange", () => act("address"));
  addEventListener("keydown", event => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    act(action);
  }, {capture: true});
  // A number is finished by Enter, and then the full stop and the arrows are the slides' again.
  addEventListener("keyup", ({key, target}) => key === "Enter" && target.matches(".cl-explorer input") && target.blur(), {capture: true});
  act("address");
  return true;
}
