// Starts the service worker, which keeps the game for use offline and fetches each new release.
// That is used from the next start, or sooner if nobody would notice.
export function keepUpToDate(isAtRest) {
  const workers = navigator.serviceWorker; // There are none without HTTPS.
  if (!workers) return;
  const registered = workers.register("service-worker.js").catch(() => null);
  let hasWorker = workers.controller !== null;
  let isOutdated = false;
  workers.addEventListener("controllerchange", () => {
    isOutdated = hasWorker;
    hasWorker = true;
  });
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden && isOutdated && isAtRest()) location.reload();
    if (!document.hidden) (await registered)?.update().catch(() => {});
  });
}
