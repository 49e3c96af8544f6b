import { LEVELS } from "../../www/site/play/content/chapters.js";

/** Every level and a run of days from 1 July 2027. Results are scattered over 1 to 3 stars and 60 counts, so they pack badly. */
export function recordsOf(days) {
  let state = 7;
  const roll = (sides) => {
    state = (state * 48271) % 0x7fffffff;
    return state % sides;
  };
  const scored = (ids) => Object.fromEntries(ids.map((id) => [id, { count: 4 + roll(60), stars: 1 + roll(3) }]));
  const dates = Array.from({ length: days }, (_, day) =>
    new Date(Date.UTC(2027, 6, 1 + day)).toISOString().slice(0, 10),
  );
  return { levels: scored(LEVELS.map(({ id }) => id)), days: scored(dates) };
}
