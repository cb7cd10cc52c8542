// What a key asks for, in the projected page and in the presenter's window alike.
const ACTIONS = {
  PageDown: "forward", ArrowRight: "forward", ArrowDown: "forward", " ": "forward",
  PageUp: "back", ArrowLeft: "back", ArrowUp: "back", Home: "first", End: "last",
  b: "blank", B: "blank", ".": "blank",
  F5: "full screen",  // a clicker's "start" button, which would reload the page
};

// A control keeps the keys that work it, but never the ones that a clicker sends to move on.
function keeps(control, key) {
  if (/^(Page|F5)/.test(key)) return false;
  // B is a clicker's "black screen", and begins no number.
  if (/^b$/i.test(key) && control.matches(".cl-explorer input")) return /[a-z]/i.test(control.value);
  if (control.matches(":read-write")) return true;
  if (control.matches("[role=slider]")) return /^(Arrow|Home|End)/.test(key);
  if (control.matches("select")) return /^(ArrowUp|ArrowDown| )$/.test(key);
  return key === " " && control.matches("button, input");
}

export function actionFor(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || keeps(event.target, event.key)) return;
  return event.key === " " && event.shiftKey ? "back" : ACTIONS[event.key];
}

// After a click with the mouse, Space should move on and not press the same button again.
addEventListener("click", event => event.detail && event.target.closest("button, input[type=checkbox]")?.blur());
