import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { doubling, gradecase } from '../harness/testing/course.ts';
import { gradedCourse, marksOf, regrade, startReview } from '../harness/testing/review.ts';
import { lacks, writeFiles } from '../harness/testing/system.ts';

/** Unlike fetch, it lets a test set Host. */
function send({ origin }, path, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const sent = request(origin + path, { method: body ? 'POST' : 'GET', headers, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    });
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

async function clientOf(server) {
  const headers = { authorization: `Bearer ${server.token}`, origin: server.origin };
  const ask = async (path, body) => JSON.parse((await send(server, `/api/${path}`, headers, body)).text);
  const { students } = await ask('class');
  const at = (id) => `students/${students.find((row) => row.id === id).key}`;
  const view = (id) => ask(`${at(id)}/view`);
  const change = async (id, body) => ask(`${at(id)}/change`, { digest: (await view(id)).digest, ...body });
  return { headers, ask, at, view, change };
}

const style = (points) => ({ kind: 'mark', id: 'style', points });
const comment = (text) => ({ kind: 'comment', text, file: 0, line: 2 });

describe.skipIf(lacks('gcc'))('the server of gradecase review', () => {
  test('answers only to its token, its host and its own page', async () => {
    const course = await gradedCourse();
    const server = await startReview(course);
    const { headers, at, view } = await clientOf(server);
    const status = async (...args) => (await send(server, ...args)).status;

    const page = await send(server, `/?token=${server.token}`);
    expect(page.status).toBe(200);
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'.*script-src 'sha256-[^ ]+';/);
    expect(page.headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'cache-control': 'no-store' });
    for (const path of ['/', '/?token=', '/?token=wrong', '/api/class', `/api/${at('student1')}/report`]) {
      expect(await status(path), path).toBe(403);
    }
    for (const wrong of [
      { host: `example.edu:${server.port}` },
      { origin: 'http://example.edu' },
      { origin: 'null' },
    ]) {
      expect(await status('/api/class', { ...headers, ...wrong })).toBe(403);
    }
    for (const path of ['/package.json', '/review-page.js', '/api/students/student1/view']) {
      expect(await status(path, headers), path).toBe(404);
    }

    const path = `/api/${at('student1')}/change`;
    const body = { digest: (await view('student1')).digest, now: style(3) };
    expect(await status(path, { authorization: headers.authorization }, body)).toBe(403);
    expect(await status(path, { origin: server.origin }, body)).toBe(403);
    expect(await status(path, headers, { ...body, now: comment('x'.repeat(270_000)) })).toBe(413);
    expect(await status(path, headers, { ...body, now: style('three') })).toBe(400);
    expect((await send(server, path, headers, { ...body, now: style(16) })).text).toContain('16 is out of range');
    expect(await marksOf(course, 'student1')).toBe('');

    const second = await gradecase(['review', 'doubling', '--port', server.port], { cwd: course });
    expect(second).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`Port ${server.port} is in use`) });
  });

  test('two servers and an editor never overwrite each other', async () => {
    const course = await gradedCourse();
    const servers = await Promise.all([startReview(course), startReview(course, '--by', 'Marker Two')]);
    const [one, two] = await Promise.all(servers.map(clientOf));

    const rivals = await Promise.all([one, two].map((each, at) => each.change('student1', { now: style(at) })));
    expect(rivals.map(({ kind }) => kind).sort()).toEqual(['conflict', 'saved']);
    const texts = ['no', '# one', 'a: b\n\n  c', '007', '- "x', '~'];
    await Promise.all(texts.map((text, at) => [one, two][at % 2].change('student1', { now: comment(text) })));
    // Each removal moves the rest up the list, and what another marker has said already is not said twice.
    await Promise.all([one.change('student1', { was: comment('no') }), two.change('student1', { was: comment('~') })]);
    await one.change('student1', { now: comment('007') });
    const left = (await two.view('student1')).given.flatMap(({ decision }) => decision.text ?? []);
    expect(left.sort()).toEqual(texts.slice(1, -1).sort());
    const stale = await two.change('student1', { was: comment('no'), now: comment('yes') });
    expect(stale.kind).toBe('conflict');

    await writeFiles(course, { 'marks/doubling/students/student2.yaml': '# Mine\nby: Editor\nmarks:\n  style: 9\n' });
    expect(await one.change('student2', { now: style(4) })).toMatchObject({
      kind: 'conflict',
      theirs: [{ by: 'Editor', decision: style(9) }],
    });
    await one.change('student2', { now: { kind: 'mark', id: 'layout', points: 4 } });
    expect(await marksOf(course, 'student2')).toMatch(/^# Mine\nby: Editor\nmarks:\n {2}style: 9\n {2}layout:/);

    const [was, now] = [{ text: 'Name it.' }, { text: 'Name it well.', deduct: 1 }];
    await one.ask('reusable', { now: was });
    await two.change('student2', { now: { kind: 'comment', use: 'name-it' } });
    expect(await two.ask('reusable', { id: 'name-it', was, now })).toMatchObject({ kind: 'saved', uses: 1 });
    const late = await one.ask('reusable', { id: 'name-it', was, now: { text: 'Other.' } });
    expect(late).toMatchObject({ kind: 'conflict', wording: now });
    for (const harmful of [undefined, { ...now, deduct: 101 }]) {
      expect((await one.ask('reusable', { id: 'name-it', was: now, now: harmful })).kind).toBe('refused');
    }
  });

  test('follows a faulty file, its mending, and a new version of a submission', async () => {
    const course = await gradedCourse();
    const file = 'marks/doubling/students/student2.yaml';
    await writeFiles(course, { [file]: 'marks: [' });
    const { ask, at, view, change } = await clientOf(await startReview(course));
    const flags = async () => (await ask('class')).students.map((row) => row.flags.join());
    expect(await flags()).toEqual(['', 'faulty', '']);
    expect((await view('student2')).fault).toContain(file);
    expect(JSON.stringify(await ask(`${at('student2')}/view?names=hidden`))).not.toContain('student2');
    expect((await change('student2', { now: style(1) })).kind).toBe('refused');
    expect(await marksOf(course, 'student2')).toBe('marks: [');
    const { student } = await change('student1', { now: style(7) });

    await writeFiles(course, {
      [file]: 'formatVersion: 1',
      'uploads/student1/Student One/main.c': doubling.solution(),
    });
    await regrade(course);
    expect(await flags()).toEqual(['changed', '', '']);
    expect((await ask(`${at('student1')}/keep`, { digest: student.digest })).kind).toBe('refused');
    const { digest } = await view('student1');
    await ask(`${at('student1')}/keep`, { digest });
    expect(await flags()).toEqual(['', '', '']);
    expect(parse(await marksOf(course, 'student1'), { schema: 'failsafe' }).marks).toEqual({
      style: { points: '7', by: 'Marker One', digest: digest.slice(0, 12) },
    });
  });
});
