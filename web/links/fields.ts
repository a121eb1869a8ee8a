import { message } from '../messages/index.ts';
import type { PuzzleState } from '../model/state.ts';
import {
  folded,
  joined,
  takeVarint,
  unfolded,
  varint,
  wholeBytes,
  wholeOf,
  type Bytes,
} from './bytes.ts';
import { damaged, newer, overLimit } from './errors.ts';

/** The fields' tags, as docs/links.md lists them. Their meanings never change. */
export const TAG = {
  puzzle: 0,
  mode: 1,
  grid: 2,
  gridB: 3,
  output: 4,
  answer: 5,
  k: 6,
  rule: 7,
  positionX: 8,
  positionY: 9,
  faultyOutput: 10,
  puzzles: 64,
  help: 65,
  title: 128,
  note: 129,
  cameraX: 130,
  cameraY: 131,
  cameraZoom: 132,
  viewWidth: 133,
  viewHeight: 134,
  showsInput: 135,
  isOwnNote: 136,
} as const;

type Name = keyof typeof TAG;

/** A reader may skip an unknown field from this tag on: those change how it looks, not what it is. */
const SKIPPABLE = 128;
/** A little more than the largest K takes, which leaves room for any camera on its generation. */
const MAX_WHOLE_BYTES = 41_600;
const MAX_TEXT_BYTES = 2 ** 16;

/** An empty field is left out, and reads as zero. */
export type Fields = Partial<Record<Name, ArrayLike<number>>>;

/** How one puzzle's own parts go into a link. */
export interface LinkFormat<State extends PuzzleState = PuzzleState> {
  /** Its value of the field `puzzle`. */
  number: number;
  /** How far out a camera can be, as log2 of cells. */
  reach: number;
  write(state: State): Fields;
  read(fields: FieldReader): State;
}

export const signedBytes = (value: bigint) => wholeBytes(folded(value));

export const tooManyDigits = () => overLimit(message('link.tooManyDigits'));

function withinTextLimit(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_TEXT_BYTES) throw overLimit(message('link.tooMuchText'));
  return bytes;
}

export const textBytes = (text: string) => withinTextLimit(new TextEncoder().encode(text));

export const joinFields = (fields: Fields): Bytes =>
  joined(
    Object.entries(TAG).flatMap(([name, tag]) => {
      const bytes = fields[name as Name];
      return bytes?.length ? [[tag], varint(bytes.length), bytes] : [];
    }),
  );

export class FieldReader {
  readonly #byTag: Bytes[] = [];

  constructor(payload: Bytes) {
    for (let rest = payload; rest.length;) {
      const tag = rest[0]!;
      const [length, after] = takeVarint(rest.subarray(1));
      if (tag < this.#byTag.length || !(length <= after.length)) throw damaged();
      if (tag < SKIPPABLE && !Object.values<number>(TAG).includes(tag)) throw newer();
      this.#byTag[tag] = after.subarray(0, length);
      rest = after.subarray(length);
    }
  }

  has(name: Name): boolean {
    return this.bytes(name).length > 0;
  }

  bytes(name: Name): Bytes {
    return this.#byTag[TAG[name]] ?? new Uint8Array();
  }

  text(name: Name): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(withinTextLimit(this.bytes(name)));
  }

  whole(name: Name): bigint {
    if (this.bytes(name).length > MAX_WHOLE_BYTES) throw tooManyDigits();
    return wholeOf(this.bytes(name));
  }

  signed(name: Name): bigint {
    return unfolded(this.whole(name));
  }

  choice<Value>(name: Name, values: readonly Value[]): Value {
    const value = values[Number(this.whole(name))];
    if (!value) throw newer();
    return value;
  }
}
