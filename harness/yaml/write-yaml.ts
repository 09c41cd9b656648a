import { Document, isScalar, visit } from 'yaml';

/** YAML that our own loader reads back character for character. Keys whose value is undefined are left out. */
export function yamlOf(value: object): string {
  const document = new Document({ formatVersion: 1, ...value }, { aliasDuplicateObjects: false });
  const isShort = (item: unknown): boolean => isScalar(item) && /^.{0,60}$/.test(String(item.value));
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value !== 'string') return;
      if (/^([!-~]([ -~]*[!-~])?\n)+$/.test(node.value)) node.type = 'BLOCK_LITERAL';
      else if (/[^ -~]/.test(node.value)) node.type = 'QUOTE_DOUBLE';
    },
    Seq(_, node) {
      node.flow = node.items.every(isShort) && node.items.join(', ').length <= 90;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}

/** Undefined for what a missing key says as well. */
export function unless<Value>(usual: Value, value: Value): Value | undefined {
  return JSON.stringify(value) === JSON.stringify(usual) ? undefined : value;
}
