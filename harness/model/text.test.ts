import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeText, encodeText } from './text.ts';

it('keeps any bytes through decoding, JSON and encoding', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 3 }).map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const bytes = Buffer.concat(pieces);
      expect(encodeText(JSON.parse(JSON.stringify(decodeText(bytes)))).equals(bytes)).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('tells 0xFF from 0xFE, and keeps a byte-order mark', () => {
  expect(decodeText(Buffer.of(0xff))).not.toBe(decodeText(Buffer.of(0xfe)));
  expect(decodeText(Buffer.of(0xef, 0xbb, 0xbf))).toBe('\ufeff');
});
