import type { OddgridElement } from '../elements/kit/element/element.ts';
import { h } from '../elements/kit/ui/dom.ts';
import { MODELS } from '../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';

export type PuzzleElement = OddgridElement<PuzzleState>;

/** An element as an author's page would have it. */
export const elementFor = (puzzle: Puzzle, attributes: Parameters<typeof h>[1]) =>
  h(`oddgrid-${puzzle}`, attributes) as HTMLElement as PuzzleElement;

export const titleOf = ({ title, puzzle }: PuzzleState): string => title || MODELS[puzzle].name;

/** The page's address, without its query and fragment. */
export const siteAddress = (): string => location.href.replace(/[?#].*/s, '');

/** Whether the page is in someone's iframe, where it stores nothing. */
export const isFramed = (): boolean => new URLSearchParams(location.search).has('embed');
