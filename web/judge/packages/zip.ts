import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Package } from './material.ts';

/** In the plainest form, which the oldest judges' readers take, and the same each time. */
const PLAINLY = {
  dataDescriptor: false,
  extendedTimestamp: false,
  useWebWorkers: false,
  lastModDate: new Date(2000, 0),
};

export async function zipOf(files: Package, signal?: AbortSignal): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter(), { ...PLAINLY, signal });
  for (const [path, text] of files) await zip.add(path, new TextReader(text));
  return zip.close();
}
