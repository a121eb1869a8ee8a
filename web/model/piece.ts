/**
 * How a piece of work came to be. What the page `generated`, such as a preset or a random game, it
 * can make again. What a person `brought` is a paste, a file or a link that they only looked at.
 */
export type Origin = 'generated' | 'brought' | 'edited';

/** One piece of work. Edits carry it on, and a paste, a link or a preset begins another. */
export interface Piece {
  id: string;
  origin: Origin;
  /** Text that was typed and has not been read, by the name of its field. */
  drafts: Partial<Record<string, string>>;
}

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const newPiece = (origin: Origin): Piece => ({ id: newId(), origin, drafts: {} });

/** A draft is work too. */
export const originOf = ({ origin, drafts }: Piece): Origin =>
  Object.keys(drafts).length ? 'edited' : origin;
