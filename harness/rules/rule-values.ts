import * as z from 'zod';
import { anyScalar, scalar } from '../yaml/scalars.ts';
import { list, refuse } from '../yaml/shapes.ts';
import { quote } from '../yaml/suggest.ts';

export function some<T>(item: z.ZodType<T>) {
  return list(item).transform((items, context) =>
    items.length > 0 ? items : refuse(context, 'This list is empty.', 'Put something in it, or remove it.'),
  );
}

const isTrue = (written: string): boolean => /^(true|yes|on)$/i.test(written);

export const switchedOn = scalar('true', { type: ['boolean', 'string'] }, (written, context): true =>
  isTrue(written)
    ? true
    : refuse(context, `This can only be true, not ${quote(written)}.`, 'Write true, or remove the whole rule.'),
);

function nameIn(written: string, context: z.core.$RefinementCtx): string {
  if (/^([\p{L}_$][\p{L}\d_$]*(::|\.))*~?[\p{L}_$][\p{L}\d_$]*$/u.test(written) && !/^(true|false)$/i.test(written))
    return written;
  const fix =
    'Write one name, such as sort, math.sqrt or Game::print, with no brackets. Put several in [ ], with commas.';
  return refuse(context, `${quote(written)} is not a name.`, fix);
}

const codeName = scalar('a name', anyScalar, nameIn);
export const codeNames = some(codeName);

/** `true` is read as no names. */
export const namesOrAll = z.union([
  z.array(codeName),
  scalar('true or a name', anyScalar, (written, context) => (isTrue(written) ? [] : [nameIn(written, context)])),
]);

export const headerName = scalar('a header or a module', anyScalar, (written, context) => {
  const bare = written.replace(/^[<"](.*)[>"]$/, '$1');
  return /^[^\s<>"]+$/.test(bare)
    ? bare
    : refuse(
        context,
        `${quote(written)} is not the name of a header or a module.`,
        'Write it alone, such as vector, Game.h or java.util.List.',
      );
});
