// A page's Python: starts it, feeds it the cells and the reader's moves, and shows its replies.
import {forgetWidgets, showOutput, showWidget} from "./drawing.js";
import {say} from "./status.js";

const PATIENCE = 20_000;  // ms for the reader's own code, after which Python is started again
const LOADING = "Python is loading. Read on: the sliders and exercises will follow.";
const main = document.querySelector("main");
const room = () => Math.min(900, Math.round(document.getElementById("room").clientWidth));

export class Session {
  #config; #store; #worker; #watchdog; #finished;
  #waiting = [];  // what the reader has asked for, in order
  #cells = [];  // those yet to run for the first time
  #sent = null;  // one message goes at a time, so that a drag skips the steps that Python missed
  #isReady = false;

  constructor(config) {
    this.#config = config;
    this.#startWorker();
    new ResizeObserver(() => this.tell({width: room()}, "width")).observe(main);
  }

  // Resolves once every cell has run.
  begin(store) {
    this.#store = store;
    this.#runAll();
    return new Promise(resolve => { this.#finished = resolve; });
  }

  tell(message, key) {
    this.ask({key, message: () => message});
  }

  // A request has `message()`, and perhaps its `output`, for which it waits, and a `key`. It takes
  // the place of the one before it with that key.
  ask(request) {
    const last = this.#waiting.findLastIndex(other => other.output === request.output);
    if (request.key && this.#waiting[last]?.key === request.key) this.#waiting.splice(last, 1);
    this.#waiting.push(request);
    this.#sendNext();
  }

  // Python cannot be interrupted, so it is replaced. The cards come back from the record.
  stop() {
    const stopped = this.#sent;
    this.#restart();
    stopped?.onStopped?.();
  }

  #startWorker() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), {type: "module"});
    this.#worker.onmessage = ({data}) => this.#hear(data);
    this.#worker.onerror = event => this.#fail(event.message ?? "a file could not be fetched");
    this.#worker.postMessage({...this.#config.python, base: document.baseURI, width: room()});
    main.dataset.python = "loading";
    say("python", LOADING, {isBusy: true});
  }

  #restart() {
    this.#halt();
    forgetWidgets();
    this.#startWorker();
    this.#runAll();
  }

  #halt() {
    clearTimeout(this.#watchdog);
    this.#worker.terminate();
    this.#isReady = false;
    this.#sent = null;
  }

  async #runAll() {
    this.#cells = null;
    const shelves = Object.entries(await this.#store.read());
    this.#cells = [
      ...shelves.map(([shelf, lines]) => ({message: () => ({shelf, lines})})),
      ...[...main.querySelectorAll(".cell[data-cell]")].map(cell => ({
        isFirstRun: true,
        message: () => ({cell: cell.dataset.cell, source: cell.querySelector("textarea").defaultValue}),
      })),
    ];
    this.#sendNext();
  }

  #sendNext() {
    while (this.#isReady && this.#cells && !this.#sent) {
      const canGo = ({output}) => output ? output.dataset.live : !this.#cells.length;
      const at = this.#waiting.findIndex(canGo);
      const request = at < 0 ? this.#cells.shift() : this.#waiting.splice(at, 1)[0];
      if (!request) return this.#rest();
      const message = request.message();
      if (!message) continue;
      this.#sent = request;
      main.dataset.busy = "true";
      this.#worker.postMessage(JSON.stringify(message));
      if (request.onStopped) this.#watchdog = setTimeout(() => this.stop(), PATIENCE);
      request.onSent?.();
    }
  }

  #rest() {
    delete main.dataset.busy;
    if (main.dataset.python === "ready") return;
    main.dataset.python = "ready";
    say("python", "");
    this.#finished();
  }

  #hear({replies, isAnswer, problem}) {
    if (problem) return this.#sent?.onStopped ? this.stop() : this.#fail(problem);
    const request = isAnswer && this.#sent;
    if (isAnswer) {
      clearTimeout(this.#watchdog);
      this.#isReady = true;
      this.#sent = null;
    }
    const isAhead = control => [this.#sent, ...this.#waiting].some(other => other?.key === control);
    for (const reply of JSON.parse(replies)) {
      if (reply.store) this.#store[reply.store](reply.name, reply.lines).catch(error => this.#unsaved(error));
      else if ("cell" in reply) showOutput(reply, isAhead, request?.isFirstRun);
      else showWidget(reply, isAhead);
    }
    request?.onDone?.();
    this.#sendNext();
  }

  #unsaved(error) {
    this.tell({unsaved: error.message});
    say("store", "This browser is not saving your answers. The lesson still works.");
  }

  #fail(problem) {
    console.warn(problem);
    this.#halt();
    main.dataset.python = "failed";
    // Starting again keeps what has been typed, but a page of an earlier build must be fetched anew.
    const again = async () => {
      const answer = await fetch(import.meta.url, {cache: "no-store"}).catch(() => null);
      if (answer?.status === 404 || problem.includes("404")) location.reload();
      else this.#restart();
    };
    say("python", "Python could not be loaded, so the sliders and exercises are still. Check your connection.", {
      action: ["Try again", again],
    });
  }
}
