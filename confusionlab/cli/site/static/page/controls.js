// Passes the reader's moves to Python. Those made while it loads wait their turn.
import {beingTyped} from "./drawing.js";

const isText = control => control.matches("textarea, input:not([type=range], [type=checkbox])");

// A drill draws new numbers in each Python, and an answer to the old ones must not count.
const setting = control => String([control.closest(".cl-card")?.querySelector(".cl-prompt")?.textContent, control.matches("button") && control.textContent]);

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const {name, type, size, lastModified} = file;
    reader.onload = () => resolve({name, type, size, last_modified: lastModified, content: reader.result.replace(/^[^,]*,?/, "")});
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function followControls(session) {
  const main = document.querySelector("main");

  function send(control, event, value) {
    const output = control.closest(".output");
    const meant = !output.dataset.live && setting(control);
    session.ask({
      output,
      key: event === "change" ? control : undefined,
      message() {
        const id = control.isConnected && control.closest("[data-id]")?.dataset.id;
        return id && (!meant || meant === setting(control)) && {id, event, value};
      },
    });
  }

  function change(control) {
    beingTyped.delete(control);
    send(control, "change", control.type === "checkbox" ? control.checked : control.value);
  }

  function chooseFiles(button) {
    const chooser = Object.assign(document.createElement("input"), {
      type: "file", accept: button.dataset.accept, multiple: "multiple" in button.dataset,
    });
    chooser.onchange = async () => send(button, "upload", await Promise.all([...chooser.files].map(encoded)));
    chooser.click();
  }

  // The widgets' HTML may hold controls of its own, which are no business of Python's.
  const on = (kind, selector, act) => main.addEventListener(kind, event => {
    const control = event.target.closest(selector);
    if (control?.closest(".jupyter-widgets") && !control.closest("[data-html]")) act(control, event);
  });
  on("input", "input, textarea", control => {
    if ("eager" in control.dataset) change(control);
    else if (isText(control)) beingTyped.add(control);
  });
  on("change", "input, textarea, select", control => {
    if (control.type !== "range" || !("eager" in control.dataset)) change(control);
  });
  on("focusout", "input, textarea", control => {
    if (control.value === control.defaultValue) beingTyped.delete(control);
  });
  on("keydown", "input[type=text]", (control, {key, isComposing}) => {
    if (key !== "Enter" || isComposing) return;
    change(control);
    send(control, "submit", null);
  });
  on("click", "button, summary", (control, event) => {
    event.preventDefault();
    if (control.matches(".widget-upload")) chooseFiles(control);
    else send(control, "click", control.dataset.value ?? null);
  });

  // Whatever was entered before this script came.
  for (const control of main.querySelectorAll(".jupyter-widgets :is(input, textarea)")) {
    if (isText(control) && control.value !== control.defaultValue) {
      if ("eager" in control.dataset) change(control);
      else beingTyped.add(control);
    }
  }
}
