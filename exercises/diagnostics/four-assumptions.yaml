id: diagnostics/four-assumptions
level: 1
title: Which assumption fails?
example: no
steps:
  # Two for each letter of LINE, and then two that break nothing.
  cases: >
    ["A crop's yield rises with fertiliser at first, then levels off, and then falls",
    "Each extra 10 km/h adds more to a car's braking distance than the last 10 km/h did",
    "Sales are recorded daily. A day above the line is nearly always followed by another above it",
    "Pupils come from five classes. Those who share a teacher tend to miss the line in the same direction",
    "At every distance, most trains are a little quicker than predicted, and a few are hours slower",
    "All along the line, the errors fall into two clumps, one well above it and one well below",
    "Predicted bills are out by a few euros for small flats, and by hundreds for large houses",
    "The times of beginners scatter widely about the line, while those of experts keep close to it",
    "The predictor is far from bell-shaped: it was set at 10, 20, 30 and 40 equally often",
    "The points form a wide, even band about the line, so that R² is only 0.2"]
  broken: floor((chosen + 1) / 2)
original: {chosen: [7, 1, 3]}
vary:
  chosen: distinct(1, 10, 3)
require:
  - each(k, rows(5), sum(broken = k)) <= 1
prompt: |
  The usual model for a line makes four assumptions, which spell **LINE**. An *error* is how far a
  point lies above the true line.

  - **Linearity.** The average of $y$ follows a straight line in $x$.
  - **Independence.** One error tells you nothing about another.
  - **Normality.** The errors follow a normal, bell-shaped curve.
  - **Equal spread.** The errors are about as large at every $x$.

  Which assumption, if any, does each case most plainly break?
parts:
  - id: case-1
    prompt: <<at(cases, at(chosen, 1))>>.
    shuffle: no
    choose:
      linear:
        text: Linearity
        right: at(broken, 1) = 1
        why: Linearity is about whether the average of $y$ follows a straight line.
      independent:
        text: Independence
        right: at(broken, 1) = 2
        why: Independence is about whether one error tells you anything of another.
      normal:
        text: Normality
        right: at(broken, 1) = 3
        why: Normality is about whether the errors make a symmetric bell shape.
      equal:
        text: Equal spread
        right: at(broken, 1) = 4
        why: Equal spread is about whether the errors are as large at one $x$ as at another.
      none:
        text: None of them
        right: at(broken, 1) = 5
        why: LINE covers the trend's shape and the errors. It asks nothing of $R^2$, or of $x$ alone.
  - id: case-2
    prompt: <<at(cases, at(chosen, 2))>>.
    shuffle: no
    choose:
      linear:
        text: Linearity
        right: at(broken, 2) = 1
        why: Linearity is about whether the average of $y$ follows a straight line.
      independent:
        text: Independence
        right: at(broken, 2) = 2
        why: Independence is about whether one error tells you anything of another.
      normal:
        text: Normality
        right: at(broken, 2) = 3
        why: Normality is about whether the errors make a symmetric bell shape.
      equal:
        text: Equal spread
        right: at(broken, 2) = 4
        why: Equal spread is about whether the errors are as large at one $x$ as at another.
      none:
        text: None of them
        right: at(broken, 2) = 5
        why: LINE covers the trend's shape and the errors. It asks nothing of $R^2$, or of $x$ alone.
  - id: case-3
    prompt: <<at(cases, at(chosen, 3))>>.
    shuffle: no
    choose:
      linear:
        text: Linearity
        right: at(broken, 3) = 1
        why: Linearity is about whether the average of $y$ follows a straight line.
      independent:
        text: Independence
        right: at(broken, 3) = 2
        why: Independence is about whether one error tells you anything of another.
      normal:
        text: Normality
        right: at(broken, 3) = 3
        why: Normality is about whether the errors make a symmetric bell shape.
      equal:
        text: Equal spread
        right: at(broken, 3) = 4
        why: Equal spread is about whether the errors are as large at one $x$ as at another.
      none:
        text: None of them
        right: at(broken, 3) = 5
        why: LINE covers the trend's shape and the errors. It asks nothing of $R^2$, or of $x$ alone.
