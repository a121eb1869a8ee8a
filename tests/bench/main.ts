import { cpus } from 'node:os';
import { isolated } from './isolate.ts';
import { markdown, type Table } from './table.ts';

const SECTIONS = [
  'count',
  'reading',
  'long-k',
  'sequences',
  'blocks',
  'frames',
  'poster',
  'hover',
  'mines',
  'sizes',
  'fewest',
  'puzzles',
  'stress',
  'judge',
  'browser',
  'start',
];

const chosen = process.argv.slice(2);
const unknown = chosen.find((section) => !SECTIONS.includes(section));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". The sections are ${SECTIONS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
for (const section of chosen.length > 0 ? chosen : SECTIONS) {
  const tables = await isolated<Table[]>(new URL(`${section}.ts`, import.meta.url).href, 'default');
  for (const table of tables) console.log(markdown(table));
}
