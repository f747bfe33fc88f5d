// The entry point of the script that draws and reads QR codes. Only a room loads it.

export { default as encodeQR } from "qr";
export { default as decodeQR } from "qr/decode.js";
