// Times `readPicture` on 12 megapixels.

/** Runs in a page that has `drawBoard`, and gives the median seconds of five runs, with the size left to be guessed. */
export async function timePicture() {
  const { board } = await LightsOut.generate({ rows: 9, cols: 9, minimum: 25, seed: 1 });
  const { canvas, corners } = drawBoard({ board, cell: 300, left: 700, top: 150, size: [4000, 3000] });
  const pixels = canvas.getContext("2d").getImageData(0, 0, 4000, 3000);
  const times = [];
  while (times.length < 5) {
    const started = performance.now();
    const found = await LightsOut.readPicture(pixels, { corners });
    times.push((performance.now() - started) / 1000);
    if (`${found.board}` !== `${board}`) throw new Error("the picture was misread");
  }
  return times.sort((a, b) => a - b)[2];
}
