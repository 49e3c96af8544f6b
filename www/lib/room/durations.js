/** Hours, minutes and seconds: 00:04:05. @param {number} seconds */
export const timespan = (seconds) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");

/** As on a stopwatch: 4:05, or 1:04:05. @param {number} seconds */
export const duration = (seconds) => timespan(seconds).replace(/^00:0?|^0/, "");
