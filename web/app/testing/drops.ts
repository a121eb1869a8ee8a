import { isSourceName } from './source/languages.ts';

export type Dropped = File | FileSystemDirectoryEntry;

export const isZip = ({ name }: Dropped): boolean => /\.zip$/i.test(name);

/** Call it within the event: a drop's data is gone afterwards. */
export const droppedIn = ({ items }: DataTransfer): Dropped[] =>
  [...items].flatMap((item): Dropped | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });

/** How outputs' names end, likeliest first. Programs and logs, such as sol2.cpp, answer no test. */
const ENDINGS = [
  /\.out(put)?(\.txt)?$/i,
  /out(put)?\D?\d+(\.txt)?$/i,
  /(\.txt|\.res|(^|[\\/])\d+)$/i,
  /\.ans$/i,
];

export const rankOf = (path: string) => ENDINGS.findIndex((ending) => ending.test(path));

export const mayBeOutput = (path: string): boolean => rankOf(path) >= 0;

/** What no puzzle could open: a folder, a zip, or several outputs. */
export const isBatch = (dropped: Dropped[]) =>
  dropped.some((each) => !(each instanceof File) || isZip(each)) ||
  dropped.filter(({ name }) => mayBeOutput(name)).length > 1;

/** As the outputs of the set are named: `07.out`, or `output07.txt`. */
export const isNumberedOutput = (name: string): boolean =>
  [0, 1].includes(rankOf(name)) && /\d/.test(name);

/** In the Test view, all else is a source. */
export const isOutputs = (dropped: Dropped[]): boolean =>
  isBatch(dropped) ||
  dropped.length > 1 ||
  (!isSourceName(dropped[0]!.name) &&
    mayBeOutput(dropped[0]!.name) &&
    /\d|\.out$/i.test(dropped[0]!.name));
