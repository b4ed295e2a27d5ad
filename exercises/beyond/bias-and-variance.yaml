id: beyond/bias-and-variance
level: 1
title: What does the penalty trade?
example: no
steps:
  plain: truth + direction * scatter / 10
  shrunk: round(keep * plain, 1)
  setting_a: {name: slopes with setting, show: A, is: 'if(strong_first = 1, shrunk, plain)'}
  setting_b: {name: slopes with setting, show: B, is: 'if(strong_first = 1, plain, shrunk)'}
original: {
  truth: 4, direction: 1, scatter: [-18, 11, 2, 21, -14], keep: 0.5, strong_first: 0,
  overfits: 1, usual: 10, training: 2, fresh: 27}
vary:
  truth: pick(-1, 1) * integer(4, 7)
  direction: pick(-1, 1)
  scatter: >
    shuffled([integer(-24, -17), integer(-14, -6), integer(-3, 3), integer(6, 14), integer(17, 24)])
  keep: pick(0.3, 0.4, 0.5)
  strong_first: pick(0, 1)
  overfits: pick(0, 1)
  usual: integer(8, 14)
  training: if(overfits = 1, integer(1, 3), 3 * usual + integer(0, 5))
  fresh: if(overfits = 1, 3 * usual + integer(-3, 5), training + integer(1, 2))
data: [setting_a, setting_b]
prompt: |
  In a simulation, the true slope is known to be <<truth>>. Five samples are drawn. Ridge estimates
  the slope from each sample twice, with two settings of its penalty, $\lambda$.

  A method has **bias** if its estimates miss the truth on average. It has **variance** if they
  differ from one sample to the next.
parts:
  - id: compare
    prompt: Compare the two sets of estimates.
    sentence: >
      Setting [[bias]] has more bias, and setting [[variance]] has more variance. So the larger
      penalty is setting [[larger]].
    gaps:
      bias:
        a:
          text: A
          right: strong_first = 1
          why: >
            A averages <<mean(setting_a)>> and B averages <<mean(setting_b)>>. The truth is
            <<truth>>.
        b:
          text: B
          right: strong_first = 0
          why: >
            A averages <<mean(setting_a)>> and B averages <<mean(setting_b)>>. The truth is
            <<truth>>.
      variance:
        a:
          text: A
          right: strong_first = 0
          why: Variance shows in the distance from a setting's lowest estimate to its highest.
        b:
          text: B
          right: strong_first = 1
          why: Variance shows in the distance from a setting's lowest estimate to its highest.
      larger:
        a:
          text: A
          right: strong_first = 1
          why: The larger penalty pulls every estimate closer to zero.
        b:
          text: B
          right: strong_first = 0
          why: The larger penalty pulls every estimate closer to zero.
  - id: remedy
    after: compare
    prompt: |
      Another ridge model typically misses by <<training>> on the rows that it was fitted to, and by
      <<fresh>> on new rows. Good models for this task miss by about <<usual>> on new rows. What should
      be tried?
    choose:
      raise:
        text: Raise $\lambda$, to cut its variance.
        right: overfits = 1
        why: Too much variance shows as a close fit to the old rows and a poor one to new rows.
      lower:
        text: Lower $\lambda$, to cut its bias.
        right: overfits = 0
        why: Too much bias shows as a poor fit to the old rows and the new rows alike.
      raise-for-bias:
        text: Raise $\lambda$, to cut its bias.
        why: A larger penalty pulls the slopes further from the truth on average, so it adds bias.
      lower-for-variance:
        text: Lower $\lambda$, to cut its variance.
        why: A smaller penalty lets the slopes follow each sample's noise, so it adds variance.
solution: |
  Raising $\lambda$ buys less variance with more bias. Both add to the error on new rows, so the best
  $\lambda$ is usually neither zero nor vast.
