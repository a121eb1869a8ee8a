import type { Route } from '../routes.ts';

/** Firefox refuses an address of 2^20 characters. */
export const LONGEST_ADDRESS = 1_000_000;

/** What a history entry holds beyond its fragment. */
export interface Entry {
  version: 3;
  /** The entry counts only beside the fragment that it was written with. */
  fragment: string;
  route: Route;
  /** The id of each view's piece of work, by the view's own fragment. */
  pieces: Partial<Record<string, string>>;
  /** When the work was as the fragment's link has it, or 0. Storage that was full has it older. */
  time: number;
}

/** Earlier releases kept this for a reload during which the browser dropped the entry. */
export const SPARE_KEY = 'oddgrid-entry-2';
