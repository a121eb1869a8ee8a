import { box, choices, h } from '../../elements/kit/ui/dom.ts';
import { OddgridError } from '../../engine/error.ts';
import { encodeLink } from '../../links/index.ts';
import { message } from '../../messages/index.ts';
import { untried, type PuzzleSet } from '../../model/set.ts';
import { copyBox, localWarning, showDialog } from '../dialog.ts';
import { iframeSnippet, scriptSnippet } from '../embed/snippets.ts';
import { t } from '../language.ts';
import { linkPanel } from '../share-dialog.ts';

/** Room for the steps and the tallest kind of puzzle. */
const HEIGHTS = { wide: 560, narrow: 680 };

function refuseEmpty({ puzzles }: PuzzleSet): void {
  if (!puzzles.length) throw new OddgridError('bad-argument', message('sets.needsPuzzle'));
}

/** `fragment` is passed on in place of the set's own link. */
export function shareSetDialog(set: PuzzleSet, fragment?: string): void {
  refuseEmpty(set);
  const about = h('p', { class: 'muted' }, t('sets.opensUnsolved'));
  showDialog('share', t('sets.share'), about, ...linkPanel(() => set, fragment).parts);
}

export function embedSetDialog(set: PuzzleSet): void {
  refuseEmpty(set);
  const snippet = copyBox(t('embed.snippet'), t('embed.copy'), 6);
  const names = [
    ['script', t('embed.script')],
    ['iframe', t('embed.iframe')],
  ] as const;
  const forms = choices(t('embed.form'), [...names], show);
  function show(form: 'script' | 'iframe'): void {
    forms.show(form);
    snippet.update(async () => {
      const embedding = { state: set, link: await encodeLink(set), view: {} };
      return form === 'script' ? scriptSnippet(embedding) : iframeSnippet(embedding, HEIGHTS);
    });
  }
  show('script');
  showDialog(
    'share',
    t('page.embed'),
    h('p', { class: 'muted' }, t('sets.aboutEmbed')),
    forms.element,
    snippet.text,
    localWarning(t('embed.local')),
    box('row', snippet.button, snippet.status),
  );
}

/** The set as players will get it, from one of its puzzles on. Nothing done here is kept. */
export function trialDialog(set: PuzzleSet, at: number): void {
  const element = h('oddgrid-set', { site: '', layout: 'fill' });
  element.load(untried(set, at));
  showDialog('trial', t('sets.try'), element);
}
