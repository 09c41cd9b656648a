cases:
  - id: rounds-down
    input: [70, 75, -1]
  - id: no-marks
    hint: With no marks there is nothing to divide by.
    input: [-1]
  - id: asks-again
    name: it asks again after a mark
    input: [40]
  - id: zero-counts
    hidden: true
    input: [0, 90, 30, -1]
