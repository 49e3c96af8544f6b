// The messages between a framed lock and the page that frames it.

/** @type {Record<string, (element: import("../shared/page.js").LightsOutElement, message: any) => void>} */
const ORDERS = {
  "lights-out-reset": (element) => element.reset(),
  "lights-out-new-game": (element) => element.newGame(),
  "lights-out-open": (element) => element.open(),
  "lights-out-restore": (element, { progress }) => Object.assign(element, { progress }),
};

/**
 * @param {import("../shared/page.js").LightsOutElement} element
 * @param {() => string | undefined} lockOrigin A lock that cannot be read has none to state, and no secret to lose.
 */
export function talkToParent(element, lockOrigin) {
  const allowedOrigin = () => {
    const origin = lockOrigin();
    try {
      return origin ? new URL(origin).origin : "*";
    } catch {
      return undefined;
    }
  };
  for (const name of ["ready", "press", "change", "solved", "error"]) {
    element.addEventListener(`lights-out-${name}`, (event) => {
      const origin = allowedOrigin();
      if (origin) parent.postMessage({ type: event.type, .../** @type {CustomEvent} */ (event).detail }, origin);
    });
  }

  // The lock's origin is not known until the lock has been read.
  const started = new Promise((resolve) => element.addEventListener("lights-out-ready", resolve));
  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== parent || !Object.hasOwn(ORDERS, data?.type)) return;
    await started;
    if (element.lights.length > 0 && [origin, "*"].includes(allowedOrigin() ?? "")) ORDERS[data.type](element, data);
  });
}
