import { refusal } from "../engine/errors.js";

/** How long a board waits for its pictures before it is drawn without them, in milliseconds. */
const PATIENCE = 2000;

/** @param {string} src @param {string} field */
export const pictureFailed = (src, field) =>
  refusal("picture-failed", `the picture ${src.slice(0, 80)} could not be loaded`, field);

/** Loads the pictures that a board wants, and keeps them for as long as it does. */
export class Gallery {
  /** @type {Map<string, { image: HTMLImageElement, state: "loading" | "late" | "loaded" | "failed" }>} */
  #entries = new Map();
  #onNews;
  #onError;

  /**
   * @param {() => void} onNews
   * @param {(error: Error) => void} onError
   */
  constructor(onNews, onError) {
    this.#onNews = onNews;
    this.#onError = onError;
  }

  get isWaiting() {
    return [...this.#entries.values()].some(({ state }) => state === "loading");
  }

  /** The pictures at these addresses, as far as they have loaded. @param {(string | undefined)[]} sources */
  want(sources) {
    const wanted = new Set(sources.flatMap((src) => src || []));
    this.#entries = new Map([...wanted].map((src) => [src, this.#entries.get(src) ?? this.#load(src)]));
    return sources
      .map((src) => this.#entries.get(src ?? ""))
      .map((entry) => (entry?.state === "loaded" ? entry.image : undefined));
  }

  /** @param {string} src */
  #load(src) {
    /** @type {{ image: HTMLImageElement, state: "loading" | "late" | "loaded" | "failed" }} */
    const entry = { image: new Image(), state: "loading" };
    /** @param {typeof entry.state} state */
    const become = (state) => {
      clearTimeout(timer);
      entry.state = state;
      if (this.#entries.get(src) !== entry) return;
      this.#onNews();
      if (state === "failed") this.#onError(pictureFailed(src, "art"));
    };
    const timer = setTimeout(() => become("late"), PATIENCE);
    entry.image.onload = () => become("loaded");
    entry.image.onerror = () => become("failed");
    // The page's address may hold a lock's code.
    entry.image.referrerPolicy = "no-referrer";
    entry.image.src = src;
    return entry;
  }
}
