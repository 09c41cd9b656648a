about: Right, in TypeScript.
score: 100
