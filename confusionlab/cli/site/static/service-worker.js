/* global COURSE */
// Keeps the course for use offline. The build puts COURSE above: the pages, after the files that they need.
// JupyterLite's own worker follows below, and takes the requests that this one leaves.
(() => {
  const scope = self.registration.scope;
  const shelf = () => caches.open(`confusionlab ${scope}`);
  const NAMED_BY_CONTENT = /^(python\/|page-[0-9a-f]+\/)/;
  const PATIENCE = 4000;  // ms of a poor connection, after which the kept copy will do
  const NOT_KEPT = `<meta name="viewport" content="width=device-width"><p>This needs a connection. <a href="${scope}">Back to the course</a>`;

  const nameOf = address => new URL(address).pathname.slice(new URL(scope).pathname.length) || "index.html";

  // Always asks the host, whatever the browser's own cache holds, so that a rebuild is seen at once.
  const ask = (name, request = scope + name) => fetch(request, {cache: NAMED_BY_CONTENT.test(name) ? "default" : "no-cache"});
  // A host may redirect x.html to x, and a redirected answer cannot serve for a page.
  const keep = (cache, name, answer) => cache.put(scope + name, new Response(answer.body, answer));

  async function respond(event) {
    const name = nameOf(event.request.url), cache = await shelf(), isVisit = event.request.mode === "navigate";
    const kept = await cache.match(scope + name) ?? await cache.match(`${scope}${name}.html`);
    if (kept && NAMED_BY_CONTENT.test(name)) return kept;
    const answer = ask(name, event.request);
    // A page is left to keepCourse. Kept before its scripts had come, it would displace one that works.
    if (!isVisit || name.includes("/")) {
      event.waitUntil(answer.then(one => one.status === 200 && keep(cache, name, one.clone())).catch(() => {}));
    }
    if (!kept) return isVisit ? answer.catch(() => new Response(NOT_KEPT, {headers: {"Content-Type": "text/html"}})) : answer;
    const late = new Promise(resolve => setTimeout(resolve, PATIENCE, kept));
    return Promise.race([answer.then(one => one.status >= 500 ? kept : one, () => kept), late]);
  }

  // What an earlier build left goes only when this one is whole, so that some copy always works.
  async function keepCourse() {
    const cache = await shelf(), mark = `${scope}kept-${COURSE.version}`;
    if (await cache.match(mark)) return;
    for (const name of COURSE.files) {
      if (NAMED_BY_CONTENT.test(name) && await cache.match(scope + name)) continue;
      const answer = await ask(name);
      if (answer.status !== 200) throw new Error(`${name} could not be fetched`);
      await keep(cache, name, answer);
    }
    for (const {url} of await cache.keys()) {
      const name = nameOf(url), isOurs = NAMED_BY_CONTENT.test(name) || /^(kept-|[^/]*\.html$)/.test(name);
      if (isOurs && !COURSE.files.includes(name)) await cache.delete(url);
    }
    await cache.put(mark, new Response());
  }

  self.addEventListener("message", event => {
    if (event.data === "keep the course") event.waitUntil(keepCourse().then(() => event.ports[0].postMessage("kept")));
  });
  self.addEventListener("fetch", event => {
    const {method, url} = event.request;
    if (method === "GET" && url.startsWith(scope) && !url.endsWith("heartbeat")) event.respondWith(respond(event));
  });
})();
