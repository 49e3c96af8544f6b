// What the tests of the Solve page share.

/** The puzzle that "Play this board" leads to. */
export async function ownPuzzle(page) {
  await page.locator(".answer-board [role=gridcell]").first().waitFor();
  const { puzzle, board, ...rules } = Object.fromEntries(
    new URLSearchParams((await page.getAttribute("#play-own", "href")).slice(1)),
  );
  return puzzle ? JSON.parse(puzzle) : { board: board.split("/"), ...rules };
}

export const ownBoard = async (page) => (await ownPuzzle(page)).board.join("/");
export const tool = (page, name) => page.getByRole("radio", { name }).check();
