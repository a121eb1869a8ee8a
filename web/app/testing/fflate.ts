// Only these parts of the library are bundled.
export { unzipSync, Zip, ZipDeflate } from 'fflate';
