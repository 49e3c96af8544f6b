/** Adds a classic script, which even a page from a disk may do. @type {(address: string) => Promise<HTMLScriptElement>} */
export const addScript = (address) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.onload = () => resolve(script);
    script.onerror = () => reject(new Error(`${address} did not load`));
    document.head.append(script);
  });
