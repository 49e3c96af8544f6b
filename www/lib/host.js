// What both elements need of the page that holds them.

/** A property set before the element was defined hides the accessor, so it is set again. @type {(element: any, names: string[]) => void} */
export function upgradeProperties(element, names) {
  for (const name of names.filter((name) => Object.keys(element).includes(name))) {
    const value = element[name];
    delete element[name];
    element[name] = value;
  }
}

/** The language of the nearest ancestor that states one, through any shadow roots. @param {Element} element */
export function pageLanguage(element) {
  /** @type {any} */
  let node = element;
  while (node && !node.lang) node = node.parentNode ?? node.host;
  return `${node?.lang ?? ""}`;
}

/** Scripts further down the page must have their chance to listen, or they would miss a restored opening. */
export const pageParsed = () =>
  new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else resolve(0);
  });

/** By then every script in the page has run, also one that is `async`. */
export const pageLoaded = () =>
  new Promise((resolve) => {
    if (document.readyState === "complete") resolve(0);
    else addEventListener("load", resolve);
  });

/**
 * Returns a function that fires events, given their details by name. A listener may change the game: its events wait
 * their turn, so that the last heard is the latest.
 * @param {EventTarget} target
 */
export function emitter(target) {
  /** @type {Event[]} */
  const queue = [];
  return (/** @type {Record<string, object>} */ details) => {
    const isIdle = queue.length === 0;
    for (const [name, detail] of Object.entries(details))
      queue.push(new CustomEvent(`lights-out-${name}`, { detail, bubbles: true, composed: true }));
    for (; isIdle && queue.length > 0; queue.shift()) target.dispatchEvent(queue[0]);
  };
}

/** A style sheet can be adopted only in the document that made it. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/** @type {(root: ShadowRoot, styles: string) => void} */
export function adoptStyles(root, styles) {
  const { ownerDocument } = root;
  // A CSP blocks <style> here but not an adopted sheet. A browser too old for those still shows the error text.
  if (!root.adoptedStyleSheets || !ownerDocument.defaultView) return;
  const made = sheets.get(ownerDocument) ?? new Map();
  const sheet = made.get(styles) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!made.has(styles)) sheet.replaceSync(styles);
  sheets.set(ownerDocument, made.set(styles, sheet));
  root.adoptedStyleSheets = [sheet];
}
