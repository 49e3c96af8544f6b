import { styles } from "../../generated/styles.js";

/** A style sheet can be adopted only in the document that made it. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** Gives a shadow root the styles of a `.plate` and of all that stands on one. @param {ShadowRoot} root */
export function adoptPlateStyles(root) {
  const { ownerDocument } = root;
  // A CSP blocks <style> here but not an adopted sheet. A browser too old for those still shows the error text.
  if (!root.adoptedStyleSheets || !ownerDocument.defaultView) return;
  const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(styles);
  sheets.set(ownerDocument, sheet);
  root.adoptedStyleSheets = [sheet];
}
