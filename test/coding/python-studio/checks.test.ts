import { expect } from 'chai';
import '../../../src/app/frame/python-download.js';
import '../../../src/coding/tags/python-studio/index.js';
import { PATIENCE } from '../../../src/coding/runtime/limits.js';
import { holdSandbox } from '../../../src/coding/runtime/sandbox.js';
import { mount, nextEvent, textOf } from '../../support/mount.js';
import { press, until, variablesOf } from '../run/support.js';

const studioWith = (program, checks, more?) =>
  mount('python-studio', { program, checks: JSON.stringify(checks), ...more });
const all = (studio, selector) =>
  [...studio.shadowRoot.querySelectorAll(selector)].map((each) => each.textContent.trim());

describe('python-studio’s checks', () => {
  let release;
  before(() => (release = holdSandbox()));
  after(() => release());

  it('show what was typed, expected and printed, and replay the run without keeping its files', async () => {
    const program =
      'n = int(input("Side? "))\nopen("log.txt", "w").close()\nprint("<b>Area</b>", n * 2)';
    const studio = await studioWith(program, [
      { input: ['2'], prints: '<b>area</b> 4' },
      { input: ['7'], prints: '<b>Area</b> 19' },
      { input: ['9'], prints: 'secret', hidden: true },
    ]);
    const ending = nextEvent(studio, 'game-end');
    const { passed, results } = await studio.check();
    expect([passed, ...results.map((each) => each.passed)]).to.eql([false, true, false, false]);
    expect(results[1].message).to.equal(
      'The program printed “<b>Area</b> 14” instead of “<b>Area</b> 19”.',
    );
    expect(await ending).to.include({ status: 'lost', score: 1, stars: 0 });
    await studio.updateComplete;
    expect(all(studio, '.checks dd')).to.eql(['7', '<b>Area</b> 19', '<b>Area</b> 14']);
    expect(all(studio, '.checks mark')).to.eql(['9', '4']);
    expect(textOf(studio, '.checks') + results[2].message).not.to.include('secret');

    press(studio, 'Watch this run');
    await until(() => variablesOf(studio).n === '7' && studio.output.endsWith('14\n'));
    expect([studio.output, studio.files]).to.eql(['Side? 7\n<b>Area</b> 14\n', '{}']);
    expect(studio.shadowRoot.querySelector('.checks')).to.equal(null);
  });

  it('replay a call, even past the program’s own questions and its main loop', async () => {
    for (const rest of [
      '',
      'print(half(int(input())))',
      'import turtle\nturtle.done()',
      'exit()',
    ]) {
      const studio = await studioWith(`def half(n):\n    return n // 2\n${rest}`, [
        { call: 'half(7)', gives: '3.5' },
      ]);
      expect((await studio.check()).results[0].message).to.equal('The call gave 3 instead of 3.5.');
      await studio.updateComplete;
      press(studio, 'Watch this run');
      await until(() => studio.output.includes('>>> half(7)\n3\n'));
      studio.remove();
    }
  });

  it('draw the model under the pupil’s, and pass once the page changes them', async () => {
    const line = (n) => `import turtle\nturtle.forward(${n})`;
    const studio = await studioWith(line(50), [{ draws: line(80) }]);
    await studio.check();
    await studio.updateComplete;
    const drawn = [...studio.shadowRoot.querySelectorAll('.drawing polyline')];
    expect(drawn.map((each) => each.getAttribute('points'))).to.eql(['0 0 80 0', '0 0 50 0']);
    studio.checks = JSON.stringify([{ draws: line(50) }]);
    const ending = nextEvent(studio, 'game-end');
    expect(await studio.check()).to.eql({
      passed: true,
      results: [{ passed: true, message: 'Passed.' }],
    });
    expect(await ending).to.include({ status: 'won', stars: 3 });
  });

  it('say “could not be checked”, and end no game, when the wall clock or Stop ends them', async () => {
    const studio = await studioWith('sum(range(10 ** 12))', [{ prints: '' }]);
    studio.addEventListener('game-end', () => expect.fail('ended'));
    const { callMs } = PATIENCE.marking;
    PATIENCE.marking.callMs = 1500;
    const report = await studio.check().finally(() => (PATIENCE.marking.callMs = callMs));
    expect([report.passed, report.results[0].passed]).to.eql([null, null]);
    expect(report.results[0].message).to.include('could not be checked');
    const again = studio.check();
    await until(() => textOf(studio, '.checks h2')?.startsWith('Checking'));
    await studio.stop();
    expect((await again).passed).to.equal(null);
  });

  it('give a lesson the program that was checked, whatever is typed meanwhile', async () => {
    const studio = await studioWith('print(1)', [{ prints: '1' }]);
    const seen = [];
    studio.exercise = { checked: ({ program }) => seen.push(program), afterword: () => '' };
    const checked = studio.check();
    await until(() => textOf(studio, '.checks h2'));
    studio.shadowRoot
      .querySelector('.python-editor')
      .shadowRoot.querySelector('.cm-content')
      .focus();
    document.execCommand('insertText', false, 'x');
    await checked;
    await until(() => studio.program === 'xprint(1)');
    expect(seen).to.eql(['print(1)']);
  });

  it('have no button without any, and name a bad one', async () => {
    const studio = await mount('python-studio');
    expect(studio.shadowRoot.querySelector('[title=Check]')).to.equal(null);
    const error = nextEvent(studio, 'game-error');
    studio.checks = '[{"print": "a"}]';
    expect((await error).message).to.match(/“checks”.*“print”/);
  });
});
