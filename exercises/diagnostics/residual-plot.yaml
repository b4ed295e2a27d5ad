id: diagnostics/residual-plot
level: 3
title: Read the residual plots
worksheet: residual-patterns
example: no
steps:
  seen: >
    at(["Both plots are level bands of even thickness.",
    "In the first plot, the middle of the cloud bends. The second is level.",
    "In the first plot, the cloud is level, but far thicker at one end.",
    "The first plot is level, but the second one tilts."], pattern)
original: {pattern: 3, way: 1, seed: 1}
vary:
  pattern: integer(1, 4)
  way: pick(-1, 1, 1)
  seed: integer(1, 1000000)
require:
  - clear
prompt: |
  A line was fitted to predict <<y_name>> from <<x_name>>, $x$, for 90 <<cases>>. Its residuals,
  $y - \hat y$, are plotted twice: against $x$, and in the order in which they were measured.
parts:
  - id: shape
    prompt: What do you see?
    plots:
      - residuals: residual
        against: x
        description: >
          Residuals against <<x_name>>. From left to right, the three thirds of the plot are centred
          on <<at(middles, 1)>>, <<at(middles, 2)>> and <<at(middles, 3)>>, with standard deviations
          of <<at(spreads, 1)>>, <<at(spreads, 2)>> and <<at(spreads, 3)>>.
      - residuals: residual
        against: order
        description: >
          Residuals in order of measurement. From left to right, the three thirds are centred on
          <<at(period_middles, 1)>>, <<at(period_middles, 2)>> and <<at(period_middles, 3)>>, with
          standard deviations of <<at(period_spreads, 1)>>, <<at(period_spreads, 2)>> and
          <<at(period_spreads, 3)>>.
    choose:
      band: {text: 'A band: level and even in both', right: pattern = 1, why: <<seen>>}
      curve: {text: 'A curve: the middle bends with $x$', right: pattern = 2, why: <<seen>>}
      fan: {text: 'A fan: the spread changes with $x$', right: pattern = 3, why: <<seen>>}
      drift: {text: 'A drift: the level moves with time', right: pattern = 4, why: <<seen>>}
  - id: assumption
    after: shape
    prompt: Which assumption do these plots speak against?
    shuffle: no
    choose:
      linear:
        text: Linearity
        right: pattern = 2
        why: Linearity fails when the residuals average above zero at some $x$, and below at others.
      independent:
        text: Independent errors
        right: pattern = 4
        why: Independence fails when residuals that are close in time tend to be alike.
      equal:
        text: Equal spread
        right: pattern = 3
        why: Equal spread fails when the misses are much larger at some $x$ than at others.
      none:
        text: None of these
        right: pattern = 1
        why: All three pass only if both plots are level bands of even thickness.
  - id: next
    after: assumption
    prompt: What is the best next step?
    choose:
      keep:
        text: Keep the line, and check normality next.
        right: pattern = 1
        why: That suits plots with no pattern. <<seen>>
      square:
        text: Add a term in $x^2$, and fit the model again.
        right: pattern = 2
        why: A squared term mends a bend, and nothing else. <<seen>>
      weight:
        text: Give less weight to the noisier points.
        right: pattern = 3
        why: Weights help when some values of $x$ have more scatter. <<seen>>
      time:
        text: Look for something that changed over time.
        right: pattern = 4
        why: That helps when the order of measurement matters. <<seen>>
      delete:
        text: Delete the largest residuals, and refit.
        why: That flatters the fit by throwing away sound data.
  - id: own-words
    after: next
    prompt: Say what the plots show, and what that means for someone who uses this line.
    write:
      model:
        - <<seen>>
        - when: pattern = 1
          text: >
            Nothing speaks against linearity, independence or equal spread. That is not proof, but
            one typical miss, about <<round(rmse)>> <<y_unit>>, is a fair guide across this range.
        - when: pattern = 2
          text: >
            So linearity fails. The line predicts too <<if(way > 0, "low", "high")>> at both ends,
            and too <<if(way > 0, "high", "low")>> in the middle. More data would not cure that.
        - when: pattern = 3
          text: >
            So equal spread fails. The line is still right on average, but one margin of error would
            be too narrow at <<if(way > 0, "high", "low")>> $x$, and too wide at the other end.
        - when: pattern = 4
          text: >
            So the errors are not independent: neighbours in time are alike. If the drift goes on, the
            next predictions will be too <<if(way > 0, "low", "high")>>.
      rubric:
        seen: I described both plots.
        assumption: I named the assumption that fails, or said that none appears to.
        effect: I said what that means for predictions.
