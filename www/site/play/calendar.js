// Dates are "2026-12-31", by the player's own clock. Counting them in UTC keeps summer time out of it.

const DAY = 86_400_000;

/** Days since 1970. @param {string} date */
export const dayNumber = (date) => Date.parse(date) / DAY;

/** @type {(date: string, days: number) => string} */
export const shifted = (date, days) => new Date((dayNumber(date) + days) * DAY).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} text */
export const isPastDate = (text) => /^2\d{3}-\d\d-\d\d$/.test(text) && text < today() && dayNumber(text) > 0;

/** @type {(date: string, lang: string, style: Intl.DateTimeFormatOptions) => string} */
export const written = (date, lang, style) => new Date(date).toLocaleDateString(lang, { ...style, timeZone: "UTC" });

/**
 * The days in a row that are among `dates`: up to `date`, and the most there ever were. A run is not over while the day
 * after it can still be cleared, which is until the end of the next.
 * @param {string[]} dates
 * @param {string} date
 */
export function streaks(dates, date) {
  /** @type {Map<number, number>} */
  const runs = new Map();
  for (const day of dates.toSorted().map(dayNumber)) runs.set(day, 1 + (runs.get(day - 1) ?? 0));
  const day = dayNumber(date);
  return {
    current: runs.get(day) ?? runs.get(day - 1) ?? runs.get(day - 2) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
