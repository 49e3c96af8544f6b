/**
 * An error with a stable `kind`. `fault` holds the arguments of its translations, under the kind's name.
 * @typedef {Error & { kind?: string, line?: number, field?: string, row?: number, lock?: number, fault?: any }} Refusal
 */

/**
 * @param {string} kind
 * @param {string} cause
 * @param {string} [field]
 * @param {object} [args]
 * @returns {Refusal}
 */
export const refusal = (kind, cause, field, args) =>
  Object.assign(new Error(field ? `${field}: ${cause}` : cause), { kind, field, fault: { [kind]: args } });

export const sealTimedOut = () =>
  refusal(
    "seal-timed-out",
    "time ran out before the lock was shown to open; try a smaller puzzle or a higher pressLimit",
  );

/** Throws unless a field is an object, or is left out. @param {unknown} value @param {string} field */
export function checkObject(value, field) {
  if (typeof (value ?? {}) !== "object" || Array.isArray(value))
    throw refusal("not-an-object", "must be an object, with named fields", field);
}

/** Throws if any field is left over. @type {(others: Record<string, unknown>, known: string, field?: string) => void} */
export function checkNoOthers(others, known, field) {
  const name = Object.keys(others).find((name) => others[name] !== undefined);
  if (name) throw refusal("unknown-field", `unknown field "${name}", expected ${known}`, field, { name });
}

/** What the host is told of an error. @param {Refusal} error @returns {import("../types.js").ErrorDetail} */
export const detailOf = ({ message, kind = "internal", line, field }) => ({
  message,
  kind,
  ...(line && { line }),
  ...(field && { field }),
});
