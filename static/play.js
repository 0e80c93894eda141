// @ts-check
// Plays a turn on the board's page without loading a page, and lets the keyboard move over the board.
/* global clock, swap */
(() => {
  const { find, textOf, fieldsOf, announce } = swap;
  if (!swap.begin()) return;

  const THINKING_AFTER_MS = 300;
  const GIVE_UP_AFTER_MS = 30000;
  const ASK_AGAIN_AFTER_MS = 4000;
  /** As the stylesheet's `settle`, which does the same for fingers. */
  const SETTLE_MS = 400;

  /** @type {() => HTMLElement[]} */
  const cells = () => Array.from(document.querySelectorAll("[data-square]"));
  /** @type {(target: EventTarget | null) => HTMLElement | null} */
  const cellOf = (target) => (target instanceof Element ? target.closest("[data-square]") : null);
  /** @type {(selector: string, root?: ParentNode) => DOMStringMap} */
  const dataOf = (selector, root) => (find(selector, root) || { dataset: {} }).dataset;
  /** @type {(selector: string, act: (element: HTMLElement) => void, root?: ParentNode) => void} */
  const ifFound = (selector, act, root) => [find(selector, root)].forEach((element) => element && act(element));
  /** For the sounds, which are a script of their own. @type {(moment: "placed" | "shown") => void} */
  const signal = (moment) => void document.dispatchEvent(new Event(`reversi-${moment}`));

  let busy = false;
  /** A pause was asked for while a turn was on its way. */
  let pauseWaiting = false;
  /** Until this time a key is taken for the second half of a double press. */
  let settledAt = 0;
  /** The timer that asks for the board again, while the server cannot be reached. */
  let retry = 0;
  /** The square that holds the board's one tab stop. */
  let cursor = "";
  let usesKeys = false;
  /** The milliseconds that the running clock showed when it was last stopped for a post. @type {number | null} */
  let leftAtLastPost = null;

  /** @type {(text?: string, trouble?: boolean) => void} */
  function say(text = "", trouble = false) {
    ifFound("#status", (status) => {
      status.textContent = text;
      status.classList.toggle("trouble", trouble);
    });
    announce(text);
  }

  /** @type {(cell: HTMLElement) => void} */
  function moveCursor(cell) {
    cursor = cell.dataset.square || "";
    for (const other of cells()) other.tabIndex = other === cell ? 0 : -1;
  }

  /** Makes the table a grid, in which each cell takes the focus and speaks for what it holds. */
  function prepareBoard() {
    const board = find(".board");
    if (!board) return;
    board.setAttribute("role", "grid");
    board.removeAttribute("tabindex");
    for (const cell of cells()) {
      const content = cell.children[0];
      const label = content.getAttribute("aria-label") || "";
      const isControl = content instanceof HTMLInputElement;
      cell.setAttribute("aria-label", isControl ? label : `${cell.dataset.square}, ${label}`);
      if (isControl) content.tabIndex = -1;
    }
    moveCursor(find(`[data-square="${cursor}"]`) || cellOf(find(".board input")) || cells()[0]);
    ifFound("[data-centre]", centre);
  }

  /** Scrolls a board of larger squares, and never the page. @type {(cell: HTMLElement) => void} */
  function centre(cell) {
    ifFound("#board", (pane) => {
      pane.scrollLeft = cell.offsetLeft + (cell.offsetWidth - pane.clientWidth) / 2;
      pane.scrollTop = cell.offsetTop + (cell.offsetHeight - pane.clientHeight) / 2;
    });
  }

  /**
   * A passing trouble gets one line above the board. Any other takes the board's place.
   * @type {(page: Document) => void}
   */
  function showProblem(page) {
    const problem = find("#problem", page);
    if (!problem) return;
    if (problem.dataset.brief) return say(problem.dataset.brief, true);
    ifFound("#stage", (stage) => swap.replace(stage, problem, page));
    ifFound(".who", (who) => who.remove());
    announce(textOf("h1", problem));
    ifFound("button, a", (way) => way.focus(), problem);
  }

  /** @type {(page: Document, placed: boolean) => void} */
  function show(page, placed) {
    const [old, next] = [find("#stage"), find("#stage", page)];
    if (!old || !next) return showProblem(page);
    const focused = document.activeElement;
    const hadFocus = old.contains(focused);
    next.classList.toggle("already-landed", placed);
    swap.replace(old, next, page);
    ifFound(".who", (who) => ifFound(".who", (shown) => shown.replaceWith(who)), page);
    settledAt = next.classList.contains("steady") ? 0 : performance.now() + SETTLE_MS;
    document.querySelectorAll(".welcome").forEach((card) => card.remove());
    prepareBoard();
    startClock();
    announce(`${textOf("#status")} ${textOf("#coaching .why")}`);
    signal("shown");
    if (!hadFocus || !focused) return;
    const same = cellOf(focused) || !focused.id ? null : find(`#${focused.id}:enabled`);
    // A focused square shows what it would flip, which is of use only to someone who chose it by key.
    const target = same || find("#resume") || (usesKeys ? find('.board [tabindex="0"]') : find("#status"));
    if (target) target.focus({ preventScroll: true });
  }

  /** Passes the light from one side's panel to the other's. */
  const swapLight = () => document.querySelectorAll(".seat").forEach((seat) => seat.classList.toggle("lit"));

  /**
   * Shows the person's disc at once. Returns the way to take it off again.
   * @type {(cell: HTMLElement | null) => (() => void) | null}
   */
  function placeDisc(cell) {
    if (!cell || !cell.classList.contains("legal")) return null;
    const [disc, classes] = [document.createElement("span"), cell.className];
    cell.dataset.disc = dataOf(".board").turn;
    cell.className = "lands";
    cell.append(disc);
    swapLight();
    signal("placed");
    return () => {
      disc.remove();
      delete cell.dataset.disc;
      cell.className = classes;
      swapLight();
    };
  }

  /**
   * The server's page, or null if none came. A proxy's own error page is none.
   * @type {(address: string, options?: RequestInit) => Promise<Document | null>}
   */
  async function load(address, options = {}) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), GIVE_UP_AFTER_MS);
    const answer = await swap.load(address, { ...options, signal: patience.signal });
    if (!answer) return null;
    // A post that led on to another page was carried out, whatever then went wrong with that page.
    const expected = answer.response.redirected ? "#stage, #problem:not([data-brief])" : "#stage, #problem";
    return find(expected, answer.page) ? answer.page : null;
  }

  /**
   * A post whose answer was lost may or may not have been saved, and only the server knows.
   * @type {(left: number | null) => Promise<void>} `left` is what a running clock showed as it was sent.
   */
  async function catchUp(left) {
    const [stage, timed] = [find("#stage"), find("#clock")];
    if (!stage) return;
    const page = await (timed instanceof HTMLFormElement && left !== null
      ? load(timed.action, { method: "POST", body: fieldsOf(timed, { left: String(left) }) })
      : load(stage.dataset.board || ""));
    // A later post has been answered in the meantime.
    if (!stage.isConnected) return;
    if (!page) {
      say(stage.dataset.unreachable, true);
      retry = setTimeout(() => catchUp(left), ASK_AGAIN_AFTER_MS);
      return;
    }
    const isUnchanged = dataOf("#stage", page).state === stage.dataset.state;
    show(page, false);
    if (isUnchanged) say(stage.dataset.notSent, true);
  }

  /** @type {(form: HTMLFormElement | null, cell?: HTMLElement | null) => Promise<void>} */
  async function send(form, cell = null) {
    if (busy || !form) return;
    busy = true;
    clearTimeout(retry);
    const body = fieldsOf(form, cell ? { move: cell.dataset.square || "" } : {});
    const takeBack = placeDisc(cell);
    const shown = clock.stop();
    if (shown !== null) leftAtLastPost = shown;
    const slow = setTimeout(() => say(dataOf("#stage").thinking), THINKING_AFTER_MS);
    // Kept alive, so that leaving the page does not cost the move.
    const page = await load(form.action, { method: "POST", body, keepalive: true });
    clearTimeout(slow);
    if (takeBack) takeBack();
    if (page) show(page, takeBack !== null);
    else await catchUp(leftAtLastPost);
    busy = false;
    if (pauseWaiting) pause();
  }

  function startClock() {
    clock.start(() => ifFound("#clock", (form) => void send(form.closest("form"))));
  }

  function pause() {
    pauseWaiting = busy;
    ifFound("#pause", (button) => void send(button.closest("form")));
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

  document.addEventListener("mousedown", () => (usesKeys = false));

  document.addEventListener("keydown", (event) => {
    usesKeys = true;
    if (event.altKey || event.metaKey) return;
    if (event.key === "Escape") return pause();
    const isPress = event.key === "Enter" || event.key === " ";
    const isEcho = event.repeat || performance.now() < settledAt;
    if (isPress && isEcho && !(event.target instanceof HTMLInputElement)) return event.preventDefault();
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
      settledAt = 0;
      moveCursor(cells()[target]);
      cells()[target].focus();
    } else if (isPress) {
      play(cell);
    } else {
      return;
    }
    event.preventDefault();
  });

  // Touch screens do not agree on when a held square is `:active`.
  for (const change of ["touchstart", "touchend", "touchcancel"]) {
    document.addEventListener(change, ({ target }) => {
      const cell = cellOf(target);
      if (cell) cell.classList.toggle("held", change === "touchstart");
    });
  }

  // This also fires when the page is left or closed.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && find("#stage[data-auto-pause]")) pause();
  });

  prepareBoard();
  startClock();
})();
