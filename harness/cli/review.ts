import { once } from 'node:events';
import { join } from 'node:path';
import { regradeCommand } from '../class/current-class.ts';
import { type ReviewOptions, serveReview } from '../review/serve.ts';
import { draw } from '../text/draw.ts';
import { count } from '../text/words.ts';
import { exitStatus, interruptibly } from './exit-status.ts';
import { print, shownPath, showProgress } from './terminal.ts';

/** A smaller class is read in a moment. */
const largeClass = 400;

export async function reviewCommand(name: string, flags: ReviewOptions): Promise<number> {
  const review = await serveReview(name, {
    ...flags,
    onProgress: (done, total) => total > largeClass && showProgress('Read', done, total),
  });
  const { course, assignment, record } = review.saved();
  await interruptibly(async (signal) => {
    print(`${draw(assignment.title)}: ${count(record.students.length, 'student')}. You are marking as ${draw(review.by)}. Open:

  ${review.address}

Each change is saved at once in ${shownPath(join(course, 'marks', name))}/. Ctrl-C stops.`);
    await once(signal, 'abort');
    const { fault, outOfDate } = await review.close();
    const again = `The scores of ${count(outOfDate, 'student')} are out of date. Run:\n\n  ${regradeCommand(review.saved(), flags)}`;
    print(`\nStopped. ${fault ?? (outOfDate > 0 ? again : "The marks are in grades.csv and the students' reports.")}`);
  });
  return exitStatus.done;
}
