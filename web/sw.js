// Keeps one whole release for offline play. tools/assemble.mjs puts RELEASE and FILES above this.
//
// Releases cannot mix: a page names its files by their folder, and that is named after their content.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = new URL("./", location.href).href;
// Copies of the game in other folders of the same host have caches of their own.
const FAMILY = `minesweeper ${PAGE} `;
const CACHE = FAMILY + RELEASE;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method === "POST" && address === `${PAGE}share`) {
    event.respondWith(keepShared(request));
  } else if (request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (FILES.some((file) => PAGE + file === address)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(request)));
  }
});

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

async function keepRelease() {
  // Some hosts serve a folder's page only by its full name, and others redirect that name.
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(RELEASE)) throw new Error("The site is between two releases.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
  // An open page has loaded all that it needs, so nothing depends on the old release.
  await worker.skipWaiting();
}

/**
 * Takes a picture or a link from the device's share sheet, so that it never reaches the host.
 * app/shared.js hands it to the game.
 * @param {Request} request
 */
async function keepShared(request) {
  const form = await request.formData();
  const words = ["url", "text"].map((name) => form.get(name) ?? "").join("\n");
  const sent = form.get("picture");
  const file = sent instanceof File && sent.size ? sent : new File([words], "message.txt");
  const cache = await caches.open(`minesweeper-shared ${PAGE}`);
  await cache.put("shared", new Response(file, { headers: { Name: encodeURIComponent(file.name) } }));
  return Response.redirect(`${PAGE}?shared`, 303);
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's page if it comes soon, so that a new release shows at once; otherwise the kept one.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fallback = await kept(PAGE);
  if (!fallback) return fetch(request);
  if (!navigator.onLine) return fallback;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : fallback),
    () => fallback,
  );
  return Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE_MS, fallback))]);
}
