/** wasm/unpacker's module, in base64. */
declare const unpacker: string;
export default unpacker;
