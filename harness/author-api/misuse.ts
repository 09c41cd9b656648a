/** An author's mistake for which we know the fix. */
export class Misuse extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }
}

export function refusePromise(value: unknown): void {
  if (typeof (value as PromiseLike<unknown> | undefined)?.then !== 'function') return;
  // Its rejection would otherwise be reported too, and hide this message.
  (value as PromiseLike<unknown>).then(undefined, () => {});
  throw new Misuse('The function is async, or returns a promise.', 'Remove `async` and `await`: nothing needs them.');
}
