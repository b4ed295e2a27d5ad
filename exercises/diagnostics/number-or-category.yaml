id: diagnostics/number-or-category
level: 1
title: Regression or classification?
example: no
steps:
  # The first five are regression.
  tasks: >
    ["the price that a flat will sell for, from its floor area",
    "tomorrow's rainfall in millimetres, from today's air pressure",
    "the minutes that a delivery takes, from the type of van",
    "a lamb's weight in kilograms, from its breed",
    "how many bicycles will be hired, from the day of the week",
    "whether an email is spam, from how many links it has",
    "which digit, 0 to 9, a scrawl shows, from its pixels",
    "a bird's species, from its wing length",
    "whether a loan is repaid (1) or not (0), from income",
    "the number of the bus route that someone takes, from their address"]
  reasons: >
    ["A price is an amount, and one guess can be nearer than another.",
    "Rainfall is an amount, and one guess can be nearer than another.",
    "The type of van is only the input. What is predicted is an amount of time.",
    "The breed is only the input. What is predicted is a weight.",
    "A count is an amount. A guess of 410 is close when the truth is 400.",
    "The count of links is only the input. The answer is yes or no.",
    "These digits are labels. Reading a 7 as a 6 is no better than reading it as a 1.",
    "The wing length is only the input. A species is a category.",
    "The 1 and the 0 are only codes for yes and no.",
    "A route number is a name. Route 12 is not twice route 6."]
original: {chosen: [1, 6, 7]}
vary:
  chosen: distinct(1, 10, 3)
require:
  - any(chosen <= 5) and any(chosen > 5)
prompt: |
  Before you trust a line, ask whether the task calls for one. **Regression** predicts an amount.
  **Classification** predicts a category. Which is each of these?
parts:
  - id: task-1
    prompt: Predict <<at(tasks, at(chosen, 1))>>.
    shuffle: no
    choose:
      regression:
        text: Regression
        right: at(chosen, 1) <= 5
        why: <<at(reasons, at(chosen, 1))>>
      classification:
        text: Classification
        right: at(chosen, 1) > 5
        why: <<at(reasons, at(chosen, 1))>>
  - id: task-2
    prompt: Predict <<at(tasks, at(chosen, 2))>>.
    shuffle: no
    choose:
      regression:
        text: Regression
        right: at(chosen, 2) <= 5
        why: <<at(reasons, at(chosen, 2))>>
      classification:
        text: Classification
        right: at(chosen, 2) > 5
        why: <<at(reasons, at(chosen, 2))>>
  - id: task-3
    prompt: Predict <<at(tasks, at(chosen, 3))>>.
    shuffle: no
    choose:
      regression:
        text: Regression
        right: at(chosen, 3) <= 5
        why: <<at(reasons, at(chosen, 3))>>
      classification:
        text: Classification
        right: at(chosen, 3) > 5
        why: <<at(reasons, at(chosen, 3))>>
  - id: rule
    after: task-3
    prompt: Which test always tells the two apart?
    choose:
      target:
        text: Whether the thing predicted is an amount
        right: yes
        why: With an amount, a miss has a size, and a line can make the misses small.
      inputs:
        text: Whether the inputs are all measurements
        why: Either kind of task can use measurements, categories or both as its inputs.
      digits:
        text: Whether the answer is written with digits
        why: Postcodes and shirt numbers use digits, but they are only labels.
