import { token } from './api.ts';

// The choice is every tab's. Names that were shown in an earlier run do not overrule --hide-names in this one.

export function areNamesHidden(): boolean {
  const chosen = localStorage.getItem('names');
  if (chosen === 'hidden') return true;
  return chosen !== `shown ${token()}` && document.getElementById('page')?.dataset.hideNames === 'true';
}

export function chooseNames(hide: boolean): void {
  localStorage.setItem('names', hide ? 'hidden' : `shown ${token()}`);
}
