// @ts-check
// What the pages' scripts share: fetching the page that a link or a form leads to, and swapping a
// part of it in. The server renders everything, and no script holds a rule of the game.
/* exported swap */
const swap = (() => {
  /** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
  const find = (selector, root = document) => root.querySelector(selector);
  /** @type {(selector: string, root?: ParentNode) => string} */
  const textOf = (selector, root) => (find(selector, root) || { textContent: "" }).textContent || "";

  // It outlives each swap, because a live region is announced only when its content changes.
  const announcer = document.createElement("p");
  announcer.className = "announcer";
  announcer.setAttribute("role", "status");

  return {
    find,
    textOf,

    /** Whether this browser can swap. If not, the plain links and forms do the work. */
    begin() {
      const main = find("main");
      if (!main || !window.fetch || !window.AbortController || !Element.prototype.toggleAttribute) return false;
      main.append(announcer);
      return true;
    },

    /** Has a screen reader say `text`. @type {(text: string) => void} */
    announce(text) {
      announcer.textContent = text.trim();
    },

    /** @type {(form: HTMLFormElement, extra?: Record<string, string>) => URLSearchParams} */
    fieldsOf(form, extra = {}) {
      const fields = new URLSearchParams(extra);
      new FormData(form).forEach((value, name) => fields.append(name, String(value)));
      return fields;
    },

    /**
     * The page at `address`, or null if none came.
     * @type {(address: string, options?: RequestInit) => Promise<{ response: Response, page: Document } | null>}
     */
    async load(address, options) {
      try {
        const response = await fetch(address, options);
        return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
      } catch {
        return null;
      }
    },

    /**
     * Puts `next`, from `page`, in the place of `old`. What was unfolded stays unfolded.
     * @type {(old: Element, next: Element, page: Document) => void}
     */
    replace(old, next, page) {
      next.querySelectorAll("details[id]").forEach((it) => it.toggleAttribute("open", Boolean(find(`#${it.id}[open]`))));
      old.replaceWith(next);
      document.title = page.title;
    },
  };
})();
