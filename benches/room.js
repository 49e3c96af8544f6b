// Times a room at its limits: 30 locks, with 5 MB of pictures between them.

/** Runs in a page that has the room's script, and gives the median seconds of five runs. */
export async function timeRoom() {
  // Noise does not compress, so each PNG is about three bytes a pixel.
  const noise = (side) => {
    const context = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("2d");
    const bytes = Uint8ClampedArray.from({ length: side * side * 4 }, (_, at) =>
      at % 4 < 3 ? Math.random() * 256 : 255,
    );
    context.putImageData(new ImageData(bytes, side), 0, 0);
    return context.canvas.toDataURL();
  };
  const room = { backdrop: noise(600), locks: [] };
  for (let seed = 0; seed < 30; seed++) {
    const puzzle = await LightsOut.generate({ rows: 5, cols: 5, minimum: 9, seed });
    room.locks.push({ id: `${seed}`, lock: { puzzle, art: { backdrop: noise(200) } } });
  }
  const median = async (work) => {
    const times = [];
    while (times.length < 5) {
      const started = performance.now();
      await work();
      times.push((performance.now() - started) / 1000);
    }
    return times.sort((a, b) => a - b)[2];
  };
  let code;
  const sealing = await median(async () => {
    code = await LightsOut.sealRoom(room);
  });
  const opening = await median(async () => {
    const element = Object.assign(document.createElement("lights-out-room"), { room: code });
    const ready = new Promise((resolve) => element.addEventListener("lights-out-ready", resolve));
    document.body.replaceChildren(element);
    await ready;
    await element.shadowRoot.querySelector("img").decode();
  });
  return { megabytes: (JSON.stringify(room).length * 0.75) / 1e6, sealing, opening };
}
