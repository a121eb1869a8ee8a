import { folded, unfolded } from '../../links/bytes.ts';
import { checksum } from '../../links/envelope.ts';
import { decodeLink, encodeLink, encodeLinkAtOnce } from '../../links/index.ts';
import { payloadOf } from '../../links/payload.ts';
import { NO_PROGRESS, type PuzzleState } from '../../model/state.ts';

/** A whole state as text: its link, which every release opens, and JSON of what links leave out. */
export interface Saved {
  link: string;
  unshared: string;
}

export const isSaved = (value: Partial<Saved> | null | undefined): boolean =>
  typeof value?.link === 'string' && typeof value.unshared === 'string';

function unsharedOf(state: PuzzleState): string {
  const { attempt, progress } = state;
  if (state.mode !== 'game') return jsonOf({ attempt, progress });
  const { answer, output, faultyOutput, showsInput } = state;
  return jsonOf({ attempt, progress, answer, output, faultyOutput, showsInput });
}

/** JSON has neither bigints nor bytes, so each becomes an object with one telling key. */
export const jsonOf = (parts: Partial<PuzzleState>): string =>
  JSON.stringify(parts, (_, value: unknown) => {
    if (typeof value === 'bigint') return { $hex: folded(value).toString(16) };
    if (!(value instanceof Uint8Array)) return value;
    let characters = '';
    for (let at = 0; at < value.length; at += 8192) {
      characters += String.fromCharCode(...value.subarray(at, at + 8192));
    }
    return { $bytes: btoa(characters) };
  });

const partsOf = (json: string) =>
  JSON.parse(json, (_, value: { $hex?: string; $bytes?: string } | null) => {
    if (value?.$hex !== undefined) return unfolded(BigInt(`0x${value.$hex}`));
    if (value?.$bytes === undefined) return value;
    return Uint8Array.from(atob(value.$bytes), (character) => character.charCodeAt(0));
  }) as Partial<PuzzleState>;

export const savedOf = async (state: PuzzleState): Promise<Saved> => ({
  link: await encodeLink(state),
  unshared: unsharedOf(state),
});

/** Longer than `savedOf`, but a page that is closing can't wait. */
export const savedAtOnce = (state: PuzzleState): Saved => ({
  link: encodeLinkAtOnce(state),
  unshared: unsharedOf(state),
});

export async function restored({ link, unshared }: Saved): Promise<PuzzleState> {
  const parts = partsOf(unshared);
  const progress = { ...NO_PROGRESS, ...parts.progress };
  return { ...(await decodeLink(link)), ...parts, progress } as PuzzleState;
}

/** The same for states that differ only in their camera. */
export const fingerprintOf = (state: PuzzleState): string =>
  [payloadOf({ ...state, camera: null }), new TextEncoder().encode(unsharedOf(state))]
    .map((bytes) => checksum(bytes).toString(36))
    .join('-');
