import { createHash } from 'node:crypto';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { message } from '../messages/index.ts';
import type { Command } from './command.ts';
import { causeOf, fs, remark, UsageError, writeFile } from './io.ts';
import { t } from './language.ts';
import { pageAt } from './site.ts';

/** The hash of each file that was written, by which a later run knows its own. */
const RECORD = '.oddgrid-site.json';

/** Contents by path from the site's top, with `/` on every system. */
type Files = Map<string, Buffer>;
type Hashes = Record<string, string>;

const hashOf = (content: Buffer) => createHash('sha256').update(content).digest('hex');

function filesIn(folder: string): Files {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return new Map(
    names
      .filter((name) => fs.statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll(sep, '/'), fs.readFileSync(join(folder, name))]),
  );
}

function addressIn(text: string): URL {
  if (!/^https?:\/\/[^?#]+$/i.test(text) || !URL.canParse(text)) {
    throw new UsageError(message('command.badUrl'));
  }
  return new URL(text.replace(/\/(index\.html)?$|$/, '/'));
}

/** Chat programs follow no relative address to a preview image. */
function withAddresses(html: string, page: URL): string {
  const whole = (address: string) => new URL(address, page).href.replaceAll('&', '&amp;');
  return html.replace(
    /(<meta property="og:image" content=")([^"]*)/,
    (_, start: string, image: string) =>
      `<meta property="og:url" content="${whole('')}">\n${start}${whole(image)}`,
  );
}

function recordIn(folder: string): Hashes {
  const path = join(folder, RECORD);
  if (!fs.existsSync(path)) return {};
  try {
    return (JSON.parse(fs.readFileSync(path, 'utf8')) as { written?: Hashes }).written ?? {};
  } catch {
    throw new UsageError(message('command.notOurFile', { path }));
  }
}

/** Undefined where nothing is, and empty for what is no plain file. */
function hashAt(path: string): string | undefined {
  const found = fs.lstatSync(path, { throwIfNoEntry: false });
  return found && (found.isFile() ? hashOf(fs.readFileSync(path)) : '');
}

/** Replaces or removes only what an earlier run wrote and nobody has changed. */
function update(folder: string, files: Files): void {
  const earlier = recordIn(folder);
  const written = Object.fromEntries([...files].map(([name, content]) => [name, hashOf(content)]));
  for (const name of files.keys()) {
    const path = join(folder, name);
    if (![undefined, written[name], earlier[name]].includes(hashAt(path))) {
      throw new UsageError(message('command.notOurFile', { path }));
    }
  }
  for (const [name, content] of files) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFile(join(folder, name), content);
  }
  for (const [name, hash] of Object.entries(earlier)) {
    const isOutdated = !files.has(name) && !name.includes('..');
    if (isOutdated && hash && hashAt(join(folder, name)) === hash) fs.rmSync(join(folder, name));
  }
  writeFile(join(folder, RECORD), `${JSON.stringify({ written }, null, 2)}\n`);
}

export const writeSite: Command = {
  files: [0, 1],
  valued: ['--url'],
  run({ files: [folder], options: { '--url': url } }) {
    if (!folder) throw new UsageError(message('command.whichSiteFolder'));
    const address = url === undefined ? undefined : addressIn(url);
    const files = filesIn(dirname(fileURLToPath(pageAt(undefined))));
    for (const [name, content] of files) {
      if (!address || !name.endsWith('.html')) continue;
      const page = new URL(name === 'index.html' ? '' : name, address);
      files.set(name, Buffer.from(withAddresses(content.toString(), page)));
    }
    try {
      update(folder, files);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw new UsageError(message('command.cannotWrite', { name: folder, cause: causeOf(error) }));
    }
    remark(t('command.wroteSite', { folder }));
    if (!fs.existsSync(join(folder, 'compilers'))) remark(t('command.siteWithoutCompilers'));
    if (!address) remark(t('command.siteWithoutUrl'));
    return Promise.resolve();
  },
};
