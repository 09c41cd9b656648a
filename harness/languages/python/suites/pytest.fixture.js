import { spawnSync } from 'node:child_process';
import { lacks } from '../../../testing/system.ts';

export const setting = { framework: 'pytest', program: { python: { sources: 'lab.py' } } };

const hasPytest = (python) => spawnSync(python, ['-c', 'import pytest']).status === 0;
export const lacksPytest = lacks('pytest', ['python3', '/usr/bin/python3'].some(hasPytest));

export const work = ({ onTwo = '', lacksHalf = false } = {}) => ({
  'lab.py': `def twice(n):\n    if n == 2:\n        ${onTwo || 'pass'}\n    return n * 2\n${lacksHalf ? '' : 'def half(n):\n    return n // 2\n'}`,
});
