// The puzzle that a problem poses, and whether it may be answered.

import { toJson } from "../../../lib/engine/load.js";
import { explain } from "../../../lib/words.js";
import { settled } from "../../editor/edits.js";
import { phrase, spoken } from "../../shared/language.js";
import { isSameSize, KINDS, usualBoard, usualRules } from "./kinds.js";
import { attempt, readPictured, readTyped, readTypedHexagon } from "./reading.js";

/** @import { ParsedPuzzle } from "../../../lib/types.js" */
/** @import { Phrase } from "../../shared/language.js" */
/** @import { Problem } from "./problem.js" */

/**
 * @typedef {object} Posed
 * @property {import("./kinds.js").KindId} kind
 * @property {number} states
 * @property {import("./reading.js").Reading} reading
 * @property {string[]} brought The board that was read, or else the last that was.
 * @property {ParsedPuzzle} puzzle One that can be drawn. It is the user's only if `isAnswerable`.
 * @property {number[]} rows The puzzle's row for each that was brought. The kind may have added rows of levers.
 * @property {boolean} isAnswerable
 * @property {Phrase} name The kind, with all that differs from its usual rules.
 * @property {Phrase} [fault] Why the board was not read, or cannot be of this kind.
 * @property {boolean} leavesPainting Whether a painted goal or fixed cells are for another size, and so unused.
 * @property {boolean} usesWires Whether the puzzle has the user's own wires.
 */

const GOALS = /** @type {const} */ ({ off: "goalOff", on: "goalOn", same: "goalSame" });

/** @type {(kind: Posed["kind"], puzzle: ParsedPuzzle, isFit: boolean, usesWires: boolean) => Phrase} */
const nameOf =
  (kind, { board, states = 2, goal = "off", fixed, countFrom }, isFit, usesWires) =>
  (words) => {
    const [usual, count] = [usualRules(kind), board.join("").replaceAll("_", "").length];
    const parts = [
      kind === "ring" && isFit && count !== 8 ? words("ringOf", { count }) : words(KINDS[kind].name),
      kind === "levers" && isFit && !usesWires && words("withExampleWires"),
      states !== usual.states && words("withStates", { states }),
      goal !== usual.goal && words("withGoal", { goal: words(Array.isArray(goal) ? "goalPicture" : GOALS[goal]) }),
      countFrom && words("countFromOne"),
      fixed && words("withFixed"),
    ];
    return parts.filter(Boolean).join(" · ");
  };

/**
 * @param {Problem} problem
 * @param {import("../../../lib/engine/load.js").Engine} engine
 * @param {Posed["kind"]} kind
 * @param {import("./kinds.js").Rules} rules
 * @returns {Posed["reading"] | undefined} Nothing for a painted board.
 */
function read({ picture, typed, rules: own }, engine, kind, rules) {
  if (picture)
    return rules.rule === "hex" ? { fault: "hexagonPicture" } : readPictured(engine, picture, rules.states ?? 2);
  return typed && (kind === "hexagon" ? readTypedHexagon(engine, typed, own) : readTyped(engine, typed, rules));
}

/** @type {(problem: Problem, engine: import("../../../lib/engine/load.js").Engine) => Posed} */
export function posed(problem, engine) {
  const { typed, picture, painting, wires } = problem;
  const guessed = problem.kind || typed ? undefined : (picture ?? problem).colours;
  const kind = problem.kind ?? ((problem.rules.states ?? guessed) === 3 ? "three" : "classic");
  const usual = { ...usualRules(kind), ...(guessed && { states: guessed }) };

  const last = problem.board ?? usualBoard(kind);
  /** @type {Posed["reading"]} */
  const reading = read(
    problem,
    engine,
    kind,
    /** @type {import("./kinds.js").Rules} */ ({ ...usual, ...problem.rules }),
  ) ?? {
    board: last,
    fault: problem.fault,
    doubt: problem.isUnconfirmed ? "boardInDoubt" : undefined,
  };
  const rules = { ...usual, ...(kind === "hexagon" && (reading.implied ?? problem.implied)), ...problem.rules };
  const { states } = rules;
  const brought = reading.board ?? last;
  const { misfit, ...fit } = KINDS[kind].fit?.(brought, wires) ?? { board: brought };
  const leavesPainting = !!painting && !isSameSize(fit.board, painting.board);
  const { goal = rules.goal, fixed } = (!leavesPainting && painting) || {};
  const whole = settled({ ...rules, goal, fixed, ...fit });

  // Settling has cut any state that is too high down to one that fits.
  const count = 1 + Math.max(0, ...[...new Set(`${brought}${goal}`.match(/\d/g))].map(Number));
  const { error } = attempt(engine, toJson(whole));
  /** @type {Phrase | undefined} */
  const cause =
    misfit ??
    (count > states ? phrase("tooFewStates", { count, states }) : error && ((words) => explain(error, words)));
  const puzzle = error ? settled({ board: brought.map((cells) => cells.replaceAll("_", "0")) }) : whole;
  const usesWires = !!wires && puzzle.wiring !== undefined && fit.wiring === wires.wiring;
  return {
    ...{ kind, states, reading, brought, puzzle, leavesPainting, usesWires },
    rows: puzzle.board.flatMap((cells, row) => (puzzle.board.length === brought.length || /\d/.test(cells) ? row : [])),
    isAnswerable: !reading.fault && !reading.doubt && !cause,
    name: nameOf(kind, whole, !cause, usesWires),
    fault:
      reading.fault ??
      (cause && ((words) => words("notOfKind", { kind: words(KINDS[kind].name), cause: spoken(cause, words) }))),
  };
}
