// Storage is optional: it throws in a sandboxed frame, in some private windows, and when it is full.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns false if storage is there but full. Where there is none at all, nobody expects a save.
 * @param {string} key
 * @param {string} value
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name !== "QuotaExceededError";
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}
