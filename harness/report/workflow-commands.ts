// GitHub's runner obeys a line of a log that starts with `::`, after any indentation, or has `##[` anywhere.

const opening = /^((?:[^\S\n\r]|\u0085)*):(?=:)/gm;

/** Text with a space put into whatever the runner would obey. */
export function defused(text: string): string {
  return text.replace(opening, '$1: ').replaceAll('##[', '## [');
}

/** The same XML or HTML, spelt so that the runner obeys none of it. */
export function defusedMarkup(markup: string): string {
  return markup.replace(opening, '$1&#58;').replaceAll('##[', '##&#91;');
}

/** Likewise for JSON, where no line starts inside a string. */
export function defusedJson(json: string): string {
  return json.replaceAll('##[', '##\\u005b');
}
