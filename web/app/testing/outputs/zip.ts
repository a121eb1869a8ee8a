import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { OddgridError } from '../../../engine/error.ts';
import { message } from '../../../messages/index.ts';

/** The files in a zip. Each is unpacked only when it is read, and to no more than the size that it claims. */
export async function* filesInZip(zip: File) {
  const damaged = () =>
    new OddgridError('bad-argument', message('tests.badZip', { name: zip.name }));
  const locked = () =>
    new OddgridError('bad-argument', message('tests.lockedZip', { name: zip.name }));
  try {
    for await (const entry of new ZipReader(new BlobReader(zip)).getEntriesGenerator()) {
      if (entry.directory) continue;
      const read = () =>
        entry
          .getData(new Uint8ArrayWriter(), { checkCrc32: true, useWebWorkers: false })
          .catch(() => {
            throw entry.encrypted ? locked() : damaged();
          });
      yield { path: entry.filename, size: entry.uncompressedSize, read };
    }
  } catch {
    throw damaged();
  }
}
