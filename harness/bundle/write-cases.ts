import type { CaseTarget } from '../case-kinds/case-kind.ts';
import { kindOf } from '../case-kinds/case-kinds.ts';
import { functionName } from '../case-kinds/io/write.ts';
import type { Assignment, Case, Generator } from '../model/assignment.ts';
import { encodeText, type FileSet } from '../model/text.ts';
import { fileText } from '../text/file-text.ts';
import { unless, yamlOf } from '../yaml/write-yaml.ts';

const longestInline = 8192;

/** Each group's YAML, with every default spelt out case by case, and the texts that do not fit in it. */
export function caseFilesOf({ name, cases }: Assignment): FileSet {
  const files: FileSet = {};
  const groups = new Map<string, object[]>();
  for (const each of cases) {
    const place: CaseTarget['place'] = (role, text) => {
      if (text.length <= longestInline || fileText(encodeText(text)) !== text) return text;
      const file = `case-data/${each.id}/${role}`;
      files[file] = text;
      return { file };
    };
    const share: CaseTarget['share'] = (path, text) => {
      files[`case-data/${path}`] = text;
      return `case-data/${path}`;
    };
    const [group = ''] = each.id.split('/');
    groups.set(group, [...(groups.get(group) ?? []), writtenCase(each, { folder: `cases/${name}`, place, share })]);
  }
  for (const [group, written] of groups) {
    files[group === 'assignment' ? 'assignment.yml' : `${group}.yaml`] = yamlOf({ cases: written });
  }
  return files;
}

function writtenCase({ id, name, hint, weight, hidden, program, needs, test }: Case, target: CaseTarget) {
  return {
    id: id.slice(id.indexOf('/') + 1),
    name,
    program,
    hint,
    weight: unless(1, weight),
    hidden: unless(false, hidden),
    needs: unless([], needs),
    ...kindOf(test).write(test, target),
  };
}

export function writtenGenerator({ inputs, program, unit, criterion, hint, test }: Generator, name: string): object {
  return {
    inputs: functionName(inputs, `reference/${name}`),
    program,
    unit: [unit.one, unit.many],
    criterion,
    hint,
    // In a generator, a time limit is not a case's own, so it can always be written out.
    ...kindOf(test).write({ ...test, ownTimeLimit: true }, { folder: `cases/${name}`, place: (_, text) => text }),
  };
}
