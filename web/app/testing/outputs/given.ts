import { bytesOf } from '../../../elements/kit/ui/transfer.ts';
import { OddgridError } from '../../../engine/error.ts';
import { message } from '../../../messages/index.ts';
import { loaded } from '../../loading.ts';
import { isZip, type Dropped } from '../drops.ts';

/** Far more than a set and its outputs, and few enough to list at once. */
const MOST_FILES = 5000;

/** A file that was dropped or picked: loose, in a folder or in a zip. */
export interface GivenFile {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

const given = (file: File, path: string): GivenFile => ({
  path,
  size: file.size,
  read: () => bytesOf(file),
});

async function* filesUnder(folder: FileSystemDirectoryEntry): AsyncGenerator<GivenFile> {
  const reader = folder.createReader();
  for (;;) {
    // A reader gives its entries in batches, and then an empty one.
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!batch.length) return;
    for (const entry of batch.filter(({ name }) => !name.startsWith('.'))) {
      if (entry.isDirectory) yield* filesUnder(entry as FileSystemDirectoryEntry);
      else {
        const file = await new Promise<File>((...ends) =>
          (entry as FileSystemFileEntry).file(...ends),
        );
        yield given(file, entry.fullPath.slice(1));
      }
    }
  }
}

async function filesOf(source: Dropped): Promise<AsyncIterable<GivenFile> | GivenFile[]> {
  if (!(source instanceof File)) return filesUnder(source);
  // A zip inside a folder is left shut: it is most likely the set that was downloaded.
  if (source.webkitRelativePath) return [given(source, source.webkitRelativePath)];
  if (isZip(source)) return (await loaded(import('./zip.ts'))).filesInZip(source);
  return [given(source, source.name)];
}

export async function filesIn(sources: Dropped[], signal: AbortSignal): Promise<GivenFile[]> {
  const files = [];
  for (const source of sources) {
    for await (const file of await filesOf(source)) {
      signal.throwIfAborted();
      if (files.push(file) <= MOST_FILES) continue;
      throw new OddgridError('limit', message('tests.tooManyFiles', { most: MOST_FILES }));
    }
  }
  return files;
}
