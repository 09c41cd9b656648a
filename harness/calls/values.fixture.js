import fc from 'fast-check';

const unique = (item, key = (each) => each) =>
  fc.uniqueArray(item, { maxLength: 4, selector: (each) => JSON.stringify(key(each)) });
const int = fc.oneof(fc.integer(), fc.bigInt(-(10n ** 30n), 10n ** 30n)).map((n) => ({ int: String(n) }));
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.constantFrom('', '1', 'true', 'null', '"', '\\', '\0\n', '…', 'é', 'e\u0301'),
);
const key = fc.oneof(int, text);

/** Any value of the kinds that calls support. */
export const anyValue = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: 'small' },
    int,
    text,
    fc.constantFrom(null, true, false),
    fc.double().map((n) => ({ float: String(n) })),
    fc.array(tie('value'), { maxLength: 4 }),
    unique(key).map((set) => ({ set })),
    unique(fc.tuple(key, tie('value')), ([each]) => each).map((map) => ({ map })),
  ),
})).value;
