// A file that the author brings, as a picture small enough to travel in a lock.

import { drawn, usingImage } from "../shared/images.js";

/** A drawing up to this size stays one, and so stays sharp. */
const MOST_DRAWING_BYTES = 200_000;

/** @param {Blob} blob @returns {Promise<string>} */
const dataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`), onerror: reject });
    reader.readAsDataURL(blob);
  });

/**
 * A photo is always drawn anew, which also leaves out where and when it was taken.
 * @param {HTMLImageElement} image
 * @param {number} mostPixels
 */
function redrawn(image, mostPixels) {
  const { canvas, pixels } = drawn(image, mostPixels);
  const isOpaque = pixels.data.every((byte, index) => index % 4 < 3 || byte === 255);
  const [lossless, lossy] = ["image/png", isOpaque ? "image/jpeg" : "image/webp"].map((type) =>
    canvas.toDataURL(type, 0.85),
  );
  return lossy.length < lossless.length ? lossy : lossless;
}

/**
 * @param {File} file
 * @param {number} mostPixels On its longer side.
 */
export const shrunk = (file, mostPixels) =>
  usingImage(file, (image) =>
    file.type === "image/svg+xml" && file.size <= MOST_DRAWING_BYTES ? dataUrl(file) : redrawn(image, mostPixels),
  );
