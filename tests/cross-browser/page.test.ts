import { it } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { eventually } from '../browser/support/index.ts';
import { grid, xorLifeState } from '../links/states.ts';
import { inEachEngine, SHOWN, type Tab } from './support/index.ts';

const countIn = (tab: Tab) => eventually(() => tab.text(SHOWN, '[part=count]'));

inEachEngine(({ open }) => {
  it('the last edit outlasts a reload, a link and Back, and is in Recent', async () => {
    const tab = await open(`#${await encodeLink(xorLifeState())}`);
    await countIn(tab).toBe('23');
    await tab.evaluate(() => {
      const { store } = document.querySelector('oddgrid-xorlife')!;
      indexedDB.open('oddgrid').onsuccess = ({ target }) => {
        store!.commit({ k: 0n });
        // This read waits only for writes that have begun, and no timer.
        setTimeout(() => {
          const pieces = (target as IDBOpenDBRequest).result.transaction('pieces');
          pieces.objectStore('pieces').count().onsuccess = () => location.reload();
        });
      };
      Object.assign(window, { beforeReload: true });
    });
    await eventually(() => tab.evaluate(() => 'beforeReload' in window)).toBe(false);
    await countIn(tab).toBe('3');

    const other = await encodeLink(xorLifeState({ cells: grid('o'), k: 1n }));
    await tab.evaluate((link) => void (location.hash = link), other);
    await countIn(tab).toBe('5');
    await tab.evaluate(() => history.back());
    await countIn(tab).toBe('3');

    await tab.click(['header .recent']);
    await eventually(() => tab.on(['.card canvas'], () => true)).toBe(true);
    await tab.click(['.card']);
    await countIn(tab).toBe('5');
  });
});
