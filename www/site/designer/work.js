// Work that will change the draft when it ends. What leaves the designer waits for it.

/** @type {Set<Promise<unknown>>} */
const underWay = new Set();

/** @param {Promise<unknown>} work */
export function track(work) {
  underWay.add(work);
  work.finally(() => underWay.delete(work));
}

export const isWorking = () => underWay.size > 0;

export async function workDone() {
  while (isWorking()) await Promise.allSettled(underWay);
}
