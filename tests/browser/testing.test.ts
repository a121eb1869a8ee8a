import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { unzipSync, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import type { MinesState } from '../../web/model/state.ts';
import { scratchFolder } from '../support/paths.ts';
import { paneIn } from './judge-support.ts';
import { openRecent, speak, workIn, type Puzzle } from './page-support.ts';
import {
  accessibilityFaults,
  dropFile,
  eventually,
  figuresIn,
  paste,
  useSite,
} from './support/index.ts';
import { press } from './xorlife-support.ts';

const site = useSite();
const scratch = scratchFolder();
const text = (bytes: Uint8Array | undefined) => Buffer.from(bytes!).toString();

async function panelOf(puzzle: Puzzle): Promise<Page> {
  const page = await site.open(`#${puzzle}/test`);
  await page.getByText('or check outputs').click();
  return page;
}

const stateOfCase = (page: Page) =>
  figuresIn(paneIn(page)).evaluate((each: HTMLElementTagNameMap['oddgrid-mines']) => each.current);

async function downloaded(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download the tests'),
  ]);
  const path = await download.path();
  // Another program's reader checks every file's checksum.
  execFileSync('python3', ['-m', 'zipfile', '-t', path]);
  const zip = new Uint8Array(readFileSync(path));
  const files = unzipSync(zip);
  const names = Object.keys(files).flatMap((name) => /^(\d+)\.in$/.exec(name)?.[1] ?? []);
  const outputs = Object.fromEntries(names.map((name) => [`${name}.out`, files[`${name}.ans`]!]));
  return { zip, files, outputs, total: names.length };
}

async function choose(page: Page, label: string, paths: string[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, label)]);
  await chooser.setFiles(paths);
}

function written(folder: string, files: Record<string, string | Uint8Array>): string[] {
  mkdirSync(join(scratch, folder), { recursive: true });
  return Object.entries(files).map(([name, content]) => {
    writeFileSync(join(scratch, folder, name), content);
    return join(scratch, folder, name);
  });
}

/** As the system drops them, which alone gives a folder's entries. */
async function dropPaths(page: Page, files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

const failuresIn = (page: Page) => page.locator('.test-failures strong').allTextContents();

describe('dropped outputs', () => {
  it('judges XorLife outputs from a folder and loose, and opens a failing case', async () => {
    const page = await panelOf('xorlife');
    const { zip, files, outputs, total } = await downloaded(page);
    expect(total).toBeGreaterThan(30);

    await dropFile(page.getByRole('banner'), 'xorlife-tests.zip', zip);
    await page.getByText('None of these files is an output of yours').waitFor();

    const faulty = { '03.out': '999\n', '05.out': 'answer: 5', 'sol7.cpp': '' };
    const rest = Object.entries(outputs).filter(([name]) => name !== '07.out');
    written('run/tests', { ...files, ...Object.fromEntries(rest), ...faulty });
    await dropPaths(page, [join(scratch, 'run')]);
    await page.getByText(`${total - 3} of ${total} tests accepted.`).waitFor();
    expect(await failuresIn(page)).toEqual([
      'Test 03: Wrong answer',
      'Test 05: Wrong output format',
    ]);
    await page.getByRole('button', { name: 'Test 07: No output' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.locator('.test-failures button').first().click();
    const [height, width, k] = text(files['03.in']).split(/\s/);
    await eventually(() => stateOfCase(page)).toMatchObject({
      cells: { width: Number(width), height: Number(height) },
      k: BigInt(k!),
    });
    const reason = `The output is 999, but the count is ${text(files['03.ans']).trim()}.`;
    await paneIn(page).getByText(reason).waitFor();

    const mended = ['03.out', '05.out', '07.out'].map((name) => [name, outputs[name]!] as const);
    await choose(page, 'Choose files', written('mended', Object.fromEntries(mended)));
    await page.getByText(`All ${total} tests accepted.`).waitFor();
    await paneIn(page).getByText('Test 03: Accepted').waitFor();
    expect(await page.getByText(reason).count()).toBe(0);
    await page.getByText(`${total - 3} verdicts are for files that you gave earlier.`).waitFor();
    await press(page, 'Clear the verdicts');
    expect(await page.locator('.test-chips').count()).toBe(0);
  });

  it('judges mines outputs from a zip, and shows the same verdict on the board', async () => {
    const page = await panelOf('mines');
    const { files, outputs, total } = await downloaded(page);
    expect(text(files['checker.cpp'])).toContain('main');
    const lowerCase = text(outputs['01.out']).toLowerCase();
    const faulty = { '01.out': Buffer.from(lowerCase), '02.out': Buffer.from('-1\n') };
    const zip = zipSync({ out: { ...outputs, ...faulty } }, { level: 0 });
    await choose(page, 'Choose files', written('zipped', { 'outputs.zip': zip }));
    await page.getByText(`${total - 2} of ${total} tests accepted.`).waitFor();
    expect(await failuresIn(page)).toEqual([
      'Test 01: Wrong output format',
      'Test 02: Wrong answer',
    ]);

    const failure = page.locator('.test-failures button').first();
    const reason = (await failure.locator('span').first().textContent())!;
    await failure.click();
    await paneIn(page).getByText(reason).first().waitFor();
    const { faultyOutput } = (await stateOfCase(page)) as MinesState;
    expect(text(faultyOutput as Uint8Array)).toBe(lowerCase);
  });

  it('keeps its verdicts over a reload, and says them in the language of the moment', async () => {
    const page = await panelOf('xorlife');
    await dropFile(page.getByRole('banner'), '01.out', '999');
    await eventually(() => failuresIn(page)).toEqual(['Test 01: Wrong answer']);
    await figuresIn(paneIn(page)).waitFor();
    await page.reload();
    await eventually(() => failuresIn(page)).toEqual(['Test 01: Wrong answer']);
    await speak(page, 'zh-Hans');
    await eventually(() => page.locator('.test-case').innerText()).toContain('输出为 999');
  });

  it('opens cases without touching what was pasted, and gives Explore no words of its own', async () => {
    const page = await site.open();
    await paste(page, '{"o"}\n9');
    await eventually(() => workIn(page)).toMatchObject({ k: 9n });
    await dropPaths(page, written('two', { '01.out': '999', '02.out': '999' }));
    for (const chip of [3, 4, 0]) {
      await page.locator('.test-chips button').nth(chip).click();
      await press(page, 'Open in Explore');
      await eventually(() => workIn(page)).toMatchObject({ title: '', note: '' });
      await page.goBack();
    }
    const cards = await openRecent(page);
    expect(await cards.allTextContents()).toEqual([expect.stringContaining('K = 9')]);
  });

  it('keeps its verdicts when later files can’t be judged', async () => {
    const page = await panelOf('xorlife');
    await dropFile(page.getByRole('banner'), '01.out', '0');
    await eventually(() => failuresIn(page)).toHaveLength(1);
    await dropFile(page.getByRole('banner'), 'outputs.zip', 'PK, but cut');
    await page.getByText('"outputs.zip" can’t be unpacked').waitFor();
    written('twice/old', { '02.out': '1' });
    written('twice/new', { '02.out': '2' });
    await choose(page, 'Choose a folder', [join(scratch, 'twice')]);
    await page.getByText('could answer test 02').waitFor();
    expect(await failuresIn(page)).toEqual(['Test 01: Wrong answer']);
  });

  it('refuses a zip that is locked, or that would unpack to too much', async () => {
    const page = await panelOf('xorlife');
    const locked = new ZipWriter(new Uint8ArrayWriter(), { password: 'secret', zipCrypto: true });
    await locked.add('01.out', new TextReader('23'));
    await dropFile(page.getByRole('banner'), 'locked.zip', await locked.close());
    await page.getByText('"locked.zip" is protected by a password').waitFor();
    const large = zipSync({ '01.out': new Uint8Array(101e6) }, { level: 1 });
    await choose(page, 'Choose files', written('large', { 'large.zip': large }));
    await page
      .getByText('over 100 MB, far more than right ones do. The largest is "01.out"')
      .waitFor();
  });

  it('asks once which number of a name is the test’s', async () => {
    const page = await panelOf('xorlife');
    await dropPaths(page, written('versions', { '05_v2.out': '-1', '06_v2.out': '-1' }));
    await page.getByText('Which test does "05_v2.out" answer?').waitFor();
    await press(page, 'Test 05');
    await eventually(() => failuresIn(page)).toEqual([
      'Test 05: Wrong answer',
      'Test 06: Wrong answer',
    ]);
  });

  it.each(['#xorlife', '#mines', '#mines/test'])(
    'takes a lone count from %s to XorLife’s tests',
    async (view) => {
      const page = await site.open(view);
      await page.waitForFunction(() => !!history.state);
      await dropFile(page.getByRole('banner'), '07.out', '12');
      await page.locator('#xorlife-panel').getByText('0 of 40 tests accepted.').waitFor();
      await paneIn(page).getByText('Test 07: Wrong answer').waitFor();
    },
  );
});
