/**
 * The events of a change, by name, in the order in which they fire.
 * @param {import("./game.js").Game} game
 * @param {boolean} hasOpened
 * @param {boolean} restored
 */
export function changeEvents({ status, picture }, hasOpened, restored) {
  const { news, lights, count, hintsUsed: hints, hint, solved, secret, forced, progress } = status;
  const { clue = "", code = "", reward } = secret ?? {};
  const extras = { ...(reward && { reward }), ...(picture && { picture: { ...picture } }) };
  return {
    ...(news?.kind === "pressed" && { press: { progress, row: news.cell[0], col: news.cell[1], count: news.count } }),
    change: { lights: [...lights], count, hints, hint: hint ? [...hint] : null, solved, progress },
    ...(hasOpened && {
      solved: { count, hints, clue, code, forced, restored, progress, ...extras },
    }),
  };
}
