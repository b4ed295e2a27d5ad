import time
from statistics import median


def seconds(job, *arguments, **options):
    start = time.perf_counter()
    job(*arguments, **options)
    return time.perf_counter() - start


def typical(job, cases):
    return ms(median(seconds(job, *case) for case in cases))


def ms(duration):
    return f"{duration * 1000:,.2f} ms" if duration < 0.1 else f"{duration * 1000:,.0f} ms"
