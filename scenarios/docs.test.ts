import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { repository } from '../harness/testing/course.ts';

const read = (path) => readFileSync(join(repository, path), 'utf8');
const below = (folder) => readdirSync(join(repository, folder), { recursive: true }).map((path) => join(folder, path));
const pages = [...readdirSync(repository), ...['docs', 'cases', 'examples'].flatMap(below)].filter((path) =>
  path.endsWith('.md'),
);
const tokensOf = (page) => new MarkdownIt().parse(read(page), {});

const relativeLinksOf = (page) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !URL.canParse(link));

// As GitHub makes them from the headings.
const anchorsOf = (page) =>
  tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

function resolves(page, link) {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(repository, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(pages)('every relative link and anchor in %s resolves', (page) => {
  expect(relativeLinksOf(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = relativeLinksOf('README.md');
  expect(pages.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});

test("the students' page links to no other, since a bundle has it alone", () => {
  expect(relativeLinksOf('docs/students.md').filter((link) => !link.startsWith('#'))).toEqual([]);
});

test('every page that a message or a comment names exists', () => {
  const sources = ['action.yml', 'Dockerfile', ...below('harness').filter((path) => /(?<!\.test)\.ts$/.test(path))];
  const named = sources.flatMap((path) => read(path).match(/\bdocs\/[\w-]+\.md/g) ?? []);
  expect(named).toContain('docs/security.md');
  expect(named.filter((page) => !pages.includes(page))).toEqual([]);
});

test('the manual names every export of the library', () => {
  const source = read('harness/index.ts') + read('harness/author-api/index.ts');
  const exported = [...source.matchAll(/^export (?:type )?(?:\{(.*?)\}|\* as (\w+))/gms)]
    .flatMap(([, list, one]) => (list ?? one).match(/\w+/g))
    .filter((word) => word !== 'type');
  const manual = read('docs/commands.md').split('## The library')[1];
  expect(exported).toEqual(expect.arrayContaining(['fc', 'grade', 'Console']));
  expect(exported.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});
