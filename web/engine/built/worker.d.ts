/** worker.ts and all it imports, as one classic script. */
declare const source: string;
export default source;
