import { MOST_OF_AN_ORIGIN, type Database, type SavedSet } from './database.ts';

/** Carries the id of each set that a tab writes to the other tabs, so that none works on an old one. */
export const setWrites = new BroadcastChannel('oddgrid-sets');

/** Sets on their way to storage, and those that it refused. They last as long as the page. */
const unsaved = new Map<string, SavedSet>();

export const loadSet = async (database: Database, id: string) =>
  unsaved.get(id) ?? database.set(id);

/** Newest first. */
export async function allSets(database: Database): Promise<SavedSet[]> {
  const newer = new Map(unsaved);
  const saved = (await database.sets()).filter(({ id }) => !newer.has(id));
  return [...newer.values(), ...saved].sort((first, second) => second.time - first.time);
}

/** Starts the write at once, as a page that is closing needs. Says whether storage took it. */
export async function saveSet(database: Database, given: SavedSet): Promise<boolean> {
  const saved = { ...given, time: Date.now() };
  unsaved.set(saved.id, saved);
  if (!(await database.putSet(saved))) return false;
  if (unsaved.get(saved.id) === saved) unsaved.delete(saved.id);
  setWrites.postMessage(saved.id);
  // Only a first write can overfill its room.
  if (!given.time) {
    const peers = (await allSets(database)).filter(({ role }) => role === saved.role);
    await removeSets(database, peers.slice(MOST_OF_AN_ORIGIN));
  }
  return true;
}

export async function removeSets(database: Database, sets: SavedSet[]): Promise<void> {
  for (const { id } of sets) unsaved.delete(id);
  if (sets.length) await database.removeSets(sets.map(({ id }) => id));
}

export const isBlank = ({ set }: SavedSet) => !(set.puzzles.length || set.title || set.note);
