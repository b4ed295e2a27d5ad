id: beyond/slip-in-descent
level: 3
title: Find the slip in a descent
worksheet: gradient-descent
example: no
steps:
  # The notes' working. At step `slip_at` it drops the 2 (slip 1), adds instead of subtracting
  # (slip 2) or uses the last gradient again (slip 3), and then it goes on correctly.
  turn_0: 0
  noted_w_0: w_0
  noted_g_0: 0
  turn: {repeat: 3, is: previous(turn) + 1}
  fault: {repeat: 3, is: slip * (turn = slip_at)}
  noted_g:
    repeat: 3
    is: if(fault = 3, previous(noted_g), if(fault = 1, -1, -2) * x * (y - x * previous(noted_w)))
  noted_w: {repeat: 3, is: 'previous(noted_w) - if(fault = 2, -1, 1) * rate * noted_g'}
  gaps: y / x - join(w_0, noted_w)
  gap_before: at(gaps, slip_at)
  gap_after: at(gaps, slip_at + 1)
  grew: abs(gap_after) > abs(gap_before)
original: {slip: 1, slip_at: 3, x: 2, rate: 0.1, y: 5, w_0: 1}
vary:
  slip: pick(1, 2, 3)
  slip_at: integer(if(slip = 3, 2, 1), 3)
  x: pick(2, 4, 5)
  rate: (1 - pick(0.6, 0.2, if(x = 4, 0.6, 0.4))) / (2 * x^2)
  y: integer(3, 24)
  w_0: integer(1, 8)
require:
  - places(best) <= 1 and abs(best - w_0) >= 1.5 and abs(best - w_0) <= 4
prompt: |
  Some course notes run gradient descent on the loss $L = (y - xw)^2$, with $x = <<x>>$ and
  $y = <<y>>$. They start from $w_0 = <<w_0>>$, with a rate of <<rate>>.

  | step | gradient | new weight |
  |---|--:|--:|
  | 1 | <<noted_g_1>> | <<noted_w_1>> |
  | 2 | <<noted_g_2>> | <<noted_w_2>> |
  | 3 | <<noted_g_3>> | <<noted_w_3>> |

  The notes make one slip. Anything after it follows on from the wrong number.
formulas: |
  Each step should find the gradient $g = -2x(y - xw)$ at the latest $w$, and then move to
  $w - \text{rate} \times g$.
parts:
  - id: working
    prompt: Work the three steps correctly.
    ask: [gradient_1, w_1, gradient_2, w_2, gradient_3, w_3]
  - id: slip
    after: working
    prompt: Where do the notes go wrong, and how?
    sentence: In [[where]], the notes [[what]].
    gaps:
      where:
        first:
          text: step 1
          right: slip_at = 1
          why: The slip is in the first row of the notes that differs from your own working.
        second:
          text: step 2
          right: slip_at = 2
          why: The slip is in the first row of the notes that differs from your own working.
        third:
          text: step 3
          right: slip_at = 3
          why: The slip is in the first row of the notes that differs from your own working.
      what:
        halved:
          text: drop a factor of 2 from the gradient
          right: slip = 1
          why: That slip makes their gradient half of yours.
        added:
          text: add where they should subtract
          right: slip = 2
          why: That slip leaves the gradient right, and sends the weight the wrong way.
        stale:
          text: use the previous gradient again
          right: slip = 3
          why: That slip shows the same gradient in two rows.
        no-rate:
          text: forget to multiply by the learning rate
          why: That slip moves the weight by the whole of the gradient.
  - id: tell
    after: slip
    prompt: |
      The best weight is <<best>>, where the loss is zero. The gaps from the notes' weights to it are
      <<at(gaps, 1)>> at the start, and then <<at(gaps, 2)>>, <<at(gaps, 3)>> and <<at(gaps, 4)>>. How
      could a reader have noticed the slip from these alone?
    choose:
      grew:
        text: At one step the gap grows in size, though it shrinks at the others.
        right: grew
        why: At step <<slip_at>> the gap goes from <<gap_before>> to <<gap_after>>.
      uneven:
        text: The gap always shrinks in size, but not always by the same factor.
        right: not grew
        why: At step <<slip_at>> the gap goes from <<gap_before>> to <<gap_after>>.
      unfinished:
        text: The gap has still not reached zero, even after three whole steps.
        why: Correct working does not reach it either. It only comes closer and closer.
      amounts:
        text: The gap does not change by the same amount from one step to the next.
        why: It should not. The steps shorten as the curve flattens.
  - id: own-words
    after: tell
    prompt: Write a correction for the author of the notes.
    write:
      model:
        - when: slip = 1
          text: The gradient in step <<slip_at>> has lost its factor of 2.
        - when: slip = 2
          text: Step <<slip_at>> adds the rate times the gradient, and so it goes uphill.
        - when: slip = 3
          text: Step <<slip_at>> uses the old gradient, and not the one at the latest weight.
        - >
          That step should have the gradient <<at(gradient, slip_at)>> and the new weight
          <<at(w, slip_at)>>, not <<at(noted_w, slip_at)>>. As a check, on this loss every step should
          multiply the gap to <<best>> by the same factor, <<factor>>. Yours takes it from
          <<gap_before>> to <<gap_after>>.
      rubric:
        place: I named the step and the slip.
        value: I gave the right value.
        check: I gave a check that would have caught it.
