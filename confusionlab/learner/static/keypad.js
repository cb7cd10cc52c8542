// A phone's number pad has no signs, so a box that is being typed in gets a strip of them.
const SIGNS = {"/": "divided by", "+": "plus", "−": "minus", "×": "times", "(": "open bracket", ")": "close bracket", "%": "per cent"};

function key(text, name, act) {
  const button = Object.assign(document.createElement("button"), {type: "button", textContent: text, tabIndex: -1});
  button.setAttribute("aria-label", name);
  button.addEventListener("mousedown", event => event.preventDefault());  // the box keeps the focus
  button.addEventListener("click", act);
  return button;
}

function keysFor(box) {
  const strip = Object.assign(document.createElement("div"), {className: "cl-keys"});
  for (const [sign, name] of Object.entries(SIGNS)) {
    strip.append(key(sign, name, () => {
      box.setRangeText(sign, box.selectionStart, box.selectionEnd, "end");
      box.dispatchEvent(new Event("input", {bubbles: true}));
    }));
  }
  strip.append(key("abc", "letters or digits", () => {
    box.inputMode = box.inputMode === "text" ? "decimal" : "text";
    box.blur();  // a phone chooses its keyboard as a box is entered
    box.focus();
  }));
  return strip;
}

// eslint-disable-next-line no-unused-vars -- the scripts are joined into one
function offerKeypad(box) {
  for (const aid of ["autocomplete", "autocapitalize", "autocorrect"]) box.setAttribute(aid, "off");
  if (box.inputMode || !matchMedia("(pointer: coarse)").matches) return;
  box.inputMode = "decimal";
  const strip = keysFor(box);
  box.addEventListener("focus", () => box.closest(".cl-row").append(strip));
  box.addEventListener("blur", () => strip.remove());
}
