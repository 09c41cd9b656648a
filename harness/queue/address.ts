import { DiagnosticError, messageOf } from '../model/diagnostic.ts';

export const passwordVariable = 'GRADECASE_QUEUE_PASSWORD';

/** Where the queue is. The password is in a private field, so that printing an address cannot show it. */
export class QueueAddress {
  /** With no user or password. */
  readonly shown: string;
  readonly #url: URL;
  readonly #username: string;
  readonly #password: string;

  constructor(text: string, passwordOtherwise: string = process.env[passwordVariable] ?? '') {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    // A password with a bare / ? or # is read as a host, a path or a query, so the text is never quoted.
    if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname) || /[?#]/.test(text)) {
      throw new DiagnosticError({
        message: 'The value of --queue is not the address of a Redis server.',
        fix: `Write redis://HOST:PORT, or rediss://HOST:PORT for TLS, and put the password in ${passwordVariable}.`,
      });
    }
    const [user, password] = [decoded(url.username), decoded(url.password)];
    // As for redis-cli, a lone word before the @ is a password, unless the password comes from elsewhere.
    const isLonePassword = !password && !passwordOtherwise;
    this.#url = url;
    this.#username = isLonePassword ? '' : user;
    this.#password = isLonePassword ? user : password || passwordOtherwise;
    this.shown = `${url.protocol}//${url.hostname}:${url.port || 6379}${url.pathname.replace(/^\/$/, '')}`;
  }

  /** For ioredis. */
  clientOptions(): { host: string; port: number; db: number; username?: string; password?: string; tls?: object } {
    const { hostname, port, pathname, protocol } = this.#url;
    const host = hostname.replace(/^\[|\]$/g, '');
    return {
      host,
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: this.#username || undefined,
      password: this.#password || undefined,
      ...(protocol === 'rediss:' && { tls: /^[\d.]+$|:/.test(host) ? {} : { servername: host } }),
    };
  }

  /** All that may be told of a client's error. The error itself holds its command, which may be the password. */
  describe(error: unknown): string {
    const said = messageOf(error) || String((error as NodeJS.ErrnoException).code);
    // Redis quotes the start of a command that it does not know.
    const message = said.replace(/,? with args beginning with.*/s, '').replace(/\.$/, '');
    return this.#password ? message.replaceAll(this.#password, '***') : message;
  }
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
