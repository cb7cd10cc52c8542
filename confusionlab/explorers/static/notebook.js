// Where JupyterLab loses keys, and a card's links. `confusionlab start` loads this, and so does every card.
if (!window.confusionlabMendsKeys) {
  window.confusionlabMendsKeys = true;

  // A text box keeps every key to itself, so Ctrl+S there would never reach the notebook.
  addEventListener("keydown", event => {
    const isSave = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === "s";
    const cell = isSave && event.target.closest(".widget-text, .widget-textarea")?.closest(".jp-Notebook .jp-Cell");
    if (!cell) return;
    event.preventDefault();
    cell.dispatchEvent(new KeyboardEvent("keydown", event));
  }, true);

  // JupyterLab follows a link in a lesson's text, but warns of "arbitrary code" for one on a card.
  // This does only what the first kind does, whatever command the link names.
  addEventListener("click", event => {
    const link = window.jupyterapp && event.target.closest(".cl-tutor a[data-commandlinker-args]");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    const {path, id} = JSON.parse(link.dataset.commandlinkerArgs);
    window.jupyterapp.commands.execute("rendermime:handle-local-link", {path, id});
  }, true);

  // A double click shows a text cell's editor, but leaves the keys to the notebook's shortcuts.
  addEventListener("dblclick", ({target}) => {
    const cell = target.closest(".jp-Notebook .jp-MarkdownCell.jp-mod-rendered");
    if (cell) setTimeout(() => {
      const editor = cell.querySelector(".cm-content");
      if (!editor?.offsetParent) return;
      editor.focus({preventScroll: true});
      if (editor.textContent === "YOUR ANSWER HERE") getSelection().selectAllChildren(editor);
    });
  }, true);
}
