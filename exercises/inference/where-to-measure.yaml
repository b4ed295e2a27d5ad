id: inference/where-to-measure
level: 5
title: Choose where to measure
worksheet: slope-inference
stories:
  tomatoes: {
    runs: pots, x_name: dose of fertiliser, x_unit: grams, y_name: crop, y_unit: grams,
    middle: 12, notch: 2, noise_low: 30, noise_high: 60}
  loaves: {
    runs: loaves, x_name: proving temperature, x_unit: degrees, y_name: height of a loaf,
    y_unit: millimetres, middle: 26, notch: 1, noise_low: 3, noise_high: 9}
  glue: {
    runs: glued joints, x_name: drying time, x_unit: hours, y_name: breaking load,
    y_unit: kilograms, middle: 8, notch: 1, noise_low: 4, noise_high: 14}
  braking: {
    runs: test stops, x_name: load on a van, x_unit: sacks, y_name: stopping distance,
    y_unit: centimetres, middle: 14, notch: 2, noise_low: 20, noise_high: 50}
given:
  centre: {show: \bar x}
  sigma: {show: \sigma}
steps:
  ends: [-5, -5, -5, 5, 5, 5]
  across: if(even = 1, [-5, -3, -1, 1, 3, 5], [-5, -5, 0, 0, 5, 5])
  bunched: if(tight = 1, [-2, -1, 0, 0, 1, 2], [-3, -1, -1, 1, 1, 3])
  # `kinds` says which design each plan has: 1 for the ends, 2 for across, and 3 for bunched.
  kind_a: at(kinds, 1)
  kind_b: at(kinds, 2)
  kind_c: at(kinds, 3)
  plan_a:
    name: plan A
    show: x_A
    is: centre + notch * if(kind_a = 1, ends, if(kind_a = 2, across, bunched))
  plan_b:
    name: plan B
    show: x_B
    is: centre + notch * if(kind_b = 1, ends, if(kind_b = 2, across, bunched))
  plan_c:
    name: plan C
    show: x_C
    is: centre + notch * if(kind_c = 1, ends, if(kind_c = 2, across, bunched))
  sxx_a:
    name: sum of squares for plan A
    show: S_A
    is: sum((plan_a - centre)^2)
    skill: sums-of-squares
    idea: Take the mean from each of this plan's values, square what is left, and add.
    mistakes: {raw-square: sum(plan_a^2), distances-not-squared: sum(abs(plan_a - centre))}
  sxx_b:
    name: sum of squares for plan B
    show: S_B
    is: sum((plan_b - centre)^2)
    skill: sums-of-squares
    idea: Take the mean from each of this plan's values, square what is left, and add.
    mistakes: {raw-square: sum(plan_b^2), distances-not-squared: sum(abs(plan_b - centre))}
  sxx_c:
    name: sum of squares for plan C
    show: S_C
    is: sum((plan_c - centre)^2)
    skill: sums-of-squares
    idea: Take the mean from each of this plan's values, square what is left, and add.
    mistakes: {raw-square: sum(plan_c^2), distances-not-squared: sum(abs(plan_c - centre))}
  se_a:
    name: standard error under plan A
    show: \mathrm{SE}_A
    is: sigma / sqrt(sxx_a)
    skill: standard-error
    idea: Compare the noise with the root of this plan's sum of squares.
    least: 0
    mistakes: {sxx-not-rooted: sigma / sxx_a, error-of-a-mean: sigma / sqrt(6)}
  se_b:
    name: standard error under plan B
    show: \mathrm{SE}_B
    is: sigma / sqrt(sxx_b)
    skill: standard-error
    idea: Compare the noise with the root of this plan's sum of squares.
    least: 0
    mistakes: {sxx-not-rooted: sigma / sxx_b, error-of-a-mean: sigma / sqrt(6)}
  se_c:
    name: standard error under plan C
    show: \mathrm{SE}_C
    is: sigma / sqrt(sxx_c)
    skill: standard-error
    idea: Compare the noise with the root of this plan's sum of squares.
    least: 0
    mistakes: {sxx-not-rooted: sigma / sxx_c, error-of-a-mean: sigma / sqrt(6)}
  least_se: min([se_a, se_b, se_c])
  letters: '["A", "B", "C"]'
  ends_plan: at(letters, which(kinds = 1))
  across_plan: at(letters, which(kinds = 2))
  ends_se: at([se_a, se_b, se_c], which(kinds = 1))
  across_se: at([se_a, se_b, se_c], which(kinds = 2))
  remarks: >
    ["Two values of x give the surest slope, but they can never show a bend.",
    "This plan spans the range and can show a bend, at some cost in precision.",
    "Values near the middle hold the line loosely, and say nothing of the ends."]
mistakes:
  distances-not-squared:
    says: You added the distances from the mean. Square each one first.
    card: line/sums-of-squares
original: {straight: 0, even: 0, tight: 1, kinds: [3, 1, 2], centre: 12, sigma: 40}
vary:
  straight: pick(0, 1)
  even: pick(0, 1)
  tight: pick(0, 1)
  kinds: shuffled([1, 2, 3])
  centre: middle + integer(-1, 2)
  sigma: integer(noise_low, noise_high)
prompt:
  - >
    You are planning an experiment on how the <<y_name>> changes with the <<x_name>>, $x$. You can
    afford six <<runs>>, with $x$ anywhere from <<centre - 5 * notch>> to <<centre + 5 * notch>>
    <<x_unit>>. The errors have a standard deviation of about $\sigma = <<sigma>>$ <<y_unit>>.
  - when: straight = 1
    text: >
      Many earlier experiments have found a straight line over this whole range. Your one aim is to
      measure its slope.
  - when: straight = 0
    text: >
      Nobody knows yet whether the relation is straight over this range. You want a good estimate of
      the slope, and also a chance to see a bend if there is one.
  - Three plans are proposed. Each lists six values of $x$, with mean $\bar x = <<centre>>$.
formulas: |
  The slope's standard error will be $\sigma / \sqrt{S_{xx}}$, where
  $S_{xx} = \sum (x_i - \bar x)^2$.
data: [plan_a, plan_b, plan_c]
parts:
  - id: working
    prompt: Work out the standard error that each plan would give the slope.
    ask: [sxx_a, se_a, sxx_b, se_b, sxx_c, se_c]
  - id: plan
    after: working
    prompt: Which plan best serves your aim?
    shuffle: no
    choose:
      a: {text: Plan A, right: 'if(straight = 1, se_a = least_se, kind_a = 2)', why: '<<at(remarks, kind_a)>>'}
      b: {text: Plan B, right: 'if(straight = 1, se_b = least_se, kind_b = 2)', why: '<<at(remarks, kind_b)>>'}
      c: {text: Plan C, right: 'if(straight = 1, se_c = least_se, kind_c = 2)', why: '<<at(remarks, kind_c)>>'}
  - id: trade
    after: plan
    prompt: Set out the trade.
    sentence: >
      Plan <<ends_plan>> gives the surest slope because its points [[gain]]. The price is that it
      cannot [[price]].
    gaps:
      gain:
        far: {text: lie far from the mean of x, right: yes}
        repeated:
          text: repeat the same values of x
          why: Repeats near the middle would add almost nothing to $S_{xx}$. It is distance that counts.
        quiet:
          text: have less noise in them
          why: The noise, $\sigma$, is the same under every plan. Only $S_{xx}$ differs.
      price:
        bend: {text: tell a line from a curve, right: yes}
        noise:
          text: estimate the noise in y
          why: It can. The three results at each end differ from each other by noise alone.
        intercept:
          text: estimate an intercept
          why: Two different values of $x$ are enough to fix both coefficients.
  - id: own-words
    after: trade
    prompt: Defend your plan to a colleague who prefers one of the others.
    write:
      model:
        - when: straight = 1
          text: >
            I would use plan <<ends_plan>>. Points far from the mean hold the line most firmly, so it
            has the largest $S_{xx}$ and a standard error of <<round(ends_se, 2)>>, against
            <<round(across_se, 2)>> for the next best. It cannot show a bend, but earlier work has
            settled the shape. If that were in doubt, I would move some points to the middle.
        - when: straight = 0
          text: >
            I would use plan <<across_plan>>. Plan <<ends_plan>> has a smaller standard error,
            <<round(ends_se, 2)>> against <<round(across_se, 2)>>, but with only two values of $x$ any
            curve would look like a line. Mine covers the whole range and has points between the ends,
            so a strong bend would show. The remaining plan is less precise, and never reaches the ends.
      rubric:
        spread: I linked the standard error to the spread of $x$, with figures.
        shape: I said that two values of $x$ cannot show a bend.
        aim: I based my choice on what is already known about the shape.
