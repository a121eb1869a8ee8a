import type { Notices } from '../../elements/kit/ui/notices.ts';
import { message } from '../../messages/index.ts';
import type { PuzzleSet } from '../../model/set.ts';
import type { SetPlace } from '../routes.ts';
import type { Database, SavedSet } from '../saving/database.ts';
import { loadSet, saveSet, setWrites } from '../saving/sets.ts';

/** What fills the set view: a player, or the editor. */
export interface Screen {
  /** Its fragment may change. */
  place: SetPlace;
  set(): PuzzleSet;
  /** The fragment to pass on, where that is not the set's own link. */
  shared?: string;
  /** Called again when the language changes. */
  build(): Node;
}

/** What the view lends to a screen, until `signal`. */
export interface ScreenScope {
  database: Database;
  notices: Notices;
  signal: AbortSignal;
  /** Has the address follow the screen's place. */
  moved(): void;
}

/** Saves each change to a set, and takes in those of other tabs, of which `onOther` hears. */
export function keptSet(
  { database, notices, signal }: ScreenScope,
  first: SavedSet,
  onOther: () => void,
) {
  let saved = first;
  let hasWarned = false;
  const follow = async () => {
    const before = saved;
    const latest = await loadSet(database, saved.id);
    if (!latest || saved !== before || signal.aborted) return;
    saved = latest;
    onOther();
  };
  setWrites.addEventListener('message', ({ data }) => data === saved.id && void follow(), {
    signal,
  });
  return {
    get set() {
      return saved.set;
    },
    async save(set: PuzzleSet): Promise<void> {
      const writing = saveSet(database, { ...saved, set });
      saved = { ...saved, set, time: Date.now() };
      if ((await writing) || hasWarned || signal.aborted) return;
      hasWarned = true;
      notices.say(message('sets.notKept'));
    },
  };
}
