/** What a user gave: text, or a file's bytes in any encoding that the readers know. */
export type Text = string | Uint8Array;

/** The UTF-16 that a byte-order mark names, if any. PowerShell's `>` writes such files. */
export const utf16Of = (bytes: Uint8Array): string | undefined =>
  ({ '255,254': 'utf-16le', '254,255': 'utf-16be' })[bytes.subarray(0, 2).join()];

/** Text as a string, without its byte-order mark. */
export const decoded = (text: Text): string =>
  typeof text === 'string'
    ? text.replace(/^\ufeff/, '')
    : new TextDecoder(utf16Of(text)).decode(text);
