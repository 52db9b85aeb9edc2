import { decisions } from '../../../classroom/marks/collections.js';
import { LessonComments } from '../../../classroom/marks/comments-store.js';
import type { Comment } from '../../../classroom/marks/comments.js';
import {
  decided,
  marking,
  NO_DECISIONS,
  seeing,
  type Decision,
  type Decisions,
} from '../../../classroom/marks/decisions.js';
import type { Mark } from '../../../classroom/marks/register.js';
import type { LiveRow } from '../../../storage/live.js';
import { retyped } from '../../../storage/three-way.js';
import type { Page } from '../../frame/page.js';

/** The teacher's marks and comments on one lesson, stored as they are given. */
export class Desk {
  readonly comments: LessonComments;
  readonly #decisions: LiveRow<Decisions>;

  constructor(page: Page, lesson: string) {
    this.comments = page.keep(new LessonComments(lesson, page.refresh));
    this.#decisions = page.liveRow(decisions, lesson);
  }

  get opened(): Promise<unknown> {
    return Promise.all([this.comments.opened, this.#decisions.opened]);
  }

  get decisions(): Decisions {
    return this.#decisions.current ?? NO_DECISIONS;
  }

  decide(decision: Decision): void {
    void this.#decisions.update(decided(decision));
  }

  give({ givenKeys }: Mark, share: number | undefined): void {
    this.decide(marking(givenKeys, share));
  }

  accept({ givenKeys, seen }: Mark): void {
    if (!seen) this.decide(seeing([givenKeys[0]]));
  }

  comment(work: Mark, change: (now: Comment) => Partial<Comment>): void {
    this.accept(work);
    this.comments.change(work.givenKeys, change);
  }

  /** Makes the edit that gave `text`, so that what another tab has typed meanwhile stays. */
  type(work: Mark, part: 'text' | 'shared', text: string): void {
    const before = this.comments.on(work.givenKeys)[part];
    this.comment(work, (now) => ({ [part]: retyped(before, text, now[part]) }));
  }
}
