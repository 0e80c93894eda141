// @ts-check
// Fills in a review that was not ready when its page was asked for.
/* global swap */
(async () => {
  const { find } = swap;
  const [pending, again] = [find("#pending"), find("#again")];
  if (!pending || !(again instanceof HTMLAnchorElement) || !swap.begin()) return;
  const PAUSE_MS = 1000;

  again.remove();
  for (;;) {
    // The server holds this request until the review is ready, or for as long as it may.
    const answer = await swap.load(again.href);
    const next = answer && find("main > .page", answer.page);
    // After any trouble the link comes back, and the browser shows what went wrong.
    if (!answer || !answer.response.ok || !next) return pending.append(again);
    if (next.id !== "pending") {
      swap.replace(pending, next, answer.page);
      return swap.announce(swap.textOf(".takeaway") || document.title);
    }
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
})();
