import { styles } from "../../generated/styles.js";
import { INKS } from "../board/palette.js";
import { adoptStyles } from "../host.js";

/** Gives a shadow root the styles of a `.plate` and of all that stands on one. @param {ShadowRoot} root */
export const adoptPlateStyles = (root) => adoptStyles(root, styles);

/**
 * Gives a `.plate` its theme, colours and font. The names of a later release's colours and fonts match no style.
 * @type {(plate: HTMLElement, theme: string, art?: import("../types.js").Art) => void}
 */
export function dressPlate(plate, theme, art) {
  Object.assign(plate.dataset, { theme, font: art?.font ?? "" });
  for (const name of ["plate", "text", ...INKS])
    plate.style.setProperty(`--art-${name}`, art?.colours?.[name] || "initial");
}
