import { styles } from "../../generated/styles.js";
import { adoptStyles } from "../host.js";

/** Gives a shadow root the styles of a `.plate` and of all that stands on one. @param {ShadowRoot} root */
export const adoptPlateStyles = (root) => adoptStyles(root, styles);
