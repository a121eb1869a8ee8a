import type { Place } from '../../../model/cells.ts';

/** A place as people count it, for a message's placeholders. */
export const rowAndColumn = ([x, y]: Place) => ({ row: y + 1, column: x + 1 });
