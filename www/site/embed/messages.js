// The messages between a framed lock or room and the page that frames it.

/** @import { LightsOutElement, RoomElement } from "../shared/page.js" */

/** @type {Record<string, (element: LightsOutElement | RoomElement, message: any) => void>} */
const ORDERS = {
  "lights-out-reset": (element) => "reset" in element && element.reset(),
  "lights-out-new-game": (element) => element.newGame(),
  "lights-out-open": (element, { id }) => element.open(id),
  "lights-out-restore": (element, { progress }) => Object.assign(element, { progress }),
};

/**
 * @param {LightsOutElement | RoomElement} element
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
  // A lock inside a room may have an origin of its own, so its secret is not passed on.
  const names = "room" in element ? ["room-change", "room-finished"] : ["press", "change", "solved"];
  for (const name of ["ready", ...names, "error"]) {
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
    if (element.progress && [origin, "*"].includes(allowedOrigin() ?? "")) ORDERS[data.type](element, data);
  });
}
