import { box, button, field, h } from '../../elements/kit/ui/dom.ts';
import { download } from '../../elements/kit/ui/transfer.ts';
import { OddgridError } from '../../engine/error.ts';
import { encodeLink } from '../../links/index.ts';
import { message } from '../../messages/index.ts';
import { untried, type PuzzleSet } from '../../model/set.ts';
import { copyBox, localWarning, showDialog } from '../dialog.ts';
import { formPicker, FORMS, holdsAddress, shortcodeFile, type Form } from '../embed/forms.ts';
import { iframeSnippet, LIVE_SNIPPETS } from '../embed/snippets.ts';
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
  const advice = h('p', { class: 'muted small' });
  const warning = localWarning(t('embed.local'));
  const saveShortcode = button(t('embed.saveShortcode'), () => download(...shortcodeFile()), {
    icon: 'download',
  });
  function show(form: Exclude<Form, 'markdown'>): void {
    advice.textContent = t(FORMS[form][1]);
    saveShortcode.hidden = form !== 'hugo';
    if (warning) warning.hidden = !holdsAddress(form);
    snippet.update(async () => {
      const embedding = { state: set, link: await encodeLink(set), view: {}, loop: undefined };
      return form === 'iframe'
        ? iframeSnippet(embedding, HEIGHTS)
        : LIVE_SNIPPETS[form](embedding, undefined);
    });
  }
  show('html');
  // A set has no one picture to stand for it in Markdown.
  const forms = (Object.keys(FORMS) as Form[]).filter((form) => form !== 'markdown');
  showDialog(
    'share',
    t('page.embed'),
    h('p', { class: 'muted' }, t('sets.aboutEmbed')),
    field(t('embed.form'), formPicker(forms, show)),
    advice,
    snippet.text,
    warning,
    box('row', snippet.button, saveShortcode, snippet.status),
  );
}

/** The set as players will get it, from one of its puzzles on. Nothing done here is kept. */
export function trialDialog(set: PuzzleSet, at: number): void {
  const element = h('oddgrid-set', { site: '', layout: 'fill' });
  element.load(untried(set, at));
  showDialog('trial', t('sets.try'), element);
}
