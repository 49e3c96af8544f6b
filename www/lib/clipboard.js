/**
 * Copies a text, and returns whether it could. If not, the text is left selected, for the user to copy.
 * @param {string} text
 * @param {HTMLElement} shown An element or a field that shows that text.
 */
export async function copyText(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard is missing on plain http, and refused in most frames.
    if (shown instanceof HTMLTextAreaElement || shown instanceof HTMLInputElement) shown.select();
    else getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  }
}
