import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { cellAt, population } from '../../web/model/cells.ts';
import type { XorLifeState } from '../../web/model/state.ts';
import {
  accessibilityFaults,
  dropFile,
  eventually,
  PHONE,
  useSite,
  type OpenOptions,
} from './support/index.ts';
import { expectCount, press } from './xorlife-support.ts';

const site = useSite();
const OPEN = 'Your name or a photo';
const GROW = 'Grow the copies';
/** Leaves 100 of a chat's 2,000 characters for the site's address. */
const LONGEST_FRAGMENT = 1900;

async function openDialog(options?: OpenOptions) {
  const page = await site.open('#xorlife', options);
  await press(page, OPEN);
  const dialog = page.getByRole('dialog', { name: OPEN });
  await dialog.waitFor();
  return {
    page,
    dialog,
    word: dialog.getByRole('textbox', { name: 'A name or a word' }),
    slider: dialog.getByRole('slider', { name: 'Brightness' }),
    preview: dialog.getByRole('img'),
    status: () => eventually(() => dialog.getByRole('status').textContent()),
  };
}

const hasFocus = (control: Locator) => control.evaluate((each) => each.matches(':focus'));
const canGrow = (page: Page) => page.getByRole('button', { name: GROW }).isEnabled();
const stateIn = (page: Page) =>
  page.evaluate(() => document.querySelector('oddgrid-xorlife')!.current as XorLifeState);

/** Takes the seed, and checks that the engine counts five of it, and that its link can be posted. */
async function grow(page: Page, act = () => press(page, GROW)): Promise<XorLifeState> {
  const before = await encodeLink(await stateIn(page));
  await act();
  await eventually(async () => encodeLink(await stateIn(page))).not.toBe(before);
  const state = await stateIn(page);
  await expectCount(page, 5n * BigInt(population(state.cells)));
  expect((await encodeLink(state)).length).toBeLessThan(LONGEST_FRAGMENT);
  return state;
}

type Subject = 'dark left' | 'ramp' | 'cut-out' | 'noise';

/** An image file's bytes. Noise comes in blocks, so that it outlasts the reduction. */
async function image(page: Page, subject: Subject, width = 400, height = 200, type = 'image/png') {
  const address = await page.evaluate(
    ({ subject, width, height, type }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d')!;
      const paint = (style: string | CanvasGradient, ...box: [number, number, number, number]) => {
        context.fillStyle = style;
        context.fillRect(...box);
      };
      if (subject !== 'cut-out') paint('white', 0, 0, width, height);
      paint('black', 0, 0, width / 2, height);
      if (subject === 'ramp') {
        const ramp = context.createLinearGradient(0, 0, width, 0);
        ramp.addColorStop(0, 'black');
        ramp.addColorStop(1, 'white');
        paint(ramp, 0, 0, width, height);
      }
      for (let at = 0, state = 1; subject === 'noise' && at < (width * height) / 16; at++) {
        state = Math.imul(state, 1664525) + 1013904223;
        paint(
          state < 0 ? 'black' : 'white',
          (4 * at) % width,
          4 * Math.floor((4 * at) / width),
          4,
          4,
        );
      }
      return canvas.toDataURL(type);
    },
    { subject, width, height, type },
  );
  return Buffer.from(address.split(',')[1]!, 'base64');
}

/** A JPEG with an EXIF segment whose one entry says to turn it a quarter clockwise. */
function turned(jpeg: Buffer): Buffer {
  const exif = 'ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';
  const segment = Buffer.from(exif.replaceAll(' ', ''), 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

describe('a word', () => {
  it('becomes the seed and the title by keyboard alone', async () => {
    const { page, dialog, word, status } = await openDialog();
    expect(await hasFocus(word)).toBe(true);
    await page.keyboard.press('Enter');
    await page.keyboard.type(' <b>Ada  L ');
    await status().toMatch(/^At K = \d+, 5 whole copies of your seed reappear\.$/);
    const promised = await dialog.getByRole('status').textContent();
    expect(await accessibilityFaults(page)).toEqual([]);
    const { title, k } = await grow(page, () => page.keyboard.press('Enter'));
    expect(title).toBe('<b>Ada L');
    expect(promised).toContain(`K = ${k},`);
    expect(await dialog.count()).toBe(0);
  });

  it('keeps the shape of its letters', async () => {
    const { page, word } = await openDialog();
    await word.fill('L');
    const { cells } = await grow(page);
    const [right, bottom] = [cells.width - 2, cells.height - 2];
    const corners = [1, bottom].flatMap((y) => [1, right].map((x) => cellAt(cells, x, y)));
    expect(corners).toEqual([true, false, true, true]);
  });

  it('has a link that can be posted, up to the longest that fits', async () => {
    const { page, word } = await openDialog();
    const dense = String.fromCodePoint(...Array.from({ length: 24 }, (_, at) => 0x9b00 + 37 * at));
    const texts = [
      '李明',
      dense,
      'Pack my box with five dozen liquor jugs',
      'Qg'.repeat(20),
      '😀🐱',
    ];
    for (const text of texts) {
      await word.fill(text);
      expect(await grow(page)).toMatchObject({ title: text });
      await press(page, OPEN);
    }
  });

  it('is refused while it is blank or too long', async () => {
    const { page, word, preview, status } = await openDialog();
    const cases = [
      ['word '.repeat(22), /too long/],
      ['  ', /^$/],
      ['字'.repeat(50_000), /too long/],
      ['\u200b', /no live cells/],
    ] as const;
    for (const [text, reason] of cases) {
      await word.fill(text);
      await status().toMatch(reason);
      expect([await canGrow(page), await preview.count()]).toEqual([false, 0]);
    }
  });

  it('waits for an input method, and leaves it its Enter', async () => {
    const { page, word, preview } = await openDialog();
    const session = await page.context().newCDPSession(page);
    await word.fill('李');
    const before = await preview.innerHTML();
    await session.send('Input.imeSetComposition', {
      text: 'ming',
      selectionStart: 4,
      selectionEnd: 4,
    });
    await word.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    expect(await preview.innerHTML()).toBe(before);
    await session.send('Input.insertText', { text: '明' });
    expect(await grow(page)).toMatchObject({ title: '李明' });
  });

  it('outlasts closing the dialog, and trying a photo', async () => {
    const { page, dialog, word, slider, preview } = await openDialog();
    await word.fill('Grace');
    const before = await preview.innerHTML();
    await page.keyboard.press('Escape');
    await press(page, OPEN);
    expect(await word.inputValue()).toBe('Grace');
    await dropFile(dialog, 'me.png', await image(page, 'ramp'));
    await slider.waitFor();
    await press(page, 'Remove the photo');
    expect([await preview.innerHTML(), await hasFocus(word)]).toEqual([before, true]);
  });
});

describe('a photo', () => {
  /** Drops a file on the dialog, and takes the seed. */
  async function seedOf(make: (page: Page) => Promise<Buffer>, options?: OpenOptions) {
    const { page, dialog, slider } = await openDialog(options);
    await dropFile(dialog, 'photo', await make(page));
    await slider.waitFor();
    return (await grow(page)).cells;
  }

  it('is chosen and adjusted with no request, and its file’s name stays private', async () => {
    const { page, slider, preview } = await openDialog();
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      press(page, 'Choose a photo'),
    ]);
    await chooser.setFiles({
      name: 'me.png',
      mimeType: 'image/png',
      buffer: await image(page, 'ramp'),
    });
    await eventually(() => hasFocus(slider)).toBe(true);
    const squares = async () => (await preview.innerHTML()).split('M').length - 1;
    const before = await squares();
    await page.keyboard.press('End');
    const after = await squares();
    expect(after).toBeLessThan(before);
    expect(requests).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    const { cells, title } = await grow(page);
    expect([population(cells), title]).toEqual([after, '']);
  });

  it('is taken from the clipboard', async () => {
    const { page, slider } = await openDialog();
    await page.evaluate(
      (bytes) => {
        const png = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
        return navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
      },
      [...(await image(page, 'dark left'))],
    );
    await page.keyboard.press('ControlOrMeta+V');
    await slider.waitFor();
    expect((await grow(page)).cells).toMatchObject({ width: 120, height: 60 });
  });

  it('opens the dialog when it is dropped on the page', async () => {
    const page = await site.open('#xorlife');
    await page.getByRole('button', { name: OPEN }).waitFor();
    await dropFile(page.locator('body'), 'me.png', await image(page, 'dark left'));
    await page.getByRole('slider', { name: 'Brightness' }).waitFor();
    expect(population((await grow(page)).cells)).toBe(60 * 60);
  });

  it('is turned as its EXIF data says', async () => {
    const cells = await seedOf(async (page) =>
      turned(await image(page, 'dark left', 400, 200, 'image/jpeg')),
    );
    expect(cells).toMatchObject({ width: 60, height: 120 });
    expect([cellAt(cells, 50, 10), cellAt(cells, 10, 110)]).toEqual([true, false]);
  });

  it('is no negative in the dark theme', async () => {
    const cells = await seedOf((page) => image(page, 'dark left'), { colorScheme: 'dark' });
    expect([cellAt(cells, 10, 10), cellAt(cells, 110, 10)]).toEqual([false, true]);
  });

  it('is dead where it is transparent', async () => {
    expect(population(await seedOf((page) => image(page, 'cut-out')))).toBe(60 * 60);
  });

  it.each([
    ['noise', 408, 408, { width: 102, height: 102 }],
    ['noise', 480, 348, { width: 120, height: 87 }],
    ['dark left', 6000, 4000, { width: 120, height: 80 }],
    ['dark left', 4000, 2, { width: 120, height: 1 }],
    ['dark left', 16, 16, { width: 16, height: 16 }],
  ] as const)(
    'of %s, %i×%i, has a link that can be posted',
    async (subject, width, height, size) => {
      const type = width > 5000 ? 'image/jpeg' : 'image/png';
      expect(await seedOf((page) => image(page, subject, width, height, type))).toMatchObject(size);
    },
  );

  it('that can’t be read is named, and takes nothing away', async () => {
    const { page, dialog, word, status } = await openDialog();
    await word.fill('Ada');
    const png = await image(page, 'ramp');
    const files = { 'cut.png': png.subarray(0, 30), 'empty.jpg': '', '<i>.txt': 'oo/o.' };
    for (const [name, content] of Object.entries(files)) {
      await dropFile(dialog, name, content);
      await status().toContain(`can’t open "${name}" as a picture`);
    }
    await dialog.evaluate((zone) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(65 << 20)], 'huge.png'));
      zone.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    await status().toMatch(/"huge.png" is larger than/);
    expect(await grow(page)).toMatchObject({ title: 'Ada' });
  });

  it('that is slow to read gives way to what was typed meanwhile', async () => {
    const { page, dialog, word, status } = await openDialog();
    const finish = await page.evaluateHandle(() => {
      let release: (bitmap: ImageBitmap) => void;
      const bitmap = createImageBitmap(new ImageData(8, 8));
      window.createImageBitmap = () => new Promise((resolve) => (release = resolve));
      return async () => release(await bitmap);
    });
    await dropFile(dialog, 'slow.png', '');
    await status().toBe('Reading the photo…');
    await word.fill('Ada');
    await finish.evaluate((release) => release());
    expect(await grow(page)).toMatchObject({ title: 'Ada' });
  });
});

it('fits a small phone, in Chinese and in the dark', async () => {
  const viewport = { width: 390, height: 664 };
  const page = await site.open('?lang=zh#xorlife', { ...PHONE, viewport, colorScheme: 'dark' });
  await press(page, '用你的名字或照片');
  await page.getByRole('textbox', { name: '名字或词语' }).fill('欧阳娜娜');
  const dialog = page.getByRole('dialog');
  expect(await dialog.innerText()).not.toMatch(/[a-z]{2}/i);
  const overflow = await dialog.evaluate((each) => [
    each.scrollWidth - each.clientWidth,
    each.scrollHeight - each.clientHeight,
  ]);
  expect(overflow).toEqual([0, 0]);
  expect(await accessibilityFaults(page)).toEqual([]);
});
