id: line/spot-the-residual
level: 1
title: Spot the residual
worksheet: [least-squares, everyday-stories]
given:
  observed: {show: y}
  predicted: {show: \hat y}
  average: {show: \bar y}
steps:
  miss:
    name: residual
    show: e
    is: observed - predicted
    unit: <<y_unit>>
    skill: residuals
    idea: How far is the observed value above the prediction? Below counts as negative.
    mistakes:
      residual-reversed: predicted - observed
      residual-from-mean: observed - average
original: {average: 60, predicted: 68, observed: 73}
vary:
  average: round((y_low + y_high) / 2) + integer(-4, 4)
  predicted: average + pick(-1, 1) * integer(3, 9)
  observed: predicted + pick(-1, 1) * integer(2, 7)
require:
  - observed != average
  - abs(miss) != abs(predicted - average)
prompt: |
  For one <<case>>, the observed <<y_name>> is $y = <<observed>>$ <<y_unit>>. The fitted line
  predicts $\hat y = <<predicted>>$, and the mean for all the <<cases>> is $\bar y = <<average>>$.
  Between these three numbers there are three gaps.
parts:
  - id: which
    prompt: Which gap is the residual?
    choose:
      observed-minus-predicted:
        text: $y - \hat y$
        right: yes
        why: A residual is observed minus predicted. It is what the line missed.
      predicted-minus-mean:
        text: $\hat y - \bar y$
        why: The observed value is not in this gap, so it cannot say how far the line missed.
      observed-minus-mean:
        text: $y - \bar y$
        why: The line plays no part in this gap. It would be the same whichever line was fitted.
  - id: size
    after: which
    prompt: Work it out, with its sign.
    ask: [miss]
  - id: others
    after: which
    prompt: Name the other two gaps.
    sentence: The gap $\hat y - \bar y$ is [[line-gap]], and the gap $y - \bar y$ is [[whole-gap]].
    gaps:
      line-gap:
        explained: {text: the explained part, right: yes}
        total:
          text: the total deviation
          why: The total deviation runs all the way from the mean to the observed value.
        unexplained:
          text: the unexplained part
          why: The unexplained part is another name for the residual.
      whole-gap:
        total: {text: the total deviation, right: yes}
        explained:
          text: the explained part
          why: The explained part is how far the line, not the point, lies from the mean.
        unexplained:
          text: the unexplained part
          why: The unexplained part is measured from the line, not from the mean.
solution: |
  The total deviation is the explained part plus the residual:

  $$y - \bar y = (\hat y - \bar y) + (y - \hat y)$$

  Here that is $<<observed - average>> = <<predicted - average>> + <<miss>>$. The residual is
  <<if(miss > 0, "positive, so the point lies above", "negative, so the point lies below")>> the line.
