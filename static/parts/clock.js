// @ts-check
// Ticks the clock of the side to move. The server keeps the real time, and decides when it is up.
/* global swap */
/* exported clock */
const clock = (() => {
  const TICK_MS = 200;
  let timer = 0;
  /** When the running clock will reach zero, or null if none is running. @type {number | null} */
  let deadline = null;
  const left = () => (deadline === null ? null : Math.max(0, Math.round(deadline - performance.now())));

  return {
    /** Stops the ticking, and returns the milliseconds that were left. */
    stop() {
      const was = left();
      clearInterval(timer);
      deadline = null;
      return was;
    },

    /** Ticks on from what the page shows. @type {(whenUp: () => void) => void} */
    start(whenUp) {
      clock.stop();
      const [running, digits] = [swap.find("[data-left]"), swap.find("[data-left] b")];
      if (!running || !digits) return;
      deadline = performance.now() + Number(running.dataset.left);
      timer = setInterval(() => {
        const seconds = Math.ceil((left() || 0) / 1000);
        digits.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
        if (seconds === 0) whenUp();
      }, TICK_MS);
    },
  };
})();
