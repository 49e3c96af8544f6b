// A learner's session with a SCORM 1.2 host, which keeps the progress and hears of completion, score and time.

import { timespan } from "../../lib/room/durations.js";
import { Values } from "./scorm-values.js";

/**
 * What a session needs of its page.
 * @typedef {object} Page
 * @property {string} address Tells it from the host's other packages.
 * @property {() => string | undefined} progress With its clock standing, as it does until the learner is back.
 * @property {(trouble?: "courseNotSaving" | "courseKeepsNothing") => void} onTrouble What the learner is to be told.
 */

const MOST_SUSPENDED = 4096;
/** In milliseconds. Moodle freezes the page for each commit, so only a better score is committed at once. */
const COMMIT_DELAY = 60_000;

export class Session {
  /** The progress that the host has; at first, what the learner comes with. */
  saved = "";
  #api;
  #page;
  #values;
  #isRecording = false;
  #mustFinish = false;
  #began = Date.now();
  /** The host's total time when the session began. */
  #total = "";
  /** The status of a saved game is known only once that has been restored. */
  #hasGame = false;
  /** Playing again never takes a result away. */
  #best = 0;
  /** Moodle grades any score, so there is none until a lock is open. */
  #hasScore = false;
  #isComplete = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("./scorm-values.js").Api} api
   * @param {Page} page
   */
  constructor(api, page) {
    this.#api = api;
    this.#page = page;
    this.#values = new Values(api);
    const hasBegun = this.#values.call("LMSInitialize", "") === "true";
    const status = this.#values.get("core.lesson_status");
    // After a reload of the frame alone, some hosts refuse to begin again and yet go on answering.
    if (hasBegun || status) this.#begin(status);
    if (!this.#isRecording) page.onTrouble("courseKeepsNothing");
  }

  /** @param {string} status */
  #begin(status) {
    const values = this.#values;
    const [suspended, score] = [values.get("suspend_data"), values.get("core.score.raw")];
    // Open edX reads the status and the score back as empty, so the best score stands behind the progress too.
    const [saved, best] = suspended.split(" ");
    const wasComplete = ["completed", "passed"].includes(status);
    this.saved = saved;
    this.#best = Math.max(Number(best) || 0, Math.round(Number(score)) || 0);
    this.#hasScore = this.#best > 0;
    this.#isComplete = wasComplete || Number(best) === 100;

    // Moodle stores whatever arrives in a preview or a review, and completes what is finished while "not attempted".
    this.#isRecording =
      values.get("core.credit") !== "no-credit" && !["browse", "review"].includes(values.get("core.lesson_mode"));
    this.#mustFinish = this.#isRecording || status !== "not attempted";
    if (!this.#isRecording) return;

    // A host that has not added the time from before a reload of the frame will replace it with this session's.
    this.#total = values.get("core.total_time");
    const earlier = Reflect.get(this.#api, this.#timeMark);
    if (earlier?.total === this.#total) this.#began -= earlier.time;

    values.assume("suspend_data", suspended);
    values.assume("core.score.raw", score);
    values.assume("core.lesson_status", wasComplete ? "completed" : status);
    if (!wasComplete && !saved) values.set("core.lesson_status", "incomplete");
    values.set("core.exit", this.#isComplete ? "" : "suspend");
  }

  /** The host's own object lasts just as long as the host's page, so the time is noted on it, under this name. */
  get #timeMark() {
    return `lights-out ${this.#page.address}`;
  }

  /** The saved progress is another room's, whose package this one has replaced, and so is the result. */
  disown() {
    [this.#best, this.#isComplete] = [0, false];
  }

  /** The game has changed. @param {number} fraction How much of it is open. */
  report(fraction) {
    const score = Math.round(100 * fraction);
    const isBetter = score > this.#best;
    this.#best = Math.max(this.#best, score);
    this.#hasGame = true;
    this.#hasScore ||= score > 0;
    this.#isComplete ||= fraction === 1;
    this.#send(isBetter);
  }

  /** Has the host store all that there is, as the page may be about to close. */
  save() {
    this.#send(true);
  }

  finish() {
    this.save();
    clearTimeout(this.#timer);
    if (this.#isRecording) {
      const time = Math.max(0, Date.now() - this.#began);
      Reflect.set(this.#api, this.#timeMark, { total: this.#total, time });
      // Chamilo adds it to the total at every commit that follows.
      this.#values.set("core.session_time", timespan(time / 1000));
    }
    if (this.#mustFinish) this.#values.call("LMSFinish", "");
    this.#isRecording = this.#mustFinish = false;
  }

  /** @param {boolean} isUrgent */
  #send(isUrgent) {
    if (!this.#isRecording) return;
    if (this.#hasGame) this.#write();
    if (isUrgent) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      if (!this.#values.isStored) this.#values.commit();
    }
    if (!this.#values.isStored) this.#timer ??= setTimeout(() => this.save(), COMMIT_DELAY);
    this.#page.onTrouble(this.#values.isFailing ? "courseNotSaving" : undefined);
  }

  #write() {
    const values = this.#values;
    const progress = this.#page.progress() ?? "";
    // Only a lone lock's game can be longer, after thousands of presses. It is then kept as it last fitted.
    if (progress.length <= MOST_SUSPENDED - " 100".length) this.saved = progress;
    const withBest = `${this.saved} ${this.#best}`;
    values.set("suspend_data", this.#best && withBest.length <= MOST_SUSPENDED ? withBest : this.saved);
    if (this.#hasScore) {
      values.set("core.score.min", "0");
      values.set("core.score.max", "100");
      values.set("core.score.raw", `${this.#best}`);
    }
    // Open edX publishes the score that it has when it hears of completion.
    values.set("core.lesson_status", this.#isComplete ? "completed" : "incomplete");
    values.set("core.exit", this.#isComplete ? "" : "suspend");
  }
}
