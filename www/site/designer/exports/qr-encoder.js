// The entry of parts/qr-encoder.js, which parts.js loads for the first QR code.

import { encode } from "uqr";

Object.assign(/** @type {HTMLScriptElement} */ (document.currentScript), { contents: encode });
