import { unzipSync, Zip, ZipDeflate } from 'fflate';
import { OddgridError } from '../../engine/error.ts';
import { nextTask } from '../../engine/next-task.ts';
import { message } from '../../messages/index.ts';

/** A few milliseconds of deflating. */
const CHUNK_BYTES = 2 ** 16;

export async function zipOf(
  files: AsyncIterable<{ name: string; text: string }>,
  signal: AbortSignal,
): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for await (const { name, text } of files) {
    const entry = new ZipDeflate(name, { level: 1 });
    const bytes = new TextEncoder().encode(text);
    zip.add(entry);
    for (let at = 0; at <= bytes.length; at += CHUNK_BYTES) {
      entry.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES > bytes.length);
      await nextTask();
      signal.throwIfAborted();
    }
  }
  zip.end();
  return new Blob(parts);
}

/** The files in a zip, each unpacked only when it is read. `name` is the zip's, for errors. */
export function filesInZip(zip: Uint8Array, name: string) {
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean) => {
    try {
      return unzipSync(zip, { filter });
    } catch {
      throw new OddgridError('bad-argument', message('tests.badZip', { name }));
    }
  };
  const files: { path: string; size: number; read: () => Uint8Array }[] = [];
  unzip(({ name: path, originalSize: size }) => {
    files.push({ path, size, read: () => unzip((entry) => entry.name === path)[path]! });
    return false;
  });
  return files.filter(({ path }) => !path.endsWith('/'));
}
