import type { PuzzleState } from '../../model/state.ts';
import { fingerprintOf, isSaved, savedAtOnce, savedOf, type Saved } from './saved.ts';
import { nextTime, Shelf, type Shelved } from './shelf.ts';

/** The number is the format's version. Items of another version are left as they are. */
const PREFIX = 'oddgrid-recent-1:';
export const MOST_ITEMS = 30;
/** Presets and games that were only looked at must not push out what was made by hand. */
const MOST_UNEDITED = 12;
/** Well under the 5 million that browsers allow a site, which other pages may share. */
const MOST_CHARACTERS = 2_400_000;

export interface RecentItem extends Saved {
  time: number;
  edited: boolean;
  /** Set on work that was open when its page was hidden: the thread that may yet carry it on. */
  thread?: string;
}

/** Work that something replaced, kept across visits. Fires `filed`, and `too-large`. */
export class Recent extends EventTarget {
  readonly #shelf = new Shelf<RecentItem>('localStorage', PREFIX, isSaved);

  /** Newest first. */
  items(): Shelved<RecentItem>[] {
    return this.#shelf.all();
  }

  /** False when the storage is blocked or full. */
  get isOn(): boolean {
    const room = this.#shelf.put('trial', {
      link: ' '.repeat(1000),
      unshared: '',
      time: 0,
      edited: false,
    });
    this.#shelf.remove('trial');
    return room;
  }

  /** Keeps a state that was replaced in `thread`. */
  async file(state: PuzzleState, edited: boolean, thread: string): Promise<void> {
    const key = fingerprintOf(state);
    const about = { time: nextTime(), edited: edited || !!this.#shelf.get(key)?.item.edited };
    // At once, in case the page closes, and then packed.
    const keptAtOnce = this.#keep(key, { ...savedAtOnce(state), ...about }, thread);
    const packed = { ...(await savedOf(state)), ...about };
    // It may have been removed meanwhile.
    if (keptAtOnce && !this.#shelf.get(key)) return;
    if (this.#keep(key, packed, thread)) this.dispatchEvent(new Event('filed'));
    else if (sizeOf(packed) > MOST_CHARACTERS) this.dispatchEvent(new Event('too-large'));
  }

  /** Keeps open work, in case its page is never seen again. A thread has one such item. */
  fileOpen(state: PuzzleState, saved: Saved, thread: string): void {
    const key = fingerprintOf(state);
    const known = this.#shelf.get(key)?.item;
    const item = known && !known.thread ? known : { ...saved, thread };
    this.#keep(key, { ...item, time: nextTime(), edited: true }, thread);
  }

  remove(key: string): void {
    this.#shelf.remove(key);
  }

  clear(): void {
    this.#shelf.clear();
  }

  #keep(key: string, item: RecentItem, thread: string): boolean {
    if (sizeOf(item) > MOST_CHARACTERS || !this.#shelf.put(key, item)) return false;
    let [items, unedited, characters] = [0, 0, 0];
    for (const { key: other, item: each } of this.#shelf.all()) {
      const fits =
        (other === key || each.thread !== thread) &&
        items < MOST_ITEMS &&
        (each.edited || unedited < MOST_UNEDITED) &&
        characters + sizeOf(each) <= MOST_CHARACTERS;
      if (fits) {
        items++;
        unedited += +!each.edited;
        characters += sizeOf(each);
      } else this.#shelf.remove(other);
    }
    return true;
  }
}

const sizeOf = ({ link, unshared }: Saved) => link.length + unshared.length;
