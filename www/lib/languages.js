import { languages } from "../generated/texts.js";

/** @param {string} tag */
const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** The catalogue for a language tag. English stands in where there is none. @param {string} wanted */
export const nearestLanguage = (wanted) => languages.find((tag) => primary(tag) === primary(wanted)) ?? "en";
