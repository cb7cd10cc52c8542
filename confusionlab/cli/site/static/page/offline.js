// Has the site's service worker keep a copy of every page, once this one has all that it needs.
export async function keepOffline() {
  // Safari clears a site's storage after a week without a visit, unless it is asked not to.
  document.querySelector("main").addEventListener("click", () => navigator.storage?.persist?.(), {once: true});
  try {
    // At the address that JupyterLite gives it, or each would take the other's for a new one.
    const workers = await navigator.serviceWorker.register("service-worker.js?enableCache=false");
    // Just after a rebuild, only the newest worker knows which files there are.
    await workers.update().catch(() => {});
    const channel = new MessageChannel();
    channel.port1.onmessage = () => { document.body.dataset.offline = "ready"; };
    (workers.installing ?? workers.waiting ?? workers.active).postMessage("keep the course", [channel.port2]);
  } catch (error) {
    console.warn("The course will not work offline here.", error);
  }
}
