// Shows progress and failures. It is part of index.html, so it works when nothing else arrives.

(() => {
  /** @param {string} selector of something that index.html always has */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const release = JSON.parse(find("#release").textContent);
  const page = document.documentElement;
  /** @type {(selector: string, text: string) => string} */
  const show = (selector, text) => (find(selector).textContent = text);
  /** @type {(id: string) => string} */
  const say = (id) => (release.words[page.lang] ?? release.words.en)[id];

  /**
   * Chooses as `Language::matching` does: the very tag, or else the same language.
   * @param {string} wanted
   */
  function matching(wanted) {
    const tags = Object.keys(release.words);
    const tidy = wanted.trim().toLowerCase().replace("_", "-");
    /** @param {string} tag */
    const primary = (tag) => tag.toLowerCase().split("-")[0];
    const exact = tags.find((tag) => tag.toLowerCase() === tidy);
    return exact ?? tags.find((tag) => primary(tag) === primary(tidy));
  }

  /** @param {number} fraction */
  function progress(fraction) {
    /** @type {HTMLProgressElement} */ (find("progress")).value = fraction;
    const percent = Math.floor(fraction * 100);
    show("#status", fraction < 1 ? `${say("page-loading")} ${percent}%` : say("page-starting"));
  }

  /**
   * Only the first failure shows, as later ones follow from it.
   * @param {string} reason
   */
  function fail(reason) {
    if (page.dataset.state === "failed") return;
    page.dataset.state = "failed";
    show("#failure h2", say(`page-${reason}`));
    show("#failure p", say(`page-${reason}-advice`));
    show("#failure button", say("page-reload"));
    document.querySelector("dialog")?.close();
    const reload = find("#failure button");
    reload.onclick = () => location.reload();
    reload.focus();
  }

  const asked = new URLSearchParams(location.search).getAll("lang");
  page.lang = [...asked, ...navigator.languages].map(matching).find(Boolean) ?? "en";
  page.dataset.scheme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  document.title = show("h1", say("game-title"));
  progress(0);

  import(`./${release.folder}/start.js`).then(
    ({ start }) => start({ programSize: release.programSize, say, progress, fail }),
    () => fail("download-failed"),
  );
})();
