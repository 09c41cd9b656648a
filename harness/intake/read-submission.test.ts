import { randomBytes } from 'node:crypto';
import { mkdir, readdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { execa } from 'execa';
import fc from 'fast-check';
import { create } from 'tar';
import { describe, expect, it, vi } from 'vitest';
import { zipOf } from '../testing/downloads.ts';
import { lacks, scratch } from '../testing/system.ts';
import { ArchiveMeter } from './limits.ts';
import { readSubmission } from './read-submission.ts';
import { readUpload } from './read-upload.ts';

const wanted = ['King.cpp', 'King.hpp'].map((path) => ({ path, optional: false }));
const work = { 'King.cpp': 'int king;\n', 'King.hpp': 'extern int king;\n' };
const under = (prefix) => Object.fromEntries(Object.entries(work).map(([name, text]) => [prefix + name, text]));

const readFolder = async (files) => readSubmission('one', wanted, await scratch(files));
const readFile = async (content, name = 'hw.zip', files = wanted) =>
  readSubmission('one', files, join(await scratch({ [name]: await content }), name));
const entriesOf = (files) =>
  Object.entries(files).map(([path, content]) => ({
    path,
    size: content.length,
    read: async () => Buffer.from(content),
  }));

/** yazl writes only proper names, so others are put in afterwards, at the same length. */
const renamed = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

/** Changes each record of a zip's directory, which is handed over from its signature on. */
function patched(zip, change) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 4)) change(zip.subarray(at));
  return zip;
}

async function tarOf(folder) {
  return create({ cwd: folder }, ['.']).concat();
}

describe('a zip', () => {
  it('is read through an enclosing folder and clutter', async () => {
    const clutter = { '__MACOSX/hw/King.cpp': 'x', 'hw/._King.cpp': 'x', 'hw/.git/King.cpp': 'x' };
    expect(await readFile(zipOf({ ...under('hw/'), ...clutter }))).toEqual({
      id: 'one',
      files: work,
      origins: { 'King.cpp': 'hw/King.cpp', 'King.hpp': 'hw/King.hpp' },
      packaging: { kind: 'archive', name: 'hw.zip', format: 'zip' },
      notes: [
        'The files were found in the folder hw/ of hw.zip.',
        'Left out of hw.zip, at no cost: __MACOSX, ._King.cpp and .git.',
      ],
    });
  });

  it.each([
    ['backslashes', 'aa\\bb\\', 'aa/bb/', 'backslashes'],
    ['a leading dot', './abc/', 'abc/', 'abc/'],
    ['a drive', 'C:/ab/', 'ab/', 'ab/'],
    ['unmarked UTF-8', 'caf\xc3\xa9/', 'café/', 'café'],
    ['code page 437', 'caf\x82s/', 'cafés/', 'old encoding'],
    ['Shift JIS', 'abc\x95\\/', 'abcò_/', 'old encoding'],
  ])('may have %s in its names', async (_, prefix, folder, note) => {
    const zip = patched(renamed(await zipOf(under('folde/')), 'folde/', prefix), (record) => record.writeUInt8(0, 9));
    const { files, origins, notes } = await readFile(zip);
    expect([files, origins['King.cpp']]).toEqual([work, `${folder}King.cpp`]);
    expect(notes.join()).toContain(note);
  });

  it('may be padded, in the zip64 format, or hold an empty file', async () => {
    const zip = await zipOf({ 'King.cpp': { content: 'x', forceZip64Format: true }, 'King.hpp': '' });
    expect((await readFile(Buffer.concat([zip, Buffer.alloc(900)]))).files).toEqual({
      'King.cpp': 'x',
      'King.hpp': '',
    });
  });

  it('may be in a zip, and is named for the outer one', async () => {
    const { files, origins, packaging } = await readFile(zipOf({ 'inner.zip': await zipOf(work) }));
    expect([files, origins['King.cpp'], packaging.name]).toEqual([work, 'inner.zip/King.cpp', 'hw.zip']);
  });

  it('goes through a temporary file when it is large and inside another, and leaves none', async () => {
    const inner = await zipOf({ 'video.mp4': { content: randomBytes(3e6), compress: false }, ...work });
    const folder = await scratch({ 'hw.zip': await zipOf({ 'inner.zip': inner }) });
    const temporary = await scratch();
    try {
      vi.stubEnv('TMPDIR', temporary);
      expect((await readSubmission('one', wanted, folder)).files).toEqual(work);
      expect(await readdir(temporary)).toEqual([]);
      // That is our trouble, and no fault of the student's.
      vi.stubEnv('TMPDIR', join(temporary, 'absent'));
      await expect(readSubmission('one', wanted, folder)).rejects.toThrow('ENOENT');
    } finally {
      vi.unstubAllEnvs();
    }
  });

  it('names a link and does not take it', async () => {
    const { files, notes } = await readFile(zipOf({ ...work, 'King.hpp': { content: 'other.hpp', mode: 0o120777 } }));
    expect(Object.keys(files)).toEqual(['King.cpp']);
    expect(notes).toEqual(['King.hpp is a link, not a file, so it was not taken.']);
  });

  it('says what it holds when none of that is wanted', async () => {
    expect(await readFile(zipOf({ 'hw.sln': '' }))).toMatchObject({
      notes: ['hw.zip holds hw.sln.'],
      missing: ['King.cpp', 'King.hpp'],
    });
  });

  const nested = async (depth) => (depth === 1 ? zipOf(work) : zipOf({ 'a.zip': await nested(depth - 1) }));
  const claiming = async (size) => patched(await zipOf(work), (record) => record.writeUInt32LE(size, 24));

  it.each([
    ['a RAR archive', () => 'Rar!\x1a\x07\x01\0'],
    ['a 7z archive', () => Buffer.from('377abcaf271c0004', 'hex')],
    ['a text file, not an archive', () => 'int king;'],
    ['is empty', () => ''],
    ['cut short', async () => (await zipOf(work)).subarray(0, 90)],
    [
      'is damaged',
      async () => renamed(await zipOf({ 'King.cpp': { content: 'right', compress: false } }), 'right', 'wrong'),
    ],
    ['is damaged', () => claiming(3)],
    ['password', async () => patched(await zipOf(work), (record) => record.writeUInt8(1, 8))],
    ['password', async () => patched(await zipOf(work), (record) => record.writeUInt8(0x41, 8))],
    ['an ordinary zip', async () => patched(await zipOf(work), (record) => record.writeUInt16LE(14, 10))],
    ['named ../x, which leads out', async () => renamed(await zipOf({ ...work, 'up/x': '' }), 'up/x', '../x')],
    ['200 times its own size', () => claiming(2 ** 30)],
    ['more than 4 archives deep', () => nested(5)],
    ['King.cpp and King.cpp', async () => renamed(await zipOf(work), 'King.hpp', 'King.cpp')],
  ])('is refused with "%s"', async (cause, make) => {
    expect((await readFile(make())).refusal).toContain(cause);
  });

  it('is held to the limits on size, entries and expansion, together with the others', () => {
    const archiveMeter = new ArchiveMeter();
    expect(() => archiveMeter.checkSize('a.zip', 2 ** 30 + 1)).toThrow('a.zip is larger than 1 GB');
    archiveMeter.addEntries('a.zip', 200_000);
    expect(() => archiveMeter.addEntries('b.zip', 1)).toThrow('more than 200,000 files');
    archiveMeter.meter('a.zip', 2 ** 29)(2 ** 32);
    expect(() => archiveMeter.meter('b.zip', 1)(1)).toThrow('more than 4 GB');
  });
});

describe('another kind of upload', () => {
  it('is a tar or a tar.gz, whatever it is called', async () => {
    const folder = await scratch(under(`${'long/'.repeat(60)}`));
    await symlink('/nowhere', join(folder, 'King.cpp'));
    const tar = await tarOf(folder);
    expect(await readFile(tar, 'hw.tar')).toMatchObject({ files: work, packaging: { format: 'tar' } });
    const misnamed = await readFile(gzipSync(tar));
    expect(misnamed).toMatchObject({ files: work, packaging: { name: 'hw.zip', format: 'gzip' } });
    expect(misnamed.notes.join()).toMatch(/really a gzip archive.*King.cpp is a link/);
    expect((await readFile(gzipSync(tar).subarray(0, 200), 'hw.tgz')).refusal).toContain('cut short');
    const cut = tar.subarray(0, tar.indexOf('int king;') + 4);
    expect((await readFile(cut, 'hw.tar')).refusal).toContain('cut short');
  });

  it.skipIf(lacks('tar'))('is a tar of the oldest format', async () => {
    const folder = await scratch(under('hw/'));
    await execa('tar', ['--format=v7', '-cf', 'hw.tar', 'hw'], { cwd: folder });
    expect((await readSubmission('one', wanted, join(folder, 'hw.tar'))).files).toEqual(work);
  });

  it('is one source file, a zip without its ending, or a source renamed to .zip', async () => {
    const single = await readFile('x', 'King.cpp');
    expect([single.files, single.packaging]).toEqual([{ 'King.cpp': 'x' }, undefined]);
    expect((await readFile(zipOf(work), 'hw')).files).toEqual(work);
    expect(await readFile('x', 'oneProg5.zip', [{ path: 'main.cpp', match: '*.cpp' }])).toMatchObject({
      origins: { 'main.cpp': 'oneProg5.cpp' },
      packaging: { format: 'text' },
    });
  });

  it('is not there', async () => {
    await expect(readSubmission('one', wanted, join(await scratch(), 'hw.zip'))).rejects.toThrow('There is no file');
  });

  it('never throws or gives changed sources, wherever an archive is damaged', async () => {
    const zip = await zipOf(work);
    const damage = fc.tuple(fc.boolean(), fc.nat(), fc.integer({ min: 1, max: 255 }));
    const tgz = gzipSync(await tarOf(await scratch(work)));
    const property = fc.asyncProperty(damage, async ([isZip, at, bits]) => {
      const bytes = Buffer.from(isZip ? zip : tgz);
      bytes[at % bytes.length] ^= bits;
      const { files } = await readUpload('one', wanted, entriesOf({ 'hw.zip': bytes }), 'lms');
      for (const text of Object.values(files)) expect(Object.values(work)).toContain(text);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('archives beside other files', () => {
  const old = () => zipOf({ 'King.cpp': 'old', 'King.hpp': 'old' });

  it('count as the upload in a folder that has no sources', async () => {
    const { files, packaging } = await readFolder({ 'hw.zip': await zipOf(work), 'report.pdf': '' });
    expect([files, packaging.name]).toEqual([work, 'hw.zip']);
  });

  it("give way to a work folder's sources, even to some of them", async () => {
    const whole = await readFolder({ ...work, 'hw.zip': await old() });
    expect([whole.files, whole.packaging]).toEqual([work, undefined]);
    expect(whole.notes).toEqual(['The files beside hw.zip were taken, and nothing from inside.']);
    expect((await readFolder({ 'King.cpp': 'new', 'hw.zip': await old() })).files).toEqual({ 'King.cpp': 'new' });
  });

  it('add what is not there', async () => {
    const { origins } = await readFolder({ 'King.cpp': 'x', 'headers.zip': await zipOf({ 'King.hpp': 'y' }) });
    expect(origins).toEqual({ 'King.cpp': 'King.cpp', 'King.hpp': 'headers.zip/King.hpp' });
  });

  it('are equals of the files uploaded with them', async () => {
    const upload = (files) => readUpload('one', wanted, entriesOf(files), 'lms');
    expect((await upload({ ...work, 'hw.zip': await old() })).refusal).toContain('King.cpp and hw.zip/King.cpp');
    expect((await upload({ 'a.zip': await zipOf(work), 'b.zip': await old() })).refusal).toContain('b.zip/King.cpp');
    expect(await upload({ ...work, 'hw.rar': 'Rar!\x1a\x07\0' })).toEqual(
      expect.objectContaining({ files: work, packaging: { kind: 'loose' }, notes: [expect.stringContaining('RAR')] }),
    );
  });
});

it.skipIf(process.platform !== 'linux')('reads a folder whose name is not UTF-8', async () => {
  const root = await scratch();
  const folder = Buffer.from(`${root}/caf\xe9`, 'latin1');
  await mkdir(folder);
  await writeFile(Buffer.concat([folder, Buffer.from('/King.cpp')]), 'x');
  expect((await readSubmission('one', wanted, root)).origins).toEqual({ 'King.cpp': 'café/King.cpp' });
});
