import { openDB, type DBSchema, type IDBPObjectStore } from 'idb';
import type { Case } from '../../judge/case.ts';
import type { Origin, Piece } from '../../model/piece.ts';
import type { PuzzleSet } from '../../model/set.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';
import type { Language } from '../testing/source/languages.ts';

/** Each origin has its own room, so what the page can make again pushes out nothing else. */
export const MOST_OF_AN_ORIGIN = 50;

/**
 * After this, storage counts as blocked until it answers. WebKit opens no database while a page that
 * was left as it created it lies in the back-forward cache.
 */
const OPENING_MS = 5000;

export interface SavedPiece extends Piece {
  state: PuzzleState;
  time: number;
}

/** What a solution printed for one test of the set. */
export interface SavedOutput {
  test: string;
  path: string;
  output: Uint8Array;
  /** Given before the last files were, so perhaps by an older solution. */
  earlier: boolean;
}

/** What is in the Test view's editor. */
export interface SavedSource {
  id: string;
  puzzle: Puzzle;
  time: number;
  text: string;
  language: Language;
  /** Whether the language was chosen, and is not guessed. */
  isChosen: boolean;
  /** An input of one's own, as it was typed. */
  input: string;
  /** The case that it failed last. */
  suspect?: Case | undefined;
}

/** A set that is being made or played. A day's has its date for an id. */
export interface SavedSet {
  id: string;
  role: 'made' | 'played' | 'daily';
  set: PuzzleSet;
  /** 0 until it is first written. */
  time: number;
  /** A day's set that was begun after its day, and so counts toward no streak. */
  isLate?: boolean;
}

interface Schema extends DBSchema {
  pieces: { key: string; value: SavedPiece; indexes: { age: [Origin, number] } };
  outputs: { key: Puzzle; value: SavedOutput[] };
  sources: { key: string; value: SavedSource; indexes: { age: number } };
  sets: { key: string; value: SavedSet };
}

type Name = 'pieces' | 'outputs' | 'sources' | 'sets';

async function open() {
  return openDB<Schema>('oddgrid', 1, {
    upgrade(database) {
      database.createObjectStore('outputs');
      database.createObjectStore('sources', { keyPath: 'id' }).createIndex('age', 'time');
      database.createObjectStore('sets', { keyPath: 'id' });
      const pieces = database.createObjectStore('pieces', { keyPath: 'id' });
      pieces.createIndex('age', ['origin', 'time']);
    },
    // A later release in another tab is waiting to upgrade it.
    blocking: (_, __, { target }) => (target as IDBDatabase).close(),
  });
}

/** The one store of work. Storage may be blocked or full, so nothing here rejects. */
export class Database extends EventTarget {
  #opened: Promise<Awaited<ReturnType<typeof open>> | undefined>;
  /** Pieces on their way to storage, and those that it refused. They last as long as the page. */
  readonly #unsaved = new Map<string, SavedPiece>();
  #isFailing = false;
  #writes = 0;

  constructor() {
    super();
    const opened = open().catch(() => undefined);
    const overdue = new Promise<undefined>((resolve) => setTimeout(resolve, OPENING_MS));
    this.#opened = Promise.race([opened, overdue]);
    void opened.then(() => (this.#opened = opened));
  }

  /** Whether storage refused the last write. The event `write` follows each. */
  get isFailing(): boolean {
    return this.#isFailing;
  }

  get isWriting(): boolean {
    return this.#writes > 0;
  }

  get losesWork(): boolean {
    return this.#isFailing && [...this.#unsaved.values()].some(isWork);
  }

  async piece(id: string): Promise<SavedPiece | undefined> {
    return this.#unsaved.get(id) ?? (await this.#opened)?.get('pieces', id).catch(() => undefined);
  }

  /** All that a person brought or edited, newest first. */
  async work(): Promise<SavedPiece[]> {
    const unsaved = new Map(this.#unsaved);
    const saved = (await (await this.#opened)?.getAll('pieces').catch(() => [])) ?? [];
    const all = [...unsaved.values(), ...saved.filter(({ id }) => !unsaved.has(id))];
    return all.filter(isWork).sort((first, second) => second.time - first.time);
  }

  /** Says whether storage took it. */
  async put(piece: SavedPiece): Promise<boolean> {
    this.#unsaved.set(piece.id, piece);
    if (!(await this.#write('pieces', (pieces) => pieces.put(piece)))) return false;
    if (this.#unsaved.get(piece.id) === piece) this.#unsaved.delete(piece.id);
    const peers = IDBKeyRange.bound([piece.origin], [piece.origin, Infinity]);
    const ids = await (
      await this.#opened
    )
      ?.getAllKeysFromIndex('pieces', 'age', peers)
      .catch(() => []);
    await this.remove(ids!.slice(0, -MOST_OF_AN_ORIGIN));
    return true;
  }

  async remove(ids: string[]): Promise<void> {
    if (!ids.length) return;
    for (const id of ids) this.#unsaved.delete(id);
    await this.#write('pieces', (pieces) => Promise.all(ids.map((id) => pieces.delete(id))));
  }

  async set(id: string): Promise<SavedSet | undefined> {
    return (await this.#opened)?.get('sets', id).catch(() => undefined);
  }

  async sets(): Promise<SavedSet[]> {
    return (await (await this.#opened)?.getAll('sets').catch(() => [])) ?? [];
  }

  /** Says whether storage took it. */
  putSet(set: SavedSet): Promise<boolean> {
    return this.#write('sets', (sets) => sets.put(set));
  }

  async removeSets(ids: string[]): Promise<void> {
    await this.#write('sets', (sets) => Promise.all(ids.map((id) => sets.delete(id))));
  }

  async outputs(puzzle: Puzzle): Promise<SavedOutput[]> {
    return (await (await this.#opened)?.get('outputs', puzzle).catch(() => [])) ?? [];
  }

  /** Says whether storage took them. */
  putOutputs(puzzle: Puzzle, outputs: SavedOutput[]): Promise<boolean> {
    return this.#write('outputs', (store) => store.put(outputs, puzzle));
  }

  /** Newest first. The oldest go when there are too many. */
  async sources(): Promise<SavedSource[]> {
    const all =
      (await (await this.#opened)?.getAllFromIndex('sources', 'age').catch(() => [])) ?? [];
    const old = all.splice(0, all.length - MOST_OF_AN_ORIGIN);
    if (old.length)
      await this.#write('sources', (store) => Promise.all(old.map(({ id }) => store.delete(id))));
    return all.reverse();
  }

  /** In place of the one with the id `last`. Says whether storage took it. */
  putSource(source: SavedSource, last = ''): Promise<boolean> {
    return this.#write('sources', (store) => Promise.all([store.put(source), store.delete(last)]));
  }

  async #write<Store extends Name>(
    name: Store,
    change: (store: IDBPObjectStore<Schema, [Store], Store, 'readwrite'>) => Promise<unknown>,
  ): Promise<boolean> {
    this.#writes++;
    try {
      const transaction = (await this.#opened)!.transaction(name, 'readwrite');
      const changed = change(transaction.objectStore(name));
      // Left to itself, it would wait for a reply that a closing page never hears.
      transaction.commit();
      await Promise.all([changed, transaction.done]);
      this.#isFailing = false;
    } catch {
      this.#isFailing = true;
    }
    this.#writes--;
    this.dispatchEvent(new Event('write'));
    return !this.#isFailing;
  }
}

const isWork = ({ origin }: Piece) => origin !== 'generated';
