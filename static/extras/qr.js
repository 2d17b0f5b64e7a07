// QR codes.

import { renderSVG } from "uqr";

/** Black on white whatever the mint's colours, since cameras want that. @param {string} text */
export const qrImage = (text) => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4, ecc: "M" }))}`;
