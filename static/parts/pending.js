// @ts-check
// Fills in the part of a page that waits for the coach. That part is marked `data-fills-in`, and holds
// a link `.again` for as long as it waits.
/* global swap */
(async () => {
  const { find } = swap;
  const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 10000];
  if (!find("[data-fills-in] .again") || !swap.begin()) return;

  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(1.2 * pause, LONGEST_PAUSE_MS)) {
    const [part, again] = [find("[data-fills-in]"), find("[data-fills-in] .again")];
    if (!part || !(again instanceof HTMLAnchorElement)) return swap.announce(swap.textOf(".takeaway"));
    again.hidden = true;
    await new Promise((resume) => setTimeout(resume, pause));
    if (document.hidden) continue;
    const answer = await swap.load(again.href);
    const next = answer && answer.response.ok && find("[data-fills-in]", answer.page);
    // After any trouble the link comes back, and the browser shows what went wrong.
    again.hidden = false;
    if (!answer || !next) return;
    if (next.innerHTML !== part.innerHTML) swap.replace(part, next, answer.page);
  }
})();
