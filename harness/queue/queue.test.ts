import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { QueueAddress } from './address.ts';

it.each([
  ['redis://host', 'outer', { port: 6379, db: 0, password: 'outer' }, 'redis://host:6379'],
  ['redis://:s3%2Fcret@host:1/2', 'outer', { port: 1, db: 2, password: 's3/cret' }, 'redis://host:1/2'],
  ['redis://s3cret@host/', '', { username: undefined, password: 's3cret' }, 'redis://host:6379'],
  ['rediss://me@host', 'outer', { username: 'me', password: 'outer', tls: {} }, 'rediss://host:6379'],
  ['redis://me:100%@[::1]', '', { host: '::1', password: '100%' }, 'redis://[::1]:6379'],
])('reads the address %s', (text, outer, options, shown) => {
  const address = new QueueAddress(text, outer);
  expect(address.clientOptions()).toMatchObject(options);
  expect(address.shown).toBe(shown);
  expect(inspect(address) + address.describe(new Error(`no ${options.password}`))).not.toContain(options.password);
});

it.each(['', 'host:6379', 'http://host', 'redis://me:12/s3cret@host', 'redis://me:12#s3cret@host', 'redis://h?s3cret'])(
  'refuses the address "%s" without quoting it',
  (text) => expect(() => new QueueAddress(text)).toThrow(/^(?!.*s3cret)The value of --queue is not/s),
);
