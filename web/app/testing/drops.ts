export type Source = File | FileSystemDirectoryEntry;

export const isZip = ({ name }: Source): boolean => /\.zip$/i.test(name);

/** Call it within the event: a drop's data is gone afterwards. */
export const sourcesIn = ({ items }: DataTransfer): Source[] =>
  [...items].flatMap((item): Source | [] => {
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
export const isBatch = (sources: Source[]) =>
  sources.some((source) => !(source instanceof File) || isZip(source)) ||
  sources.filter(({ name }) => mayBeOutput(name)).length > 1;
