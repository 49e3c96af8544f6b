import { make } from "../../lib/dom.js";
import { refusal } from "../../lib/engine/errors.js";

const MOST_BYTES = 60_000_000;

/**
 * Lends a file as an image. Whatever goes wrong with it is refused as not being one.
 * @template Value
 * @param {File} file
 * @param {(image: HTMLImageElement) => Value | Promise<Value>} use
 */
export async function usingImage(file, use) {
  if (file.size > MOST_BYTES) throw refusal("picture-too-large", "the picture is larger than 60 MB");
  const src = URL.createObjectURL(file);
  try {
    const image = make("img", { src });
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    return await use(image);
  } catch {
    throw refusal("not-an-image", "it is not a picture that this browser can read");
  } finally {
    URL.revokeObjectURL(src);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {number} mostPixels On its longer side.
 */
export function drawn(image, mostPixels) {
  const sides = [image.naturalWidth || mostPixels, image.naturalHeight || mostPixels];
  const [width, height] = sides.map((side) =>
    Math.max(1, Math.round(side * Math.min(1, mostPixels / Math.max(...sides)))),
  );
  const context = /** @type {CanvasRenderingContext2D} */ (make("canvas", { width, height }).getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return { canvas: context.canvas, pixels: context.getImageData(0, 0, width, height) };
}
