ARG BASE=python:3.13-slim
FROM ${BASE}

COPY requirements/run.txt /tmp/run.txt
RUN python3 -m venv /opt/rungwise \
    && /opt/rungwise/bin/pip install --no-cache-dir --no-deps -r /tmp/run.txt
COPY . /tmp/source
RUN /opt/rungwise/bin/pip install --no-cache-dir --no-deps /tmp/source \
    && rm -r /tmp/source \
    && useradd --uid 10001 --no-create-home rungwise \
    && install -d -m 700 -o rungwise /data

ENV PATH=/opt/rungwise/bin:$PATH
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health')"]
CMD ["rungwise", "serve", "--host", "0.0.0.0", "--port", "8000", "--data", "/data"]
