export default {
  /** The language's own name for itself, in the menu of languages. */
  'page.languageName': 'English',
  'page.language': 'Language',
  'page.partMissing':
    'This part of the page could not be loaded. Check the connection, then reload. Your work is kept.',
  'page.puzzle': 'Puzzle',
  'page.recent': 'Recent',
  'page.embed': 'Embed',
  'page.share': 'Share',
  'page.close': 'Close',
  'page.undo': 'Undo',
  'page.copied': 'Copied',
  'page.copyByHand': 'The browser did not allow copying. The text is selected: copy it by hand.',
  'page.openedLink': 'Opened a link in place of your work.',
  'page.tooLargeForAddress':
    'This work is too large for the address. Reloading keeps it, but a bookmark won’t.',
  'page.addressFails': 'The address can’t follow your work. Save it as a file to keep it.',
  'page.views': 'Views',
  'page.explore': 'Explore',
  'page.play': 'Play',
  'page.test': 'Test',
  'page.learn': 'Learn',
  'page.storageFails':
    'This browser’s storage is blocked or full, so your work can’t be kept. Only the address holds what is in sight.',

  'share.opensView': 'The link opens just what you see now.',
  'share.opensUnsolved': 'The link opens this puzzle unsolved, and does not carry the answer.',
  'share.title': 'Title',
  'share.note': 'Note',
  'share.optional': 'Optional',
  'share.link': 'Link',
  'share.copyLink': 'Copy link',
  'share.saveFile': 'Save as a file',
  'share.tooLong':
    'At {length} characters, this link is too long to post. Send the file instead: it opens when dropped on this page.',
  'share.local':
    'This page runs on your computer. Others can open the link by pasting it into their own copy.',
  'share.spoiler':
    'Readers will see the title “{title}”. If it came from the pattern’s file, it may give the answer away.',
  'share.removeTitle': 'Remove the title',

  'recent.about':
    'What you brought or edited, in any tab. This browser keeps the last {count} of each.',
  'recent.empty':
    'Nothing yet. What you paste, open or edit is kept here once other work takes its place.',
  'recent.off': 'This browser’s storage is blocked or full, so this list ends with the page.',
  'recent.opened': 'Opened recent work. What it replaced is in Recent.',
  'recent.findSeed': 'Find the seed',
  'recent.predict': 'Predict the count',
  'recent.game': 'Mines game',
  'recent.seed': '{size}, K = {k}',
  'recent.maps': '{size} maps',
  'recent.mapsAndOutput': '{size} maps, with output',
  'recent.justNow': 'just now',
  'recent.remove': 'Remove “{name}”',
  'recent.clear': 'Clear Recent',
  'recent.sure': 'This can’t be undone.',
  'recent.clearAll': 'Clear all',
  'recent.keep': 'Keep',
  'recent.hasDraft': 'With unread text',

  'learn.editorial': 'Read the full editorial',
  'learn.xorLife':
    'Nobody can take a billion steps one by one. The trick is to halve K again and again. Here it is on your own seed: change the seed or K, and the pictures follow.',
  'learn.mines':
    'One of two maps is always an answer: A itself, or A with every cell flipped. Here is why, on the maps that you have in Explore.',

  'welcome.title': 'Grow a fractal from a few cells, and count it exactly',
  'welcome.rule':
    'At each step, a cell comes out alive if an odd number of five were alive: itself and its four side neighbours.',
  'welcome.touch': 'The seed: touch a cell',
  'welcome.growing': 'Watch what the seed becomes at step 8.',
  'welcome.copies': 'At step 8 there are five whole copies of the seed, whatever you draw.',
  'welcome.empty': 'With no live cell, nothing grows. Touch a cell of the seed.',
  'welcome.far':
    'At one step a second, getting here would take 34 years. The picture is two billion cells wide, and the count is exact to its last digit.',
  'welcome.jump': 'Jump a billion steps',
  'welcome.explore': 'Explore this picture',
  'welcome.play': 'Play a puzzle',
  'welcome.test': 'Test your code',
  'welcome.learn': 'Learn how it works',

  'embed.generation': 'Generation K',
  'embed.onlyK': 'Generation K, with only a K control',
  'embed.twoSteps': 'Diagram: two steps as one',
  'embed.classes': 'Diagram: the four classes',
  'embed.bothMaps': 'Both maps',
  'embed.mapA': 'Map A alone',
  'embed.mapB': 'Map B alone',
  'embed.mapOutput': 'The output alone',
  'embed.links': 'Diagram: links under inversion',
  'own.open': 'Your name or a photo',
  'daily.today': 'Today’s puzzles',
  'daily.pitch': 'Three new ones every day, the same for everyone.',
  'daily.streak': '{count}-day streak',
  'daily.done': 'Solved today.',
  'sets.add': 'Add to a set',
  'sets.yours': 'Your set',
  'sets.untitled': 'Puzzle set',
} as const;
