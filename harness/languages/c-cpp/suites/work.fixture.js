export const program = { cpp: { sources: ['*.cpp'], flags: ['-std=c++17', '-Wall', '-Werror'] } };

export const work = ({ onTwo = '', lacksHalf = false } = {}) => ({
  'lab.h': `int twice(int n);\n${lacksHalf ? '' : 'int half(int n);\n'}`,
  'lab.cpp': `#include <cstdlib>
#include "lab.h"
int twice(int n) {
  if (n == 2) { ${onTwo} }
  return 2 * n;
}
${lacksHalf ? '' : 'int half(int n) { return n / 2; }'}
int main() {}
`,
});

export const faults = {
  wrong: 'return 5;',
  loops: 'for (volatile int i = 0;;) i = i + 0;',
  exits: 'std::exit(0);',
  crashes: 'volatile int *volatile p = nullptr; return *p;',
  unbuilt: 'return 4',
};
