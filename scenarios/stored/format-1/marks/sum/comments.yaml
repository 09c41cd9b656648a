formatVersion: 1
comments:
  short-name: { text: Give this variable a longer name., deduct: 1 }
