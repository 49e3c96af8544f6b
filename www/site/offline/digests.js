// A page names each of its files with the start of that file's SHA-256, as in `index.js?v=0123456789ab`.

/** @param {string} html */
export const filesNamed = (html) =>
  (html.match(/[\w-]+\.\w+\?v=[\da-f]{12}/g) ?? []).map((file) => new URL(file, location.href).href);

/** @param {string} address */
export const pathOf = (address) => new URL(address, location.href).pathname;

/** @type {(response: Response, address: string) => Promise<boolean>} */
export async function hasDigestOf(response, address) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(address.split("?v=")[1]);
}
