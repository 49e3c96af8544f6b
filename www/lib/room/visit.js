import { loadEngine } from "../engine/load.js";
import { usableWords } from "../words.js";

/** @import { Room as Session } from "../../generated/rooms/wasm.js" */
/** @import { Plan, Status } from "./types.js" */
/** @typedef {(action: (session: Session) => Status) => void} Play */

/** The build gives every script that has rooms the engine that has them. */
export const loadRoomEngine = /** @type {() => Promise<typeof import("../../generated/rooms/wasm.js")>} */ (
  /** @type {unknown} */ (loadEngine)
);

/** A team's visit: a room in the wasm, with its latest status. */
export class Visit {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Plan} */
    this.plan = session.plan();
    this.words = usableWords(this.plan.words);
    /** @type {Status} */
    this.status = session.status();
  }

  /** @param {(session: Session) => Status} action */
  act(action) {
    this.status = action(this.session);
  }

  get seconds() {
    return Math.floor(this.session.elapsed() / 1000);
  }

  get openIds() {
    return this.plan.locks.filter((_, index) => this.status.locks[index] === "open").map(({ id }) => id);
  }
}
