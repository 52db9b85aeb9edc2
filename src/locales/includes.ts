/** Files whose keys another file's reader gets too, so that shared texts are translated once. */
export const INCLUDES: Readonly<Record<string, readonly string[] | undefined>> = {
  shell: ['options', 'common'],
  app: ['common'],
  pages: ['backup'],
  arena: ['code-lab', 'python'],
  'code-lab': ['python', 'maze'],
  decks: ['list', 'import'],
  exercise: ['python', 'project', 'turtle', 'python-game', 'checks'],
  make: ['python', 'python-game', 'project', 'opening', 'import'],
  'maze-hunter': ['maze'],
  'maze-lab': ['maze', 'import'],
  opening: ['python', 'project', 'import'],
  'python-game': ['python', 'project', 'turtle'],
  'python-studio': ['python', 'project', 'turtle', 'python-game', 'checks', 'making', 'recipes'],
  'road-map': ['import', 'chooser'],
  'sudoku-game': ['import'],
  'talking-alphabet': ['quiz'],
  'talking-words': ['quiz', 'list', 'import'],
};

/** Every embed file carries these languages. Each other one is `embed/lang/<code>.js`. */
export const BUILT_IN: readonly string[] = ['en', 'de', 'ru', 'zh', 'ar'];

/** A language may leave these files out. Their pages then say that they are in English. */
export const OPTIONAL: readonly string[] = ['course-notes'];
