// Everything that runs both on the page and in a worker. The build wraps this module in one self-contained function,
// whose own text is then the worker's script, so the bindings are shipped once.

import init, { Job } from "../../generated/wasm.js";

export * from "../../generated/wasm.js";

/** @typedef {{ kind: "solve" | "solveAll" | "survey" | "refute" | "advise" | "generate" | "approach" | "seal" | "sealRoom", input: string, random: Uint8Array }} Order */
/** @typedef {{ done: boolean, value?: any, error?: { message: string } }} Report */

/** @param {WebAssembly.Module} module */
export const instantiate = (module) => init({ module_or_path: module });

/** @param {Order} order */
export const startJob = ({ kind, input, random }) => /** @type {any} */ (Job)[kind](input, random);

/**
 * Steps a job for a time, and at least once. Its value is built only when wanted, as a large one takes a while.
 * @param {Job} job
 * @param {number} milliseconds
 * @param {boolean} wantsValue
 * @returns {Report}
 */
export function advance(job, milliseconds, wantsValue) {
  const end = performance.now() + milliseconds;
  let done;
  do done = job.step();
  while (!done && performance.now() < end);
  return { done, value: done || wantsValue ? job.value() : undefined };
}

/** The worker's side: the first message starts a job, and each later one advances it. */
export function serve() {
  /** @type {Job} */
  let job;
  globalThis.onmessage = async ({ data: { module, order, milliseconds, wantsValue } }) => {
    try {
      if (module) {
        await instantiate(module);
        job = startJob(order);
      }
      postMessage(module ? { done: false } : advance(job, milliseconds, wantsValue));
    } catch (error) {
      // A posted Error would lose its kind.
      postMessage({ error: { .../** @type {object} */ (error), message: /** @type {Error} */ (error).message } });
    }
  };
}
