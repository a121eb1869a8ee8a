import type { Store } from '../elements/kit/element/store.ts';
import { LONGEST_POST } from '../elements/kit/game/result.ts';
import { box, button, field, h } from '../elements/kit/ui/dom.ts';
import { download } from '../elements/kit/ui/transfer.ts';
import { encodeLink } from '../links/index.ts';
import { isTask } from '../model/puzzles.ts';
import type { Content } from '../model/set.ts';
import type { PuzzleState } from '../model/state.ts';
import { copyBox, localWarning, showDialog } from './dialog.ts';
import { kindOf, siteAddress } from './elements.ts';
import { t } from './language.ts';
import { LONGEST_ADDRESS } from './saving/entry.ts';
import { noteChosenTitle, spoilerWarning } from './spoiler.ts';

const addressOf = async (content: Content, fragment?: string) =>
  `${siteAddress()}#${fragment ?? (await encodeLink(content))}`;

export async function saveFile(content: Content): Promise<void> {
  const name = content.title.match(/[\p{L}\p{N}]+/gu)?.join('-');
  download(`${name?.slice(0, 60) ?? kindOf(content)}.oddgrid`, `${await addressOf(content)}\n`);
}

/** The link to copy, or the file to save when that is too long. A `fragment` stands in for the link. */
export function linkPanel(content: () => Content, fragment?: string) {
  const link = copyBox(t('share.link'), t('share.copyLink'), 3);
  const linkField = field(t('share.link'), link.text);
  const tooLong = h('p', { class: 'warning', hidden: true });
  const save = button(t('share.saveFile'), () => saveFile(content()), { icon: 'download' });

  const update = () =>
    link.update(async () => {
      const text = await addressOf(content(), fragment);
      const postable = text.length <= LONGEST_POST;
      tooLong.hidden = postable;
      tooLong.textContent = t('share.tooLong', { length: text.length });
      save.className = postable ? '' : 'primary';
      link.button.className = postable ? 'primary' : '';
      linkField.hidden = link.button.hidden = text.length > LONGEST_ADDRESS;
      return linkField.hidden ? '' : text;
    });

  update();
  const parts = [
    linkField,
    tooLong,
    localWarning(t('share.local')),
    box('row', link.button, save, link.status),
  ];
  return { parts, update };
}

/** The title and the note go into the state as they are typed, as one undo step. */
export function shareDialog(store: Store<PuzzleState>): void {
  const life = new AbortController();
  const placeholder = t('share.optional');
  const title = h('input', { type: 'text', maxlength: 120, value: store.state.title, placeholder });
  const note = h(
    'textarea',
    { class: 'words', rows: 2, maxlength: 2000, placeholder },
    store.state.note,
  );

  const { parts, update } = linkPanel(() => store.state);

  title.oninput = () => {
    const change = { title: title.value.trim() };
    noteChosenTitle({ ...store.state, ...change });
    store.commit(change, life);
    update();
  };
  note.oninput = () => {
    store.commit({ note: note.value.trim(), noteAbout: undefined }, life);
    update();
  };
  const spoiler = spoilerWarning(store, life.signal, () => {
    title.value = '';
    title.focus();
    update();
  });
  const dialog = showDialog(
    'share',
    t('page.share'),
    h('p', { class: 'muted' }, t(isTask(store.state) ? 'share.opensUnsolved' : 'share.opensView')),
    field(t('share.title'), title),
    spoiler,
    field(t('share.note'), note),
    ...parts,
  );
  dialog.addEventListener('close', () => life.abort());
}
