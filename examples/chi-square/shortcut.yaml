id: chi-square/shortcut
level: 4
title: Prove the shortcut
worksheet: goodness-of-fit
steps:
  quotient:
    show: O^2 / E
    name: squared count over expected count
    is: observed^2 / expected
    skill: chi-square-statistic
  quotients: {show: \sum O^2 / E, name: sum of the quotients, is: sum(quotient), skill: chi-square-statistic}
  shortcut: {show: X^2, name: chi-square statistic, is: quotients - total, skill: chi-square-statistic}
symbols:
  O: {show: O, column: yes}
  E: {show: E, column: yes}
  w: {show: w, column: yes}
  N: {show: N}
facts:
  size: {name: the observed counts add up to N, says: {N: sum(O)}}
  shares: {name: the expected counts share out N, says: {E: N * w / sum(w)}}
original: {observed: [16, 13, 11], ratio: [2, 1, 1]}
vary:
  observed: join(integer(12, 28), integer(5, 15, 2))
require:
  - total = 40
  - gap != 0
prompt: >-
  A model shares a sample of size $N = \sum O$ among categories in the ratio $w$, so that
  $E = Nw / \sum w$. There is a way to find $X^2$ without finding any difference $O - E$.
parts:
  - id: proof
    prompt: Prove that $\sum (O - E)^2 / E = \sum (O^2 / E) - N$.
    skill: chi-square-algebra
    prove:
      from: sum((O - E)^2 / E)
      to: sum(O^2 / E) - N
      using: [size, shares]
      model:
        - {line: sum(O^2 / E) - 2*sum(O) + sum(E)}
        - {line: sum(O^2 / E) - 2*sum(O) + N, by: shares}
        - {line: sum(O^2 / E) - N, by: size}
  - id: use
    prompt: Use the shortcut on these counts.
    ask: [total, table: [expected, quotient], quotients, shortcut]
solution: >-
  The shortcut works because the observed and expected counts have the same total. It is quicker,
  but it hides which categories fit badly.
