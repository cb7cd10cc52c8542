// Keys for jupyterlab-deck. Its own do nothing in current JupyterLab, where the arrows fold
// headings and step onto speaker notes instead. Each deck loads this file in its last cell.
if (!window.confusionlabKeys) {
  window.confusionlabKeys = true;
  const DIRECTIONS = {
    PageDown: "forward", ArrowRight: "forward", ArrowDown: "forward", " ": "forward",
    PageUp: "back", ArrowLeft: "back", ArrowUp: "back",
  };
  const cells = (state = "") => [...document.querySelectorAll(`.jp-Deck .jp-Cell${state}`)];
  const shown = () => cells(".jp-deck-mod-visible");
  const active = () => cells(".jp-mod-active")[0];
  const isPresenting = () => document.body.dataset.jpDeckMode === "presenting";

  // The deck goes to whichever cell holds the target of a link.
  const goTo = cell => {
    cell.id ||= `cl-cell-${Date.now()}`;
    dispatchEvent(new HashChangeEvent("hashchange", {newURL: new URL(`#${cell.id}`, location)}));
  };

  // The deck stops at every cell, even one that is already on screen: go on until something changes.
  const move = async direction => {
    const before = shown();
    if (!before.length) return goTo(cells()[0]);
    const answer = direction === "forward"
      ? before.map(cell => cell.querySelector("details:not([open])")).find(Boolean)
      : before.at(-1).querySelector("details[open]");
    if (answer) return answer.toggleAttribute("open");
    let from;
    do {
      from = active();
      document.querySelector(`.jp-deck-mod-direction-${direction}`).click();
      await new Promise(resolve => setTimeout(resolve));
    } while (active() !== from && shown().length === before.length && shown()[0] === before[0]);
  };

  const black = document.createElement("div");
  black.className = "cl-blank";
  black.style.cssText = "position: fixed; inset: 0; z-index: 9999; background: #000";
  black.onclick = () => black.remove();

  let moving = Promise.resolve();  // one move at a time, or two quick presses would count as one
  const take = (event, direction) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (black.isConnected) return black.remove();
    moving = moving.then(() => move(direction)).catch(console.error);
  };

  // A control keeps the keys that work it, but never those of a clicker: B begins no number.
  const keeps = (control, key) => {
    if (/^(Page|F5)/.test(key)) return false;
    if (/^b$/i.test(key) && control.matches(".cl-explorer input")) return /[a-z]/i.test(control.value);
    if (control.matches(":read-write") || control.closest(".jp-Dialog")) return true;
    if (control.matches("[role=slider]")) return /^(Arrow|Home|End)/.test(key);
    if (control.matches("select")) return /^(ArrowUp|ArrowDown| )$/.test(key);
    return key === " " && control.matches(".jupyter-widgets :is(button, input)");
  };

  // Shift+Enter would step onto the notes, and Alt+Enter add a cell. Ctrl+Enter runs and stays.
  const runInPlace = event => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const accel = /Mac/.test(navigator.platform) ? {metaKey: true} : {ctrlKey: true};
    const keys = {key: "Enter", keyCode: 13, bubbles: true, cancelable: true, ...accel};
    event.target.dispatchEvent(new KeyboardEvent("keydown", keys));
  };

  addEventListener("keydown", event => {
    if (!isPresenting() || !active() || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" && (event.shiftKey || event.altKey)) return runInPlace(event);
    if (event.altKey || keeps(event.target, event.key)) return;
    const direction = DIRECTIONS[event.key === " " && event.shiftKey ? "ArrowLeft" : event.key];
    if (direction) {
      if (event.target.closest(".jupyter-widgets, .cm-editor")) event.target.blur();
      return take(event, direction);
    }
    // To the notebook, "b" adds a cell, "x" cuts one, and Enter shows a slide's source.
    event.stopImmediatePropagation();
    if (event.key === "F5") event.preventDefault();  // a clicker's "start" button
    if (!/^[b.]$/i.test(event.key)) return;
    event.target.blur();  // or a box would take this key, and the next
    black.isConnected ? black.remove() : document.body.append(black);
  }, {capture: true});

  // A number is finished by Enter, and then the full stop and the arrows are the slides' again.
  addEventListener("keyup", ({key, target}) => {
    if (isPresenting() && key === "Enter" && target.matches(".cl-explorer input")) target.blur();
  }, {capture: true});

  addEventListener("dblclick", event => {
    if (isPresenting() && !event.target.closest(".cm-editor")) event.stopImmediatePropagation();
  }, {capture: true});

  addEventListener("click", event => {
    // After a click with the mouse, Space should move on and not press the same button again.
    if (isPresenting() && event.detail) event.target.closest(".jupyter-button, [type=checkbox]")?.blur();
    for (const direction of ["forward", "back"]) {
      const onArrow = event.target.closest(`.jp-deck-mod-direction-${direction}`);
      if (onArrow && event.isTrusted && active()) take(event, direction);
    }
  }, {capture: true});

  // The deck saves "presenting" among the user's settings, and would open the next lesson as slides.
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const settings = `${config.baseUrl}lab/api/settings/@deathbeds/jupyterlab-deck:plugin`;
  let notPresenting;
  const saveAsNotPresenting = () => isPresenting() && notPresenting && fetch(settings, {
    method: "PUT",
    keepalive: true,
    headers: {"X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? ""},
    body: JSON.stringify({raw: notPresenting}),
  });
  fetch(settings).then(reply => reply.json()).then(({raw}) => {
    notPresenting = raw?.replace(/("active"\s*:\s*)true/, "$1false");
  }).catch(() => {});
  addEventListener("pagehide", saveAsNotPresenting);

  // Run All leaves the last cell selected, and a lecture should begin at its title.
  new MutationObserver(() => {
    const all = [...document.querySelectorAll(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell")];
    if (isPresenting() && all.at(-1)?.matches(".jp-mod-active")) goTo(all[0]);
    black.remove();
    setTimeout(saveAsNotPresenting, 10000);  // in case the server is stopped before the page
  }).observe(document.body, {attributeFilter: ["data-jp-deck-mode"]});
}
