// @ts-check
// Enhances the board page's forms. The server still renders everything, and no rule of the game
// lives here.
(() => {
  const THINKING_AFTER_MS = 300;
  const GIVE_UP_AFTER_MS = 30000;

  /** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
  const find = (selector, root = document) => root.querySelector(selector);
  /** @type {() => HTMLElement[]} */
  const cells = () => Array.from(document.querySelectorAll("[data-square]"));
  /** @type {(target: EventTarget | null) => HTMLElement | null} */
  const cellOf = (target) => (target instanceof Element ? target.closest("[data-square]") : null);
  /** @type {(id: string) => HTMLFormElement | null} */
  const formWith = (id) => document.getElementById(id)?.closest("form") ?? null;

  // It outlives each turn: a live region is announced only when its content changes.
  const announcer = document.createElement("p");
  announcer.className = "announcer";
  announcer.setAttribute("role", "status");
  find("main")?.append(announcer);

  let busy = false;
  /** A pause was asked for while a turn was on its way. */
  let pauseWaiting = false;
  /** The square that holds the board's one tab stop. */
  let cursor = "";

  /** @type {(text: string, trouble?: boolean) => void} */
  function say(text, trouble = false) {
    const status = find("#status");
    status?.replaceChildren(text);
    status?.classList.toggle("trouble", trouble);
    announcer.textContent = text;
  }

  /** @type {(cell: HTMLElement | null | undefined) => void} */
  function moveCursor(cell) {
    cursor = cell?.dataset.square ?? cursor;
    for (const other of cells()) other.tabIndex = other === cell ? 0 : -1;
  }

  /** Makes the table a grid, in which each cell takes the focus and speaks for what it holds. */
  function prepareBoard() {
    find(".board")?.setAttribute("role", "grid");
    for (const cell of cells()) {
      const content = cell.firstElementChild;
      const label = content?.getAttribute("aria-label") ?? "";
      const isControl = content instanceof HTMLInputElement;
      cell.setAttribute("aria-label", isControl ? label : `${cell.dataset.square}, ${label}`);
      if (isControl) content.tabIndex = -1;
    }
    moveCursor(find(`[data-square="${cursor}"]`) ?? cellOf(find(".board input")) ?? cells()[0]);
  }

  /** @type {(page: Document, placed: boolean) => void} */
  function show(page, placed) {
    const [old, next] = [find("#table"), find("#table", page)];
    if (!old || !next) return say(find("#problem", page)?.textContent?.trim() ?? "", true);
    const focused = document.activeElement;
    const hadFocus = old.contains(focused);
    const { scrollLeft = 0, scrollTop = 0 } = find("#board") ?? {};
    find("#overlays", next)?.toggleAttribute("open", Boolean(find("#overlays[open]")));
    next.classList.toggle("already-landed", placed);
    old.replaceWith(next);
    document.title = page.title;
    history.replaceState(null, "", location.pathname);
    find("#board")?.scrollTo(scrollLeft, scrollTop);
    prepareBoard();
    announcer.textContent = find("#status")?.textContent ?? "";
    if (!hadFocus) return;
    const same = cellOf(focused) || !focused?.id ? null : find(`#${focused.id}:enabled`);
    (same ?? find("#resume") ?? find('.board [tabindex="0"]'))?.focus({ preventScroll: true });
  }

  /**
   * Shows the person's disc at once. Returns the way to take it off again.
   * @type {(cell: HTMLElement | null) => (() => void) | null}
   */
  function placeDisc(cell) {
    if (!cell?.classList.contains("legal")) return null;
    const [disc, classes] = [document.createElement("span"), cell.className];
    cell.dataset.disc = find(".board")?.dataset.turn;
    cell.className = "lands";
    cell.append(disc);
    return () => {
      disc.remove();
      delete cell.dataset.disc;
      cell.className = classes;
    };
  }

  /** @type {(form: HTMLFormElement, extra?: Record<string, string>) => URLSearchParams} */
  function fieldsOf(form, extra = {}) {
    const fields = new URLSearchParams(extra);
    new FormData(form).forEach((value, name) => fields.append(name, String(value)));
    return fields;
  }

  /** @type {(form: HTMLFormElement | null, cell?: HTMLElement | null) => Promise<void>} */
  async function send(form, cell = null) {
    if (busy || !form) return;
    busy = true;
    const words = find("#table")?.dataset ?? {};
    const body = fieldsOf(form, cell ? { move: cell.dataset.square ?? "" } : {});
    const takeBack = placeDisc(cell);
    const slow = setTimeout(() => say(words.thinking ?? ""), THINKING_AFTER_MS);
    try {
      const signal = AbortSignal.timeout?.(GIVE_UP_AFTER_MS);
      // Kept alive, so that leaving the page does not cost the move.
      const response = await fetch(form.action, { method: "POST", body, signal, keepalive: true });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      takeBack?.();
      // A proxy's error page has neither.
      if (find("#table, #problem", page)) show(page, takeBack !== null);
      else say(words.unreachable ?? "", true);
    } catch {
      takeBack?.();
      say(words.unreachable ?? "", true);
    } finally {
      clearTimeout(slow);
      busy = false;
      if (pauseWaiting) pause();
    }
  }

  function pause() {
    pauseWaiting = busy;
    void send(formWith("pause"));
  }

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !("enhance" in form.dataset)) return;
    event.preventDefault();
    void send(form);
  });

  /** Any square can be tried: the server says why not. @type {(cell: HTMLElement) => void} */
  function play(cell) {
    moveCursor(cell);
    cell.focus({ preventScroll: true });
    if (find(".board[data-turn]")) void send(cell.closest("form"), cell);
  }

  document.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (!cell) return;
    event.preventDefault();
    // The second click of a double click would land on the disc that the first one placed.
    if (event.detail < 2 || !cell.dataset.disc) play(cell);
  });

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    if (event.key === "Escape") return pause();
    const cell = cellOf(event.target);
    if (!cell) return;
    const at = cells().indexOf(cell);
    const column = at % 8;
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: column > 0 ? at - 1 : at,
      ArrowRight: column < 7 ? at + 1 : at,
      ArrowUp: at >= 8 ? at - 8 : at,
      ArrowDown: at < 56 ? at + 8 : at,
      Home: event.ctrlKey ? 0 : at - column,
      End: event.ctrlKey ? 63 : at - column + 7,
    };
    const target = targets[event.key];
    if (target !== undefined) {
      moveCursor(cells()[target]);
      cells()[target]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) play(cell);
    } else {
      return;
    }
    event.preventDefault();
  });

  // This also fires when the page is left or closed.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && find("#table[data-auto-pause]")) pause();
  });

  prepareBoard();
})();
