import { newId } from '../../../model/piece.ts';
import type { Puzzle } from '../../../model/state.ts';
import type { Database, SavedSource } from '../../saving/database.ts';
import { inStorage } from '../../storage.ts';

export type Source = Omit<SavedSource, 'id' | 'puzzle' | 'time'>;

/**
 * Keeps one tab's source. Each save takes the place of that tab's last under a new id, so two tabs
 * that began with one source both keep theirs. An iframe has no database, and keeps nothing.
 */
export class SourceKeeper {
  readonly #puzzle: Puzzle;
  readonly #database: Database | undefined;
  /** A reload opens this tab's own source, though another's may be newer. */
  readonly #key: string;
  #id: string | undefined;

  constructor(puzzle: Puzzle, database: Database | undefined) {
    this.#puzzle = puzzle;
    this.#database = database;
    this.#key = `oddgrid-source-${puzzle}`;
  }

  async latest(): Promise<SavedSource | undefined> {
    const all = await this.others();
    const own = all.length > 1 && inStorage('sessionStorage', (each) => each.getItem(this.#key));
    return all.find(({ id }) => id === own) ?? all[0];
  }

  /** Newest first. */
  async others(): Promise<SavedSource[]> {
    const all = (await this.#database?.sources()) ?? [];
    return all.filter(({ id, puzzle }) => puzzle === this.#puzzle && id !== this.#id);
  }

  /** Later saves carry on the source with this id, or without one begin another. */
  turnTo(id: string | undefined): void {
    this.#id = id;
    if (id && this.#database) inStorage('sessionStorage', (each) => each.setItem(this.#key, id));
  }

  /** False when storage refused it. */
  async save(source: Source): Promise<boolean> {
    const [last, id] = [this.#id, newId()];
    this.turnTo(id);
    const saved = { ...source, id, puzzle: this.#puzzle, time: Date.now() };
    return (await this.#database?.putSource(saved, last)) ?? true;
  }
}
