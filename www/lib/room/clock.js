import { make, showText } from "../dom.js";
import { duration } from "./words.js";

/** @import { Words } from "../words.js" */
/** @import { Visit } from "./visit.js" */

/** The clock's face, and the line that says when a countdown has run out. */
export class Clock {
  element = make("p", { part: "clock", role: "timer" });
  alarm = make("p", { class: "alarm", role: "alert" });
  /** @type {[Visit | undefined, Words] | undefined} */
  #shown;
  #ticking = 0;

  connect() {
    this.disconnect();
    this.#ticking = window.setInterval(() => this.#shown && this.show(...this.#shown), 200);
  }

  disconnect() {
    clearInterval(this.#ticking);
  }

  /** @type {(visit: Visit | undefined, words: Words) => void} */
  show(visit, words) {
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
}
