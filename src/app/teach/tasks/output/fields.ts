/** The form for a prediction of output. Recess runs the program, to know what is right. */
import { html, nothing } from 'lit';
import { LIMITS } from '../../../../classroom/lesson/limits.js';
import type { OutputTask } from '../../../../classroom/tasks/output/model.js';
import { CHECK_LIMITS } from '../../../../coding/exercise/check.js';
import { mayUseChance, readsCalendar, workOut } from '../../../../coding/exercise/work-out.js';
import { button } from '../../../../ui/button.js';
import { textField, tickField } from '../../../../ui/fields.js';
import { RESTART } from '../../../../ui/icons.js';
import type { Page } from '../../../frame/page.js';
import { expectedOf } from '../exercise/example.js';
import { exerciseWords } from '../exercise/words.js';
import { breakdownText, editorField, linesIn, FormPython } from '../exercise/form-python.js';
import type { Editing, Fields } from '../task-form.js';

export function outputFields(page: Page, editing: Editing<OutputTask>): Fields<OutputTask> {
  const t = exerciseWords(page);
  let typed = editing.task.input.join('\n');
  let problem: string | undefined;
  /** It may be too long for the task, and so for its draft. */
  let { program } = editing.task;

  const outputOf = async (): Promise<{ prints?: string; problem?: string }> => {
    const { input } = editing.task;
    if (!program.trim()) return {};
    if (program.length > LIMITS.instructions)
      return { problem: t('longProgram', { max: LIMITS.instructions }) };
    if (readsCalendar(program)) return { problem: t('unpredictable') };
    const { check, trial, trouble } = await python.judge.running(
      { program, files: {} },
      (run) => workOut(run, { input }, mayUseChance(program)),
      'teacher',
    );
    const { prints = '', oneOf } = check;
    if (trouble === 'breakdown') return { problem: breakdownText(page, trial) };
    if (trouble === 'chance' || oneOf) return { problem: t('unpredictable') };
    if (prints.length > LIMITS.answer) return { problem: t('longOutput', { max: LIMITS.answer }) };
    return prints ? { prints } : { problem: t('miss.silent') };
  };
  const python = new FormPython(page, async (isLatest) => {
    const found = await outputOf();
    if (!isLatest()) return;
    const { prints = '' } = found;
    problem = found.problem;
    if (prints !== editing.task.prints) editing.change({ prints });
  });
  const change = (changes: Partial<OutputTask>): void => {
    python.soon();
    editing.change({ ...changes, prints: '' });
  };
  const write = (text: string): void => change({ program: (program = text) });
  const editor = python.editor(program, write, LIMITS.instructions);
  const type = (text: string): void => change({ input: linesIn((typed = text)) });
  const entries = { most: CHECK_LIMITS.list, of: linesIn };
  const again = { label: t('python.retry'), icon: RESTART, run: () => python.now() };
  python.now();

  const found = (): unknown => {
    const { busy, failure } = python;
    if (busy) return html`<p class="soft">${program.trim() ? t('working') : ''}</p>`;
    if (failure)
      return html`<div class="row problem">
        <span class="grow">${failure}</span>${button(again)}
      </div>`;
    if (problem) return html`<p class="problem">${problem}</p>`;
    return html`<dl class="compared">${expectedOf(page, { prints: editing.task.prints })}</dl>`;
  };
  return {
    render: (above, below) =>
      html`<div class="sheet exercise-form">
        <div class="halves">
          <div>${above}</div>
          ${editorField(page, t('toPredict'), editor, t('toPredictText'))}
        </div>
        <div class="halves">
          <div>
            ${textField(t('list.input'), typed, CHECK_LIMITS.line, type, 2, { verbatim: true, entries })}
            <div role="status">${found() ?? nothing}</div>
          </div>
          <div>
            ${tickField(t('mayCorrect'), editing.task.practice, (practice) => editing.change({ practice }))}
            ${below}
          </div>
        </div>
      </div>`,
    obstacle() {
      if (!program.trim()) return t('needProgram');
      return python.busy || editing.task.prints ? undefined : '';
    },
    async settled() {
      await python.settled();
      return { ...editing.task, translated: undefined };
    },
  };
}
