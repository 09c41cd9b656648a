// Jest runs CommonJS. This does what courses set up Babel or ts-jest for, and keeps every line where it was.
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { type Transform, transform } from 'sucrase';

export default { process: asCommonJs };

function asCommonJs(source: string, filePath: string): { code: string } {
  const isTyped = /\.[cm]?tsx?$/.test(filePath);
  const isModule = isTyped || /\bimport\s*\(/.test(source) || !isScript(source);
  if (!isModule && !/\bjest\b/.test(source)) return { code: source };
  const transforms: Transform[] = ['jest'];
  if (isModule) transforms.push('imports');
  if (isTyped) transforms.push('typescript');
  if (filePath.endsWith('x')) transforms.push('jsx');
  // `jest.mock` is hoisted only for the `jest` that every file is given.
  const plain = source.replace(/\{[^{}]*\}(?=\s*(?:from\s*|=\s*require\()['"]@jest\/globals['"])/g, (names) =>
    names.replace(/(?<=[{,]\s*)jest(?=\s*[,}])(\s*),?/, '$1'),
  );
  const { code } = transform(plain, { transforms, filePath, disableESTransforms: true, jsxRuntime: 'automatic' });
  const meta = `{ url: ${JSON.stringify(pathToFileURL(filePath))}, filename: module.filename, dirname: module.path }`;
  return { code: code.replace(/\bimport\.meta(?=\.\w)/g, () => `Object(${meta})`) };
}

function isScript(source: string): boolean {
  try {
    compileFunction(source.replace(/^#!/, '//'));
    return true;
  } catch {
    return false;
  }
}
