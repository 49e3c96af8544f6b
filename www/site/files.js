import { make } from "../lib/dom.js";

const MOST_BYTES = 32 << 20;

/** A file's text, from UTF-8 or from UTF-16 with a byte order mark. @param {File} file */
export async function readText(file) {
  if (file.size > MOST_BYTES) throw new Error("the file is too long: the limit is 32 MiB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Makes a button ask for a file. The same file can be chosen twice running.
 * @param {HTMLButtonElement} opener
 * @param {(file: File) => void} onFile
 */
export function opensFiles(opener, onFile) {
  const input = make("input", { type: "file", hidden: "" });
  input.onchange = () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  };
  opener.after(input);
  opener.onclick = () => input.click();
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
