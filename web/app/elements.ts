import type { OddgridElement } from '../elements/kit/element/element.ts';
import { h } from '../elements/kit/ui/dom.ts';
import { MODELS } from '../model/puzzles.ts';
import { isSet, type Content } from '../model/set.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';
import { t } from './language.ts';

export type PuzzleElement = OddgridElement<PuzzleState>;

/** An element as an author's page would have it. */
export const elementFor = (puzzle: Puzzle, attributes: Parameters<typeof h>[1]) =>
  h(`oddgrid-${puzzle}`, attributes) as HTMLElement as PuzzleElement;

export const titleOf = (content: Content): string =>
  content.title || (isSet(content) ? t('sets.untitled') : MODELS[content.puzzle].name);

/** What follows `oddgrid-` in the name of the element that shows it. */
export const kindOf = (content: Content) => (isSet(content) ? 'set' : content.puzzle);

/** The page's address, without its query and fragment. */
export const siteAddress = (): string => location.href.replace(/[?#].*/s, '');

/** Whether the page is in someone's iframe, where it stores nothing. */
export const isFramed = (): boolean => new URLSearchParams(location.search).has('embed');
