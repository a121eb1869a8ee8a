import type { Cells } from '../../model/cells.ts';
import { isPuzzle } from '../../model/puzzles.ts';
import type { Puzzle } from '../../model/state.ts';
import { newThreadId, type Thread } from './desk.ts';
import { jsonOf } from './saved.ts';
import { Shelf } from './shelf.ts';

/** Firefox refuses an address of 2^20 characters. */
export const LONGEST_ADDRESS = 1_000_000;

/** What a history entry holds beyond its fragment: both puzzles, with what links leave out. */
export interface Entry {
  version: 2;
  /** The entry counts only beside the fragment that it was written with. */
  fragment: string;
  shown: Puzzle;
  threads: Partial<Record<Puzzle, Thread>>;
}

/** The first version, which has no number. */
interface FirstEntry {
  version?: undefined;
  shown: Puzzle;
  work?: Partial<Record<Puzzle, { link: string; attempt: Cells | null }>>;
}

/** Work that is too large for the address leaves only its puzzle's name there. */
export const fragmentFor = (shown: Puzzle, link: string | undefined): string =>
  link && link.length <= LONGEST_ADDRESS ? link : shown;

function migrated({ shown, work }: FirstEntry): Entry | undefined {
  if (!work) return undefined;
  const threads = Object.entries(work).map(([puzzle, { link, attempt }]): [string, Thread] => [
    puzzle,
    { id: newThreadId(), snapshot: { link, unshared: jsonOf({ attempt }), time: 1 } },
  ]);
  const fragment = fragmentFor(shown, work[shown]?.link);
  return { version: 2, fragment, shown, threads: Object.fromEntries(threads) };
}

/** Undefined for an address that was typed or followed, and for an entry of a later version. */
export function currentEntry(): Entry | undefined {
  const stored = history.state as Entry | FirstEntry | null;
  const entry = stored && (stored.version === undefined ? migrated(stored) : stored);
  return entry?.version === 2 && entry.fragment === location.hash.slice(1) ? entry : undefined;
}

/** Chromium drops an entry that is rewritten while a reload is under way. This stands in for it. */
const spare = new Shelf<Entry & { time: number }>(
  'sessionStorage',
  'oddgrid-entry-2',
  ({ shown, threads }) => isPuzzle(shown) && !!threads,
);

/** The spare names its threads only: their states must have been put aside. */
export function keepSpareEntry(entry: Entry | undefined): void {
  if (!entry) return spare.remove('');
  const named = Object.entries(entry.threads).map(([puzzle, { id }]) => [puzzle, { id }] as const);
  spare.put('', { ...entry, fragment: '', threads: Object.fromEntries(named), time: 0 });
}

export function entryBeforeReload(): Entry | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload' ? spare.get('')?.item : undefined;
}
