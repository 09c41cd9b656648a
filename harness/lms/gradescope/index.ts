import type { Lms } from '../lms.ts';
import { readGradescope } from './download.ts';

export const gradescope: Lms = {
  id: 'gradescope',
  read: readGradescope,
  ids: ['studentId', 'id', 'username', 'email'],
  isUnpacked: true,

  advice: {
    roster: 'Give a gradebook or a CSV with the student ids or the e-mail addresses that Gradescope has.',
    sameId:
      "Correct the student ids in Gradescope's roster and export again, or correct them in submission_metadata.yml.",
  },
};
