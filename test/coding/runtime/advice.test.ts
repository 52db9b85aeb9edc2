import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import { pythonLessonIn } from '../../../src/app/teach/lessons/first-python.js';
import { FIRST_PYTHON } from '../../../src/classroom/course/names.js';
import { texts } from '../../../src/compiled/en/python-game.js';
import { phraseText } from '../../../src/core/text.js';
import { TrialPython } from '../../../src/coding/exercise/trial-python.js';
import { Trials } from '../../../src/coding/exercise/trials.js';
import { ownPictureFile } from '../../../src/coding/media/own-files.js';
import { contentOf } from '../../../src/coding/project/files.js';
import { explainFault } from '../../../src/coding/runtime/fault.js';
import { ERRORS, NOTES, RIGHT } from './mistakes.js';

const OURS = import.meta.glob('../../../src/coding/project/{examples,starters}/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const ADVISER = `
import trial_runner
from recess_run import window
from recess_run.notes import notes_on
from recess_run.reading import Reading
def notes(program):
    reading = Reading(program, "main.py")
    return notes_on(reading, reading.game_library(), False)
def fault(program):
    report = trial_runner.run({"program": program, "main": "main.py", "seed": "", "calls": False})
    if "fault" not in report:
        report = trial_runner._attempt(lambda: {"seconds": window.library.step()})
    return report.get("fault")
`;

describe('advice on beginners’ slips', () => {
  const python = new TrialPython();
  const say = (phrase) => phraseText(phrase, texts.english);
  const notesOn = async (program) =>
    (await python.call('adviser.notes', program)).map(({ kind, line, params }) => [
      line,
      say({ key: `note.${kind}`, params }),
    ]);
  const isRight = ([line, sentence] = [], [, wantedLine, words]) =>
    line === wantedLine &&
    sentence.includes(words) &&
    sentence.includes('Did you mean') === words.includes('Did you mean');

  before(async () => {
    python.files = { 'adviser.py': ADVISER };
    const files = { 'images/my_cat.png': contentOf('cat.png', ownPictureFile('cat')) };
    await Trials.of(await python.reset({ spare: false }), { program: '', files });
  });
  after(() => python.close());

  it('gives each error its line and a true sentence', async function () {
    this.timeout(240_000);
    const wrong = [];
    for (const slip of ERRORS) {
      await python.call('trial_runner.start_clean', null);
      await python.call('trial.begin', ['3', '4']);
      const fault = await python.call('adviser.fault', slip[0]);
      const said = fault ? [fault.line, say(explainFault(fault))] : undefined;
      if (!isRight(said, slip)) wrong.push(`${slip[0]} → ${said} (${fault?.message})`);
    }
    expect(wrong.join('\n\n')).to.equal('');
  });

  it('gives each slip that Python accepts one note, at its line', async () => {
    const wrong = [];
    for (const slip of NOTES) {
      const notes = await notesOn(slip[0]);
      if (notes.length !== 1 || !isRight(notes[0], slip)) wrong.push(`${slip[0]} → ${notes}`);
    }
    expect(wrong.join('\n\n')).to.equal('');
  });

  it('has nothing to say about First Python’s answers', async () => {
    for (const name of FIRST_PYTHON) {
      const { tasks } = await pythonLessonIn(name, { code: 'en' });
      for (const { solution, checks } of tasks.filter((task) => task.solution)) {
        const notes = await python.call('adviser.notes', solution);
        const isCalled = checks.some(({ call }) => call);
        const told = notes.filter(({ kind }) => !(isCalled && kind === 'neverCalled'));
        expect(told, solution).to.eql([]);
      }
    }
  });

  it('has nothing to say about right programs', async () => {
    for (const program of [...RIGHT, ...Object.values(OURS)]) {
      expect(await notesOn(program), program).to.eql([]);
    }
  });
});
