import { LatestRun } from '../../elements/kit/element/latest-run.ts';
import { Store } from '../../elements/kit/element/store.ts';
import { box, button, enable, field, h, select } from '../../elements/kit/ui/dom.ts';
import { HELP, type PuzzleSet } from '../../model/set.ts';
import { t } from '../language.ts';
import type { SetPlace } from '../routes.ts';
import type { SavedSet } from '../saving/database.ts';
import { isBlank } from '../saving/sets.ts';
import { linkAdder, randomAdder } from './adders.ts';
import { shareSetDialog, trialDialog } from './dialogs.ts';
import { puzzleList } from './list.ts';
import { fragmentFor } from './making.ts';
import { printing } from './printing.ts';
import { keptSet, type Screen, type ScreenScope } from './screen.ts';
import type { EditorScope } from './scope.ts';

const HELP_NAMES = {
  reveal: 'sets.helpReveal',
  hints: 'sets.helpHints',
  none: 'sets.helpNone',
} as const;

/** The set's own words, and the help that it allows. */
function settings({ store, watch }: EditorScope) {
  const placeholder = t('share.optional');
  const title = h('input', { type: 'text', maxlength: 120, placeholder });
  const note = h('textarea', { class: 'words', rows: 2, maxlength: 2000, placeholder });
  const names = HELP.map((each) => [each, t(HELP_NAMES[each])] as const);
  const help = select(t('sets.help'), names, (chosen) => store.adjust({ help: chosen }));
  title.oninput = () => store.adjust({ title: title.value.trim() });
  note.oninput = () => store.adjust({ note: note.value.trim() });
  watch((set) => {
    if (title.value.trim() !== set.title) title.value = set.title;
    if (note.value.trim() !== set.note) note.value = set.note;
    help.value = set.help;
  });
  return [
    field(t('share.title'), title),
    field(t('share.note'), note),
    field(t('sets.help'), help),
    h('p', { class: 'small muted' }, t('sets.noExam')),
  ];
}

function editor(scope: EditorScope, saved: SavedSet) {
  const { store } = scope;
  const { paper, printSheet, printAnswers } = printing(scope);
  const uses = [
    button(t('sets.share'), () => shareSetDialog(store.state), { primary: true }),
    button(t('sets.try'), () => trialDialog(store.state, 0), { icon: 'play' }),
    button(t('sets.printSheet'), printSheet),
    button(t('sets.printAnswers'), printAnswers),
  ];
  const another = h('a', { href: '#set/new' }, t('sets.new'));
  scope.watch((set) => {
    for (const each of uses) enable(each, set.puzzles.length > 0);
    another.hidden = isBlank({ ...saved, set });
  });
  return box(
    'set-editor',
    paper,
    box(
      'about stack',
      box('', h('h2', {}, t('sets.yours')), h('p', { class: 'muted' }, t('sets.about'))),
      ...settings(scope),
    ),
    box('puzzles stack', randomAdder(scope), puzzleList(scope), linkAdder(scope)),
    box('uses', ...uses, another),
  );
}

/** Makes a set. Every change is saved, and the address follows it. */
export function editorScreen(scope: ScreenScope, place: SetPlace, saved: SavedSet): Screen {
  const { notices } = scope;
  const store = new Store<PuzzleSet>(saved.set);
  const kept = keptSet(scope, saved, () => store.load(kept.set, store.piece));
  const linking = new LatestRun('', notices, scope.signal);
  store.listen((cause) => {
    if (cause !== 'replace') void kept.save(store.state);
    void linking.run(async ({ signal }) => {
      const fragment = await fragmentFor(store.state);
      signal.throwIfAborted();
      place.fragment = fragment;
      scope.moved();
    });
  });
  // That makes it the set that Play adds to.
  void kept.save(saved.set);

  let life: AbortController | undefined;
  scope.signal.addEventListener('abort', () => life?.abort());
  function build() {
    life?.abort();
    const { signal } = (life = new AbortController());
    const watch: EditorScope['watch'] = (effect) => {
      store.listen(() => effect(store.state), signal);
      effect(store.state);
    };
    const latestRun = (label: string) => new LatestRun(label, notices, signal);
    return editor({ store, notices, signal, watch, latestRun }, saved);
  }
  return { place, set: () => store.state, build };
}
