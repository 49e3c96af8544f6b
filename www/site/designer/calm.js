// A click is lost if its button moves between the press and the release, so the page holds still meanwhile.

/** In milliseconds, should the release never be heard. */
const LONGEST_CLICK = 1500;

/** @type {Promise<unknown> | undefined} */
let click;

addEventListener(
  "pointerdown",
  ({ target }) => {
    if (!(target instanceof Element && target.closest("button, a, summary, .check"))) return;
    const ended = new Promise((resolve) => {
      const end = new AbortController();
      // A touch's click comes a moment after its release.
      const after = (/** @type {number} */ delay) => () => setTimeout(() => resolve(end.abort()), delay);
      for (const [type, delay] of Object.entries({ click: 0, pointercancel: 0, pointerup: 100 }))
        addEventListener(type, after(delay), { signal: end.signal, capture: true });
      after(LONGEST_CLICK)();
    }).then(() => {
      if (click === ended) click = undefined;
    });
    click = ended;
  },
  { capture: true },
);

/** Resolves at once, or when the click that is under way has landed. */
export const calm = async () => {
  await click;
};
