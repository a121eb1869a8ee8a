import { OddgridError } from '../engine/error.ts';
import type { Call } from '../engine/operations.ts';
import { learn, message } from '../messages/index.ts';
import { GATHERING } from '../messages/sections/gathering.ts';
import { isTask } from '../model/puzzles.ts';
import { isSet, type Content } from '../model/set.ts';
import { UNTRIED, type PuzzleState } from '../model/state.ts';
import { decodeContent } from './index.ts';

// How the page and the command gather puzzles for a set.

learn(GATHERING);

/** A puzzle as a set holds it: untried, and seen whole. Refuses one that nobody could win. */
export async function forSet(call: Call, state: PuzzleState): Promise<PuzzleState> {
  if (!isTask(state)) throw new OddgridError('bad-argument', message('gather.noTask'));
  if (state.puzzle === 'mines') {
    const [sumA, sumB] = await call('mineSums', { maps: [state.a, state.b] });
    if (sumA === sumB) throw new OddgridError('bad-map', message('gather.equalSums'));
  }
  const note = state.noteAbout ? '' : state.note;
  return { ...state, ...UNTRIED, camera: null, note, noteAbout: undefined };
}

/** The text from each link's mark up to the next. A text with no mark is one damaged link. */
export function linksIn(text: string): string[] {
  const links = text.split(/(?<![\dA-Za-z])(?=og[1-9]\d*-)/).filter((each) => /^og\d+-/.test(each));
  return links.length ? links : [text];
}

/** The puzzles in some links, those of sets too, and the first set. An error names its link. */
export async function gathered(call: Call, links: string[]) {
  const contents: Content[] = [];
  const puzzles: PuzzleState[] = [];
  for (const [index, link] of links.entries()) {
    try {
      const content = await decodeContent(link);
      contents.push(content);
      for (const state of isSet(content) ? content.puzzles : [content]) {
        puzzles.push(await forSet(call, state));
      }
    } catch (error) {
      if (links.length === 1 || !(error instanceof OddgridError)) throw error;
      const cause = error.said ?? error.message;
      throw new OddgridError(error.code, message('gather.inLink', { number: index + 1, cause }));
    }
  }
  return { puzzles, firstSet: contents.find(isSet) };
}
