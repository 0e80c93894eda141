// @ts-check
// Steps through the analysis board without loading a page.
/* global swap */
(() => {
  const { find, textOf, fieldsOf, load, announce } = swap;
  const PROGRESS_EVERY_MS = 500;
  /** @type {Record<string, string | undefined>} */
  const STEP_KEYS = { ArrowLeft: "step-back", ArrowRight: "step-next", Home: "step-start", End: "step-end" };

  const printing = find("#print");
  if (printing) {
    const button = document.createElement("button");
    button.className = "primary";
    button.textContent = printing.dataset.label || "";
    button.addEventListener("click", () => print());
    printing.prepend(button, " ");
  }

  const main = find("main");
  if (!main || !find("#viewer") || !swap.begin()) return;

  /** Each press waits for the one before it, and so acts on the view that that one brought. */
  let queue = Promise.resolve();
  let waiting = 0;
  /** Ends the deeper look that is under way. @type {AbortController | null} */
  let search = null;

  /** @type {(action: () => Promise<void> | void) => void} */
  function enqueue(action) {
    const done = () => void waiting--;
    waiting++;
    queue = queue.then(action).then(done, done);
  }

  /** Finds the same control in a later view. @type {(element: Element | null) => string | null} */
  function selectorOf(element) {
    if (!element) return null;
    const cell = element.closest("[data-square]");
    if (cell) return `[data-square=${cell.getAttribute("data-square")}] input`;
    return element.id ? `#${element.id}` : null;
  }

  /** Puts the page's view in place of this one, and says whether it had one. @type {(page: Document) => boolean} */
  function show(page) {
    const [old, next] = [find("#viewer"), find("#viewer", page)];
    if (!old || !next) return false;
    const focused = old.contains(document.activeElement) && (selectorOf(document.activeElement) || "#status");
    const [oldBoard, board] = [find("#board"), find("#board", next)];
    const { scrollLeft, scrollTop } = oldBoard || old;
    next.classList.add("steady");
    swap.replace(old, next, page);
    if (board) board.scrollTo(scrollLeft, scrollTop);
    document.querySelectorAll(".banner").forEach((banner) => banner.remove());
    page.querySelectorAll(".banner").forEach((banner) => next.before(banner));
    announce(`${textOf("#status")} ${textOf(".opinion h2")}`);
    if (focused) (find(focused) || find("#status") || next).focus({ preventScroll: true });
    return true;
  }

  function stopSearch() {
    if (search) search.abort();
    search = null;
  }

  /** @type {(address: string, record: "pushState" | "replaceState") => Promise<void>} */
  async function go(address, record) {
    stopSearch();
    const answer = await load(address);
    // The browser shows trouble better than a script could.
    if (!answer || !show(answer.page)) return location.assign(address);
    history[record](null, "", answer.response.url);
  }

  /** Saves a move in a study. Sending it again is harmless. @type {(form: HTMLFormElement, square: string) => Promise<void>} */
  async function save(form, square) {
    stopSearch();
    const answer = await load(form.action, { method: "POST", body: fieldsOf(form, { [square]: "" }) });
    if (answer && show(answer.page)) return history.pushState(null, "", answer.response.url);
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: square }));
    form.submit();
  }

  /** @type {(selector: string, record?: "pushState" | "replaceState") => Promise<void> | void} */
  function press(selector, record = "pushState") {
    const control = find(selector);
    if (control instanceof HTMLAnchorElement) return go(control.href, record);
    if (!(control instanceof HTMLInputElement || control instanceof HTMLButtonElement) || !control.form) return;
    if (control.form.method === "post") return save(control.form, control.name);
    if (!control.form.reportValidity()) return;
    return go(`${control.form.action}?${fieldsOf(control.form, control.name ? { [control.name]: control.value } : {})}`, record);
  }

  /** Turns the button that starts a search into the one that stops it. @type {(root: ParentNode) => void} */
  function markSearching(root) {
    const button = find("#look-deeper", root);
    if (!button) return;
    button.textContent = button.dataset.stop || "";
    button.className = "searching";
  }

  /** Shows what a search has found, until it ends. @type {(address: string, signal: AbortSignal) => void} */
  function watch(address, signal) {
    setTimeout(async () => {
      const answer = await load(address, { signal });
      if (signal.aborted) return;
      if (answer) markSearching(answer.page);
      if (answer && textOf(".opinion", answer.page) !== textOf(".opinion")) show(answer.page);
      watch(address, signal);
    }, PROGRESS_EVERY_MS);
  }

  /** The search lasts as long as its post does. @type {(form: HTMLFormElement, results: string) => Promise<void>} */
  async function lookDeeper(form, results) {
    const { signal } = (search = new AbortController());
    markSearching(document);
    watch(results, signal);
    const answer = await load(form.action, { method: "POST", body: fieldsOf(form), signal });
    if (signal.aborted) return;
    await go(results, "replaceState");
    const [problem, note] = [answer && textOf("#problem p", answer.page), find("#certainty")];
    if (problem && note) announce((note.textContent = problem));
  }

  /** Whether a link leads to another view of what is shown. @type {(link: Element) => boolean} */
  function staysHere(link) {
    const form = find("#viewer form");
    const { pathname } = new URL(link.getAttribute("href") || "", location.href);
    return form instanceof HTMLFormElement && pathname === new URL(form.action).pathname;
  }

  main.addEventListener("click", (event) => {
    if (event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const control = event.target instanceof Element ? event.target.closest("a, button, [type=submit]") : null;
    if (!control) return;
    const [selector, form] = [selectorOf(control), control.closest("form")];
    const results = control.getAttribute("data-results");
    if (form && results) {
      if (search) enqueue(() => go(results, "replaceState"));
      else if (!waiting) void lookDeeper(form, results);
    } else if (form ? form.method === "get" || "enhance" in form.dataset : staysHere(control)) {
      enqueue(() => (selector ? press(selector) : go(control.getAttribute("href") || "", "pushState")));
    } else {
      return;
    }
    event.preventDefault();
  });

  // A choice that is made while a view is on its way must outlast that view's arrival.
  main.addEventListener("change", ({ target }) => {
    enqueue(() => {
      const choice = target instanceof Element && document.getElementById(target.id);
      if (choice instanceof HTMLInputElement) choice.checked = true;
    });
  });

  document.addEventListener("keydown", (event) => {
    const step = STEP_KEYS[event.key];
    const isInField = event.target instanceof Element && event.target.matches("textarea, select, input:not([type=submit])");
    if (!step || !find(`#${step}`) || isInField || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // A held key goes as fast as the server answers, and leaves one place in the history.
    if (!event.repeat || !waiting) enqueue(() => press(`#${step}`, event.repeat ? "replaceState" : "pushState"));
  });

  addEventListener("popstate", () => {
    const address = location.href;
    enqueue(() => go(address, "replaceState"));
  });
  addEventListener("pagehide", stopSearch);
})();
