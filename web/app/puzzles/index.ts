import type { Puzzle } from '../../model/state.ts';
import { minesPage } from './mines.ts';
import type { PagePuzzle } from './page-puzzle.ts';
import { xorLifePage } from './xorlife.ts';

export const PAGES: Record<Puzzle, PagePuzzle> = { xorlife: xorLifePage, mines: minesPage };
