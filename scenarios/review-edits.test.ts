// @module-tag sweep
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openSavedClass } from '../harness/class/saved-class.ts';
import { Marking } from '../harness/review/marking.ts';
import { isRival, isSame, subjectOf } from '../harness/review/same.ts';
import { doubling } from '../harness/testing/course.ts';
import { gradedCourse, regrade } from '../harness/testing/review.ts';
import { lacks, writeFiles } from '../harness/testing/system.ts';

const id = 'student2';
const small = fc.integer({ min: 1, max: 3 });
const decision = fc.oneof(
  small.map((points) => ({ kind: 'mark', id: 'style', points })),
  small.map((points) => ({ kind: 'adjustment', id: 'slip', points: -points, why: 'A slip.' })),
  small.map((number) => ({ kind: 'comment', text: `Remark ${number}.` })),
);
const action = fc.record({
  marker: fc.nat(2),
  kind: fc.constantFrom('give', 'give', 'give', 'remove', 'undo', 'undo', 'keep', 'look', 'upload'),
  decision,
  pick: fc.nat(5),
  arrivesTwice: fc.boolean(),
});

const spelt = (value) => JSON.stringify(value, (_, part) => (part?.constructor === Object ? sorted(part) : part));
const sorted = (record) => Object.fromEntries(Object.entries(record).sort());

/** As bags: what is in `all` more often than in `some`. */
function without(all, some) {
  const left = some.map(spelt);
  return all.filter((each) => !(left.includes(spelt(each)) && left.splice(left.indexOf(spelt(each)), 1)));
}

describe.skipIf(lacks('gcc'))('three markers at one student', () => {
  test('never lose a mark, or replace one unseen, through edits, undos and a new upload', async () => {
    const course = await gradedCourse();
    await cp(join(course, 'reports/doubling'), join(course, 'first'), { recursive: true });
    await writeFiles(course, { [`uploads/${id}/main.c`]: doubling.solution() });
    await regrade(course);
    const versions = await Promise.all(
      [join(course, 'first'), undefined].map((out) => openSavedClass('doubling', { course, out })),
    );
    const outcomes = new Set();

    function inFile() {
      const { criteria = {}, adjustments = [], comments = [] } = versions[0].readMarks(id).students.get(id) ?? {};
      return [
        ...Object.entries(criteria).map(([id, each]) => ({ kind: 'mark', id, ...each })),
        ...adjustments.map((each) => ({ kind: 'adjustment', ...each })),
        ...comments.map((each) => ({ kind: 'comment', ...each })),
      ].map(({ by, digest, ...decision }) => ({ by, digest, decision }));
    }

    async function play(actions) {
      await rm(join(course, 'marks/doubling'), { recursive: true, force: true });
      let version = 0;
      const markers = [];
      for (const by of ['One', 'Two', 'Three']) {
        const history = new Map();
        const markings = versions.map((saved) => new Marking(saved, by, history));
        markers.push({ by, markings, done: [], view: await markings[0].views.studentView(id, false) });
      }
      for (const [at, { marker: which, kind, decision, pick, arrivesTwice }] of actions.entries()) {
        const marker = markers[which];
        const marking = marker.markings[version];
        if (kind === 'upload') version = 1;
        if (kind === 'look') marker.view = await marking.views.studentView(id, false);
        const { digest, given } = marker.view;
        const [edit, seen] = [`edit ${at}`, given.map((each) => each.decision)];
        const last = kind === 'undo' && marker.done.pop();
        const target = seen[pick % seen.length];
        const was = decision.kind === 'mark' ? seen.find((each) => subjectOf(each) === subjectOf(decision)) : undefined;
        const alike = seen.filter((each) => isRival(each, decision)).length;
        const send = {
          give: () => marking.edits.change(id, digest, { edit, was, now: decision, alike }),
          remove: target && (() => marking.edits.change(id, digest, { edit, was: target })),
          keep: () => marking.edits.keep(id, { edit, digest, seen }),
          undo: last && (() => marking.edits.undo(last.edit)),
        }[kind];
        if (!send) continue;

        const before = inFile();
        const reply = await send();
        if (arrivesTwice) expect((await send()).kind).toBe(reply.kind);
        const after = inFile();
        const [gone, come] = [without(before, after), without(after, before)];
        outcomes.add(`${kind} ${reply.kind}`);
        const view = await marking.views.studentView(id, false);
        if (view.digest === digest) marker.view = view;

        if (reply.kind !== 'saved') expect([...gone, ...come]).toEqual([]);
        if (reply.kind === 'conflict') {
          for (const { by, decision } of reply.theirs)
            expect(after).toContainEqual(expect.objectContaining({ by, decision }));
        }
        if (reply.kind !== 'saved') continue;
        if (last) {
          expect([without(gone, last.come), without(last.come, gone)]).toEqual([[], []]);
          expect([without(come, last.gone), without(last.gone, come)]).toEqual([[], []]);
          continue;
        }
        for (const each of gone) expect(seen.some((one) => isSame(one, each.decision))).toBe(true);
        for (const each of come) expect(each).toMatchObject({ by: marker.by, digest: digest.slice(0, 12) });
        if (kind === 'keep')
          expect(
            without(
              gone.map((each) => each.decision),
              come.map((each) => each.decision),
            ),
          ).toEqual([]);
        else expect(Math.max(gone.length, come.length)).toBeLessThanOrEqual(1);
        if (kind === 'give') expect(after.some((each) => isSame(each.decision, decision))).toBe(true);
        if (kind === 'give' && decision.kind !== 'mark') expect([gone.length, come.length]).toEqual([0, 1]);
        marker.done.push({ edit, gone, come });
      }
    }

    await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 30, maxLength: 40 }), play), {
      seed: 20,
      numRuns: 15,
      endOnFailure: true,
    });
    expect([...outcomes]).toEqual(
      expect.arrayContaining([
        'give saved',
        'give conflict',
        'give refused',
        'undo saved',
        'undo refused',
        'keep saved',
      ]),
    );
  });
});
