import { make, showText } from "../dom.js";
import { duration } from "./durations.js";

/** @import { Words } from "../words.js" */
/** @import { Visit } from "./visit.js" */

/** In seconds. A page that is killed loses no more than this. */
const RECORD_EVERY = 30;

/** The clock's face, and the line that says when a countdown has run out. */
export class Clock {
  element = make("p", { part: "clock", role: "timer" });
  alarm = make("p", { class: "alarm", role: "alert" });
  /** @type {[Visit | undefined, Words] | undefined} */
  #shown;
  /** What the clock read when its time was last put in the progress. */
  #recorded = -Infinity;
  #tick;

  /** @param {() => void} tick Puts the time until now in the progress. */
  constructor(tick) {
    this.#tick = tick;
  }

  /** @param {AbortSignal} signal Stops it. */
  connect(signal) {
    const record = () => this.#record();
    const beat = setInterval(() => this.#beat(), 200);
    document.addEventListener("visibilitychange", record, { signal });
    addEventListener("pagehide", record, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(beat);
      record();
    });
  }

  /** @type {(visit: Visit | undefined, words: Words) => void} */
  show(visit, words) {
    if (visit !== this.#shown?.[0]) this.#recorded = -Infinity;
    this.#shown = [visit, words];
    if (!visit) return;
    const { seconds, plan, status } = visit;
    const over = seconds - (plan.seconds ?? 0);
    const isLate = !!plan.seconds && over >= 0;
    showText(this.element, `${isLate && over > 0 ? "+" : ""}${duration(Math.abs(over))}`);
    this.element.title = words(isLate ? "overtime" : plan.seconds ? "timeLeft" : "time");
    this.element.classList.toggle("late", isLate);
    showText(this.alarm, isLate && !status.ending && words("timeIsUp"));
  }

  #beat() {
    if (!this.#shown?.[0] || document.hidden) return;
    this.show(...this.#shown);
    if (Math.abs(this.#shown[0].seconds - this.#recorded) >= RECORD_EVERY) this.#record();
  }

  #record() {
    const visit = this.#shown?.[0];
    if (!visit?.status.started || visit.isOver) return;
    this.#recorded = visit.seconds;
    this.#tick();
  }
}
