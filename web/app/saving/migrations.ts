import { unfolded } from '../../links/bytes.ts';
import { decodeLink } from '../../links/index.ts';
import type { Cells } from '../../model/cells.ts';
import { newId } from '../../model/piece.ts';
import { NO_PROGRESS, type Puzzle, type PuzzleState } from '../../model/state.ts';
import { fragmentOf, routeFor, type Route } from '../routes.ts';
import { inStorage } from '../storage.ts';
import type { Database } from './database.ts';
import { LONGEST_ADDRESS, SPARE_KEY, type Entry } from './entry.ts';

// Brings into the database what was stored before there was one. docs/page.md lists the formats.

const RECENT_PREFIX = 'oddgrid-recent-1:';
const THREAD_PREFIX = 'oddgrid-thread-1:';

/** A state as its link, and JSON of what links leave out. */
interface Snapshot {
  link: string;
  unshared: string;
  time: number;
}

interface FirstEntry {
  version?: undefined;
  shown: Puzzle;
  work?: Partial<Record<Puzzle, { link: string; attempt: Cells | null }>>;
}

interface SecondEntry {
  version: 2;
  fragment: string;
  shown: Puzzle;
  threads: Partial<Record<Puzzle, { id: string; snapshot?: Snapshot }>>;
}

type Work = [id: string, state: PuzzleState];

const itemIn = <Item>(area: Parameters<typeof inStorage>[0], key: string) =>
  inStorage(area, (storage) => JSON.parse(storage.getItem(key) ?? '') as Item | null) ?? undefined;

async function stateOf({ link, unshared }: Snapshot): Promise<PuzzleState> {
  const parts = JSON.parse(unshared, (_, value: { $hex?: string; $bytes?: string } | null) => {
    if (value?.$hex !== undefined) return unfolded(BigInt(`0x${value.$hex}`));
    if (value?.$bytes === undefined) return value;
    return Uint8Array.from(atob(value.$bytes), (character) => character.charCodeAt(0));
  }) as Partial<PuzzleState>;
  const progress = { ...NO_PROGRESS, ...parts.progress };
  return { ...(await decodeLink(link)), ...parts, progress } as PuzzleState;
}

/** Moves each item of Recent that can be read, and leaves the others as they are. */
export async function migrateRecent(database: Database): Promise<void> {
  for (const id of inStorage('localStorage', Object.keys) ?? []) {
    const item =
      id.startsWith(RECENT_PREFIX) && itemIn<Snapshot & { edited: boolean }>('localStorage', id);
    const state = item && Number.isFinite(item.time) && (await stateOf(item).catch(() => null));
    if (!state) continue;
    const origin = item.edited ? 'edited' : 'brought';
    const piece = { id: `${id}-${item.time}`, origin, drafts: {}, state, time: item.time } as const;
    if (await database.put(piece)) localStorage.removeItem(id);
  }
}

/** The spare entry stood in only for the reload that lost the real one. */
function takeSpare(): SecondEntry | undefined {
  const spare = itemIn<SecondEntry>('sessionStorage', SPARE_KEY);
  sessionStorage.removeItem(SPARE_KEY);
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const fragment = location.hash.slice(1);
  return spare?.threads && navigation?.type === 'reload' ? { ...spare, fragment } : undefined;
}

/** The latest state of each puzzle in an old entry, with an id for it. Entries that share a thread get the same. */
function workIn(entry: FirstEntry | SecondEntry): Promise<Work>[] {
  if (entry.version === undefined) {
    return Object.values(entry.work ?? {}).map(async ({ link, attempt }): Promise<Work> => [
      newId(),
      { ...(await decodeLink(link)), attempt },
    ]);
  }
  return Object.values(entry.threads).flatMap(({ id, snapshot }) =>
    [snapshot, itemIn<Snapshot>('sessionStorage', THREAD_PREFIX + id)]
      .filter((each) => !!each)
      .sort((first, second) => first.time - second.time)
      .slice(-1)
      .map(async (latest): Promise<Work> => [`${id}-${latest.time}`, await stateOf(latest)]),
  );
}

function fragmentIn(entry: FirstEntry | SecondEntry): string {
  if (entry.version === 2) return entry.fragment;
  const link = entry.work?.[entry.shown]?.link;
  return link && link.length <= LONGEST_ADDRESS ? link : entry.shown;
}

/** The present history entry, if it is of an earlier version, with its work put in the database. */
export async function migratedEntry(database: Database): Promise<Entry | undefined> {
  const spare = inStorage('sessionStorage', takeSpare);
  const old = (history.state as FirstEntry | SecondEntry | null) ?? spare;
  if (!old?.shown) return undefined;
  let route: Route = { puzzle: old.shown, view: 'explore' };
  const pieces: Entry['pieces'] = {};
  for (const [id, state] of await Promise.all(workIn(old))) {
    if (state.puzzle === old.shown) route = routeFor(state);
    pieces[fragmentOf(routeFor(state))] = id;
    // An earlier entry of the same thread may have brought it, and it may have been edited since.
    if (await database.piece(id)) continue;
    await database.put({ id, origin: 'edited', drafts: {}, state, time: Date.now() });
  }
  return { version: 3, fragment: fragmentIn(old), route, pieces, time: 0 };
}
