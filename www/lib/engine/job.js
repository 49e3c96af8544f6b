/** @import { Order, Report } from "./core.js" */
/** @import { Engine } from "./load.js" */

export const DEFAULT_TIME_LIMIT = 10;
// In milliseconds. A slice on the page's own thread is shorter than a frame.
const PAGE_SLICE = 10;
const WORKER_SLICE = 60;
const REPORT_EVERY = 100;

/** Once a host has refused a worker, asking again would only fill its console. */
let workersRefused = false;

/** Lets other tasks run. Unlike a timer, this is not slowed in a hidden tab. @returns {Promise<void>} */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/**
 * A long computation that can be paused and resumed. It starts on the page's thread, where most end within one
 * slice, and starts over in a worker of its own if it does not. Where there can be no worker, the slices go on.
 */
export class Job {
  #engine;
  #order;
  #local;
  /** @type {Worker | undefined} */
  #worker;
  #workerIsReady = false;
  #isFreed = false;
  /** @type {(report: Report) => void} */
  #onReport = () => {};
  /** The slice that the worker is on, which an aborted run may have left behind. @type {Promise<Report> | undefined} */
  #asked;

  /**
   * @param {Engine} engine
   * @param {Order["kind"]} kind
   * @param {string} input
   */
  constructor(engine, kind, input) {
    this.#engine = engine;
    this.#order = { kind, input, random: crypto.getRandomValues(new Uint8Array(12)) };
    this.#local = engine.startJob(this.#order);
  }

  /**
   * Works until the job ends or time is up, and returns its value so far.
   * @param {{ timeLimit?: number, signal?: AbortSignal, onProgress?: (value: any, elapsed: number) => void }} options
   */
  async run({ timeLimit = DEFAULT_TIME_LIMIT, signal, onProgress }) {
    const started = performance.now();
    let nextReport = 0;
    let inWorker = this.#workerIsReady;
    for (;;) {
      throwIfAborted(signal);
      const elapsed = performance.now() - started;
      const left = timeLimit * 1000 - elapsed;
      // Starting over is not worth it once half the time is gone.
      inWorker ||= this.#workerIsReady && left > elapsed;
      const milliseconds = Math.min(left, inWorker ? WORKER_SLICE : PAGE_SLICE);
      const isLast = milliseconds === left;
      const wantsValue = isLast || (!!onProgress && elapsed >= nextReport);
      const { done, value, error } = inWorker
        ? await this.#ask({ milliseconds, wantsValue })
        : this.#engine.advance(this.#local, milliseconds, wantsValue);
      throwIfAborted(signal);
      if (error) throw Object.assign(new Error(error.message), error);
      if (done || isLast) return value;
      if (wantsValue) {
        nextReport = elapsed + REPORT_EVERY;
        onProgress?.(value, (performance.now() - started) / 1000);
      }
      if (!inWorker) {
        this.#startWorker();
        await nextTask();
      }
    }
  }

  /** Abort any run first. */
  free() {
    if (!this.#isFreed) this.#local.free();
    this.#isFreed = true;
    this.#worker?.terminate();
    this.#onReport({ done: true });
  }

  /** @param {object} message */
  async #ask(message) {
    await this.#asked;
    if (this.#isFreed) return { done: true };
    this.#asked = new Promise((resolve) => {
      this.#onReport = resolve;
      this.#worker?.postMessage(message);
    });
    return this.#asked;
  }

  async #startWorker() {
    if (this.#worker || this.#isFreed || workersRefused || typeof Worker !== "function") return;
    // A blob needs no URL of its own, so it works from file://, a CDN and a bundle.
    const url = URL.createObjectURL(new Blob([`(${this.#engine.create})().serve()`], { type: "text/javascript" }));
    try {
      // Trusted Types makes this throw; a CSP reports its refusal later, as an error event.
      this.#worker = new Worker(url);
      this.#worker.onmessage = ({ data }) => this.#onReport(data);
      this.#worker.onerror = this.#worker.onmessageerror = () =>
        this.#onReport({ done: true, error: { message: "the worker failed" } });
      workersRefused = "error" in (await this.#ask({ module: this.#engine.module, order: this.#order }));
      this.#workerIsReady = !workersRefused;
    } catch {
      workersRefused = true;
    }
    URL.revokeObjectURL(url);
  }
}

/** @param {AbortSignal} [signal] */
function throwIfAborted(signal) {
  if (signal?.aborted) throw new DOMException("The search was aborted.", "AbortError");
}
