// @ts-check
// Finds text that a reader cannot read whole. The tests run it in each page.
/* exported unreadableText */

/** @type {() => string[]} */
const unreadableText = () => {
  /** Letters may reach a little outside their line, and lines may touch. */
  const SLACK = 2;
  /** A longer word may not fit a narrow phone's line at all. */
  const LONGEST_WHOLE_WORD = 12;
  /** @type {string[]} */
  const faults = [];
  /** @type {{ text: string, box: DOMRect }[]} */
  const seen = [];

  /** @type {(node: Node, start: number, end: number) => DOMRect[]} */
  const boxesOf = (node, start, end) => {
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, end);
    return Array.from(range.getClientRects()).filter((box) => box.width > 0);
  };

  /** Whether an element hides part of the box, with no way to scroll to it. @type {(box: DOMRect, element: Element | null) => boolean} */
  const isCut = (box, element) => {
    if (!element) return box.left < -SLACK || box.right > innerWidth + SLACK;
    const [{ overflowX }, edge] = [getComputedStyle(element), element.getBoundingClientRect()];
    if (overflowX === "auto" || overflowX === "scroll") return false;
    const isOutside = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
    return (isOutside && (overflowX !== "visible" || element.matches("button, .button"))) || isCut(box, element.parentElement);
  };

  /** A line's box is taller than its letters, so only the middle half counts. @type {(one: DOMRect, other: DOMRect) => boolean} */
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.abs(one.top + one.bottom - other.top - other.bottom) < (one.height + other.height) / 2;

  /** @type {(element: Element | null) => boolean} */
  const isHidden = (element) => {
    if (!element) return false;
    const { visibility, fontSize, overflowX, position } = getComputedStyle(element);
    const isClippedAway = overflowX === "hidden" && element.clientWidth <= 1;
    // What floats over the page is meant to cover it.
    const floats = position === "fixed" || position === "sticky";
    return visibility === "hidden" || fontSize === "0px" || isClippedAway || floats || isHidden(element.parentElement);
  };

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const [whole, element] = [node.textContent || "", node.parentElement];
    const text = whole.trim().slice(0, 40);
    if (!text || !element || element.closest("svg, pre, code, .secret, .address, td[data-square]") || isHidden(element)) continue;
    // A player's name can be of any length, and ends in an ellipsis where it has no room.
    const isLongName = element.closest("bdi") && text.length > LONGEST_WHOLE_WORD;
    const boxes = isLongName ? [] : boxesOf(node, 0, whole.length);
    for (const box of boxes) {
      if (isCut(box, element)) faults.push(`cut: ${text}`);
      faults.push(...seen.filter((it) => overlap(it.box, box)).map((it) => `${text} lies over ${it.text}`));
    }
    seen.push(...boxes.map((box) => ({ text, box })));
    const words = /\d+[–:]\d+|[A-Za-zÀ-ÿ\u00ad]+/g;
    for (let word = words.exec(whole); word && !isLongName; word = words.exec(whole)) {
      const lines = new Set(boxesOf(node, word.index, words.lastIndex).map((box) => Math.round(box.top)));
      const mayBreak = word[0].length > LONGEST_WHOLE_WORD || word[0].includes("\u00ad");
      if (lines.size > 1 && !mayBreak) faults.push(`broken: ${word[0]}`);
    }
  }
  return faults;
};
