// A file that the author brings, as a picture small enough to travel in a lock.

import { make } from "../../lib/dom.js";
import { refusal } from "../../lib/engine/errors.js";

const MOST_BYTES = 60_000_000;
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
  const sides = [image.naturalWidth || mostPixels, image.naturalHeight || mostPixels];
  const [width, height] = sides.map((side) =>
    Math.max(1, Math.round(side * Math.min(1, mostPixels / Math.max(...sides)))),
  );
  const context = /** @type {CanvasRenderingContext2D} */ (make("canvas", { width, height }).getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const isOpaque = context.getImageData(0, 0, width, height).data.every((byte, index) => index % 4 < 3 || byte === 255);
  const [lossless, lossy] = ["image/png", isOpaque ? "image/jpeg" : "image/webp"].map((type) =>
    context.canvas.toDataURL(type, 0.85),
  );
  return lossy.length < lossless.length ? lossy : lossless;
}

/**
 * @param {File} file
 * @param {number} mostPixels On its longer side.
 */
export async function shrunk(file, mostPixels) {
  if (file.size > MOST_BYTES) throw refusal("picture-too-large", "the picture is larger than 60 MB");
  const src = URL.createObjectURL(file);
  try {
    const image = make("img", { src });
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    return file.type === "image/svg+xml" && file.size <= MOST_DRAWING_BYTES
      ? await dataUrl(file)
      : redrawn(image, mostPixels);
  } catch {
    throw refusal("not-an-image", "it is not a picture that this browser can read");
  } finally {
    URL.revokeObjectURL(src);
  }
}
