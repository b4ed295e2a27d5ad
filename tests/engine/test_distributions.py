import pytest
from gmpy2 import mpq
from scipy import stats

from rungwise.engine.language.formula import Formula


@pytest.mark.parametrize("df", [1, 2, 7, 99, 1000])
@pytest.mark.parametrize("share", ["0.001", "0.5", "0.95", "0.9999"])
def test_chi_square_agrees_with_scipy(share, df):
    point = Formula.parse(f"chi2_quantile({share}, {df})")({})
    assert float(point) == pytest.approx(stats.chi2.ppf(float(share), df))
    tail = Formula.parse(f"chi2_tail(x, {df})")({"x": mpq(df)})
    assert float(tail) == pytest.approx(stats.chi2.sf(df, df))


@pytest.mark.parametrize("df", [1, 2, 7, 99, 10**6])
@pytest.mark.parametrize("share", ["0.000001", "0.4", "0.975", "0.9999"])
def test_t_agrees_with_scipy(share, df):
    point = Formula.parse(f"t_quantile({share}, {df})")({})
    assert float(point) == pytest.approx(stats.t.ppf(float(share), df))


@pytest.mark.parametrize("top", [1, 2, 5, 1000, 10**7])
@pytest.mark.parametrize("bottom", [1, 4, 999, 10**7])
def test_f_agrees_with_scipy_far_into_its_tail(top, bottom):
    for f in (0, 0.01, 1, 1.001, 3, 300, 1e50):
        tail = Formula.parse(f"f_tail({f}, {top}, {bottom})")({})
        assert float(tail) == pytest.approx(stats.f.sf(f, top, bottom), rel=1e-8, abs=1e-250)
