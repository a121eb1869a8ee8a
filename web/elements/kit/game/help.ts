import type { Help } from '../../../model/set.ts';

/** Those of a puzzle's buttons for help that its set allows. Outside a set, that is both. */
export const allowedHelp = (help: Help | undefined, hint: Node, reveal?: Node) => [
  help !== 'none' && hint,
  (!help || help === 'reveal') && reveal,
];
