import { noArchive, notZip } from '../packaging.ts';
import { ruleKind } from '../rule-kind.ts';
import { switchedOn } from '../rule-values.ts';

export const realZip = ruleKind({
  schema: switchedOn,
  description: 'The upload is a real zip archive.',
  title: () => 'Handed in as a zip archive',
  holds: 'of-upload',
  readsUpload: true,
  check: (_, { submission: { packaging } }) =>
    packaging ? notZip(packaging) : { breaches: [], notApplicable: noArchive },
});
