import { refusal } from "./errors.js";
import { Job } from "./job.js";
import { loadEngine, toJson } from "./load.js";

/**
 * Runs a job for a public function, and returns its value so far.
 * @param {import("./core.js").Order["kind"]} kind
 * @param {unknown} input
 * @param {import("../types.js").SolveOptions} [options]
 */
export async function run(kind, input, options) {
  const { timeLimit, signal, onProgress } = options ?? {};
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit >= 0)) {
    throw refusal("bad-time-limit", "must be a number of seconds, 0 or more", "timeLimit");
  }
  const json = toJson(input);
  const job = new Job(await loadEngine(), kind, json);
  try {
    return await job.run({
      timeLimit,
      signal,
      onProgress: onProgress && ((value, elapsed) => onProgress({ status: "unknown", ...value, elapsed })),
    });
  } finally {
    job.free();
  }
}
