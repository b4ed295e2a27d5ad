id: chi-square/read-the-result
level: 1
title: Read the result
worksheet: goodness-of-fit
original: {observed: [14, 27, 22, 17], ratio: [1, 1, 1, 1], percent: 5}
vary:
  observed: tidy(integer(10, 34, 4))
  percent: pick(5, 5, 1)
require:
  - abs(statistic - critical) > 0.3
data: []
prompt: >-
  A spinner has four sectors. To test whether they are equally likely, a student spins it <<total>>
  times and finds $X^2 = <<fixed(statistic, 2)>>$. The critical value at the <<percent>>% level is
  <<critical>>.
parts:
  - id: conclusion
    prompt: What should she conclude at this level?
    skill: chi-square-conclusion
    choose:
      reject:
        text: There is evidence that the sectors are not equally likely.
        right: statistic > critical
        why: That needs a statistic above the critical value. Compare the two again.
      retain:
        text: There is too little evidence to say that the sectors are not equally likely.
        right: statistic <= critical
        why: A large statistic means a poor fit. Compare it with the critical value again.
      proved:
        text: The sectors have been shown to be equally likely.
        why: No result of this test could show that. A slight bias can easily go unnoticed.
solution: Only a statistic above the critical value counts against the model at this level.
