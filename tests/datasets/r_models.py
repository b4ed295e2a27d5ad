"""What R gives for each model, from formulas that share nothing with the code that we write for it.

`python -m tests.datasets.r_models` stores the results, for machines without R.
"""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

FILE = Path(__file__).parents[1] / "data" / "houses.csv"
RESULTS = FILE.with_name("r-models.json")
needs_r = pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")

CASES = {
    f"--y price {options}": formula
    for options, formula in {
        "--x district": "price ~ district",
        "--x area --x garden": "price ~ area + garden",
        "--x district --x area --baseline district=Old": "price ~ relevel(district, 'Old') + area",
        "--x rooms --x age --category rooms": "price ~ factor(rooms) + age",
        "--x area --x district --interact area:district": "price ~ area * district",
        "--x district --x garden --interact garden:district": "price ~ district * garden",
        "--x rooms --x district --category rooms --interact rooms:district": (
            "price ~ factor(rooms) * district"
        ),
        "--x area --x age --interact area:age": "price ~ area * age",
        "--x area --x district --log price --log area": "log(price) ~ log(area) + district",
        "--x area --x age --degree age=3": "price ~ area + age + I(age^2) + I(age^3)",
        "--x area --x garden --log area --degree 2 --interact area:garden": (
            "price ~ (log(area) + I(log(area)^2)) * garden"
        ),
        "--x area --x district --x garden --interact area:district:garden": (
            "price ~ area * district * garden"
        ),
    }.items()
}

# The generalised VIF is Fox and Monette's ratio of determinants.
PROGRAM = """
data <- read.csv(commandArgs(TRUE)[1], stringsAsFactors = TRUE)
for (formula in commandArgs(TRUE)[-1]) {
  model <- lm(as.formula(formula), data)
  table <- coef(summary(model))
  sources <- anova(model)
  r <- cov2cor(vcov(model)[-1, -1, drop = FALSE])
  own <- model$assign[-1]
  part <- function(rows) det(r[rows, rows, drop = FALSE])
  vif <- if (max(own) > 1) sapply(unique(own), function(k) part(own == k) * part(own != k) / det(r))
  found <- list(table[, 1], table[, 2], table[, 4], sources$Df, sources$"Sum Sq",
                head(sources$"Pr(>F)", -1), as.numeric(vif))
  for (values in found) cat(sprintf("%.12g", values), "\\n")
}
"""
KEYS = ["coefficients", "std_errors", "p_values", "df", "sum_of_squares", "p", "vif"]


def results_from_r():
    command = ["Rscript", "-", FILE, *CASES.values()]
    printed = subprocess.run(command, input=PROGRAM, capture_output=True, text=True, check=True)
    lines = iter(printed.stdout.splitlines())
    return {case: {key: list(map(float, next(lines).split())) for key in KEYS} for case in CASES}


if __name__ == "__main__":
    rows = (f"{json.dumps(case)}: {json.dumps(found)}" for case, found in results_from_r().items())
    RESULTS.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
