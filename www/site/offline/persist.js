/** Asks the browser not to clear this site's storage when it is short of room. Firefox would prompt, so it is not asked. */
export function protectStorage() {
  if (parent !== window || navigator.userAgent.includes("Gecko/")) return;
  navigator.storage?.persist?.().catch(() => {});
}
