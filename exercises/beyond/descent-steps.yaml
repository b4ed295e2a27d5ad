id: beyond/descent-steps
level: 2
title: Walk downhill
worksheet: gradient-descent
original: {x: 2, rate: 0.1, y: 5, w_0: 1}
vary:
  x: pick(2, 2, 4, 5)
  rate: (1 - pick(0.6, 0.2, -0.2, -0.6, if(x = 4, 0.6, 0.4))) / (2 * x^2)
  y: integer(3, 24)
  w_0: integer(1, 8)
require:
  - places(best) <= 1 and abs(best - w_0) >= 1 and abs(best - w_0) <= 4
prompt: |
  The model $\hat y = wx$ has one weight, $w$. It is to be fitted to one point, $x = <<x>>$ and
  $y = <<y>>$. The **loss** is the squared miss, and the **gradient**, $g$, is the slope of the loss
  curve.

  $$L = (<<y>> - <<x>>w)^2$$

  Start gradient descent from $w_0 = <<w_0>>$, with a rate of <<rate>>.
formulas: |
  $$g = -2 \times <<x>> \times (<<y>> - <<x>>w)$$

  Each step finds $g$ at the latest $w$, and then moves to $w - \text{rate} \times g$.
plot:
  loss: [curve_w, curve_loss]
  descent: [path_w, path_loss]
  x_label: Weight, w
  y_label: Loss, L
  caption: The loss curve. Your steps appear on it as you work them out.
parts:
  - id: first
    prompt: Find the loss at the start. Take the first step, and find the loss after it.
    ask: [loss_0, gradient_1, w_1, loss_1]
  - id: more
    prompt: Take two more steps, and find the loss between them.
    ask: [gradient_2, w_2, loss_2, gradient_3, w_3]
  - id: limit
    prompt: Which weight are the steps closing in on?
    ask: [best]
  - id: shorter
    after: more
    prompt: Each step was shorter than the one before. Why?
    choose:
      flatter:
        text: The curve is flatter nearer to its bottom.
        right: yes
        why: A step is the rate times the gradient, and the gradient falls to zero at the bottom.
      rate:
        text: The rate is made smaller after every step.
        why: Some programs do that, but here the rate was <<rate>> throughout.
      weight:
        text: A step is a fixed share of the weight.
        why: >
          It is a fixed share of the gradient. The weight itself settles at a value that is not
          zero.
      knows:
        text: The method knows where the bottom will be.
        why: It knows only the slope where it stands. That is why it works when there is no formula.
solution: |
  The weights <<w_0>>, <<w_1>>, <<w_2>>, <<w_3>> close in on <<best>>, where the loss and the gradient
  are both zero. Each step multiplies the gap that remains by <<factor>>.
