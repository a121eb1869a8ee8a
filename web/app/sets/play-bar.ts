import { box, button, fill, h } from '../../elements/kit/ui/dom.ts';
import { icon } from '../../elements/kit/ui/icons.ts';
import { t } from '../language.ts';
import { loaded } from '../loading.ts';
import type { Database } from '../saving/database.ts';
import type { Views } from '../views.ts';
import { solvedDays, streakOn, today } from './days.ts';

/** Above Play: today's puzzles first, then the way to a set of one's own. */
export function playBar(views: Views, database: Database) {
  const element = h('aside', { class: 'play-bar', hidden: true });

  async function add(): Promise<void> {
    const { notices, work } = views;
    try {
      await (await loaded(import('./making.ts'))).addToSet(database, work.state!, notices);
    } catch (error) {
      notices.fail(error);
    }
  }

  /** Follows the view, the language and the date. */
  function show(): void {
    element.hidden = views.route.view !== 'play';
    if (element.hidden) return fill(element);
    const count = streakOn(today());
    const isSolved = solvedDays().has(today());
    const look = {
      href: '#daily',
      class: `button ${isSolved ? '' : 'primary'}`,
      title: isSolved && t('daily.done'),
    };
    fill(
      element,
      h('a', look, isSolved && icon('check'), t('daily.today')),
      box(
        'streak small muted',
        count ? t('daily.streak', { count }) : box('pitch', t('daily.pitch')),
      ),
      button(t('sets.add'), add, { icon: 'plus' }),
      h('a', { href: '#set', class: 'button' }, t('sets.yours')),
    );
  }

  views.addEventListener('switch', show);
  document.addEventListener('visibilitychange', show);
  return { element, show };
}
