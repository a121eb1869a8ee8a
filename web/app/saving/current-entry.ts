import { inStorage } from '../storage.ts';
import type { Database } from './database.ts';
import { SPARE_KEY, type Entry } from './entry.ts';

/** Undefined for an address that was typed or followed, and for an entry of a later version. */
export async function currentEntry(database: Database): Promise<Entry | undefined> {
  let entry = history.state as Partial<Entry> | null | undefined;
  const isOld = entry
    ? (entry.version ?? 1) < 3
    : inStorage('sessionStorage', (storage) => SPARE_KEY in storage);
  if (isOld) entry = await (await import('./migrations.ts')).migratedEntry(database);
  const counts = entry?.version === 3 && entry.fragment === location.hash.slice(1);
  return counts ? (entry as Entry) : undefined;
}
