program: class
hint: Return the data member totalSteps, and do not change it.
cases:
  - id: returns-count
    name: it returns totalSteps
    input: |
      setUp #11...2# #3..4.2# #3004.2. #3..4..# #5...66# #5.777.#
      getTotalSteps
      setSteps 17
      getTotalSteps
      end

  - id: asked-twice
    name: asking twice gives the same answer, however large
    hidden: true
    input: |
      setUp #..11..# #......# #2.00... #2.....# #......# #......#
      setSteps 3
      getTotalSteps
      getTotalSteps
      setSteps 104
      getTotalSteps
      showSteps
      end
