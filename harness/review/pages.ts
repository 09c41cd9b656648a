import { readFileSync } from 'node:fs';
import { hashSource } from '../report/page.ts';
import { theme } from '../report/theme.ts';
import { builtFile } from '../store/package-files.ts';

export interface Page {
  html: string;
  /** Its Content-Security-Policy. */
  policy: string;
}

export const closedPolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** A report is shown in a frame, and may neither run nor load anything. */
export const reportPolicy =
  "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; sandbox allow-same-origin";

/** The script and the style are in the page itself, so the server has no files to serve. */
export function markingPage(hideNames: boolean): Page {
  const built = (name: string): string => readFileSync(builtFile(name), 'utf8');
  const body = `<div id="page" data-hide-names="${hideNames}"></div><noscript>This page needs JavaScript.</noscript>`;
  return pageOf(body, theme + built('review-page.css'), built('review-page.js'));
}

/** A reload has no token, since the page took it out of the address. The browser has kept it, so this asks again. */
export function refusalPage(): Page {
  const script = `const token = localStorage.getItem('token');
if (token && !location.search) location.replace('/?token=' + encodeURIComponent(token) + location.hash);`;
  const body = `<main><h1>This address is not enough</h1>
<p>Open the whole address that <code>gradecase review</code> printed. It is new each time the command starts.</p></main>`;
  return pageOf(body, `${theme} main { margin: 3rem; }`, script);
}

function pageOf(body: string, style: string, script: string): Page {
  const allowed = `script-src ${hashSource(script)}; style-src ${hashSource(style)}; connect-src 'self'; frame-src 'self'; img-src data:`;
  return {
    policy: `${closedPolicy}; ${allowed}; require-trusted-types-for 'script'`,
    html: `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>gradecase review</title>
<style>${style}</style>
</head>
<body>${body}<script>${script}</script></body>
</html>
`,
  };
}
