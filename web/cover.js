// Shows progress and failures. It is part of index.html, so it works when nothing else arrives.

(() => {
  /** @typedef {import("./app/words.js").PageLanguage} PageLanguage */

  /** @param {string} selector of something that index.html always has */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const release = JSON.parse(find("#release").textContent);
  const page = document.documentElement;
  const savedLanguageKey = "minesweeper-language";
  /** @type {Record<string, string>} */
  let words;
  /** @type {(selector: string, text: string) => string} */
  const show = (selector, text) => (find(selector).textContent = text);
  /** @type {(id: string) => string} */
  const say = (id) => words[id] ?? release.words.en[id];

  /**
   * Chooses as `Languages::matching` does: the same language, in the same script if there is one.
   * @param {string} wanted
   * @returns {PageLanguage | undefined}
   */
  function matching(wanted) {
    try {
      const { language, script } = new Intl.Locale(wanted.trim().replaceAll("_", "-")).maximize();
      const near = Object.keys(release.words).filter((tag) => tag.split("-")[0] === language);
      const tag = near.find((tag) => new Intl.Locale(tag).maximize().script === script) ?? near[0];
      return tag ? { tag, words: release.words[tag] } : undefined;
    } catch {
      return undefined;
    }
  }

  /** @returns {PageLanguage | undefined} */
  function savedLanguage() {
    try {
      const saved = JSON.parse(localStorage.getItem(savedLanguageKey) ?? "");
      return saved.words && saved;
    } catch {
      return undefined;
    }
  }

  /** @param {PageLanguage} language */
  function speak(language) {
    words = language.words;
    page.lang = language.tag;
    document.title = show("h1", say("game-title"));
  }

  /** @param {number} fraction */
  function progress(fraction) {
    /** @type {HTMLProgressElement} */ (find("progress")).value = fraction;
    const percent = (Math.floor(fraction * 100) / 100).toLocaleString(page.lang, { style: "percent" });
    show("#status", fraction < 1 ? `${say("page-loading")} ${percent}` : say("page-starting"));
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

  /**
   * Offers the levels, unless the address has chosen a board. The game starts the one that is pressed.
   * @param {Record<string, string>} names
   */
  function offerLevels(names) {
    const parameters = [...new URLSearchParams(location.search).keys()];
    if (location.hash || parameters.some((key) => !["lang", "theme", "trace"].includes(key))) return;
    const levels = find("#levels");
    levels.hidden = false;
    for (const level of ["beginner", "intermediate", "expert", "evil"]) {
      const button = levels.appendChild(document.createElement("button"));
      button.textContent = names[`level-${level}`];
      button.onclick = () => {
        levels.dataset.chosen = level;
        for (const other of levels.children) other.classList.toggle("primary", other === button);
      };
    }
  }

  // It is most of the wait, so it sets out before the scripts that will take it in.
  const stopDownload = new AbortController();
  const program = fetch(`${release.folder}/minesweeper_bg.wasm`, { signal: stopDownload.signal });
  program.catch(() => {});

  const asked = new URLSearchParams(location.search).getAll("lang").map(matching);
  const wishes = [...asked, savedLanguage(), ...navigator.languages.map(matching)];
  speak(wishes.find(Boolean) ?? { tag: "en", words: {} });
  page.dataset.scheme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  progress(0);

  const { programSize } = release;
  const builtIn = matching(page.lang)?.tag ?? "en";
  offerLevels(release.words[builtIn]);
  const languageFiles = release.languageFiles[builtIn];
  const cover = { program, programSize, stopDownload, languageFiles, savedLanguageKey };
  import(`./${release.folder}/start.js`).then(
    ({ start }) => start({ ...cover, say, speak, progress, fail }),
    () => fail("download-failed"),
  );
})();
